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
		Short: "Bring a site of an earlier release up to this one",
		Long: `Bring the guides and workflows that init copied up to this release, and add new ones.
A file that you edited is never touched, and one that you deleted stays deleted.
Text in Windows-1252, or in UTF-16 with no byte order mark, is re-saved as UTF-8,
and the old file is kept in threebythree-backups.
Each file is listed as resaved, refreshed, added, current, edited, deleted or held.`,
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
		if counts["resaved"] > 0 {
			fmt.Fprintf(cmd.ErrOrStderr(), "Re-saved %d as UTF-8.\n", counts["resaved"])
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "Refreshed %d and added %d.\n", counts["refreshed"], counts["added"])
		if counts["edited"]+counts["deleted"]+counts["held"] > 0 {
			fmt.Fprintln(cmd.ErrOrStderr(),
				"To see this release's text of the files that were left, run init in an empty folder.")
		}
		return nil
	}
	return cmd
}
