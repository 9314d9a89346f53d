package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
)

func practiceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "practice",
		Short: "List the practice puzzles, easiest first",
		Long: `List the practice puzzles, easiest first. Simulated solvers gave the ratings, and
each kind's median is 1500. With --json, each puzzle has its position and answer.`,
		Example: `  threebythree practice --kind endgame
  threebythree practice --theme four-three --json`,
		Args: cobra.NoArgs,
	}
	// Only the help needs the catalogue, which takes a moment to load.
	usualHelp := cmd.HelpFunc()
	cmd.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		cmd.Long += site.PracticeThemes()
		usualHelp(cmd, args)
	})
	kind := cmd.Flags().String("kind", "", "list only one `KIND`: endgame, lines or move")
	theme := cmd.Flags().String("theme", "", "list only the puzzles with this `THEME`")
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		list, err := site.Practice(*kind, *theme)
		if err != nil {
			return err
		}
		out := bufio.NewWriter(cmd.OutOrStdout())
		if *asJSON {
			for _, z := range list {
				if err := json.NewEncoder(out).Encode(z.Keys); err != nil {
					return err
				}
			}
			return out.Flush()
		}
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "RATING\tKIND\tID\tRULES\tSEED\tLENGTH\tTHEMES")
		for _, z := range list {
			fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\t%s\t%s\n",
				z.Rating, z.Kind, z.ID, z.Rules, z.Seed, z.Difficulty, strings.Join(z.Themes, ", "))
		}
		table.Flush() // out keeps the error
		return out.Flush()
	}
	return cmd
}
