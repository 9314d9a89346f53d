package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
)

func upgradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "upgrade [DIR]",
		Short: "Refresh the guides and workflows that init copied",
		Long: `Bring the guides and workflows that init copied up to this release, and add new ones.
A file that you edited is never touched, and one that you deleted stays deleted.
Each file is listed as refreshed, added, current, edited, deleted or held.`,
		Example: `  threebythree upgrade mysite`,
	}
	takeSiteDir(cmd)
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		files, err := site.Upgrade(cmd.Context(), siteDir(args))
		counts := map[string]int{}
		for _, file := range files {
			counts[file.Status]++
			line := fmt.Sprintf("%-9s  %s", file.Status, file.Path)
			if file.Note != "" {
				line += " (" + file.Note + ")"
			}
			if *asJSON {
				if err := json.NewEncoder(cmd.OutOrStdout()).Encode(file); err != nil {
					return err
				}
			} else {
				fmt.Fprintln(cmd.OutOrStdout(), line)
			}
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "Refreshed %d and added %d.\n", counts["refreshed"], counts["added"])
		if counts["edited"]+counts["deleted"]+counts["held"] > 0 {
			fmt.Fprintln(cmd.ErrOrStderr(), "To see this release's text of the files that were left, run init in an empty folder.")
		}
		return nil
	}
	return cmd
}
