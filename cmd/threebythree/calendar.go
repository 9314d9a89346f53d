package main

import (
	"encoding/json"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
)

func calendarCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "calendar [DIR]",
		Short: "List the stored days",
		Long: `Re-check and list every puzzle in DIR/content/calendar, future ones included.
A pin is listed even before it is built. With --json each comes with its solution.`,
		Example: `  threebythree calendar
  threebythree calendar mysite --from 2027-01-04 --to 2027-01-10 --json`,
	}
	takeSiteDir(cmd)
	asJSON := addJSONFlag(cmd)
	from := cmd.Flags().String("from", "", "list the days from this `DATE` on")
	to := cmd.Flags().String("to", "", "list the days up to and including this `DATE`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		puzzles, err := site.Calendar(siteDir(args), *from, *to)
		if err != nil {
			return err
		}
		if len(puzzles) == 0 && *from+*to != "" {
			fmt.Fprintln(cmd.ErrOrStderr(), "None of those days is stored.")
			return nil
		}
		if len(puzzles) == 0 {
			fmt.Fprintln(cmd.ErrOrStderr(), "No days are stored yet. Run 'threebythree build' to pick them.")
			return nil
		}
		if *asJSON {
			encoder := json.NewEncoder(cmd.OutOrStdout())
			for _, puzzle := range puzzles {
				if err := encoder.Encode(puzzle); err != nil {
					return err
				}
			}
			return nil
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "DATE\tGAME\tVARIANT\tSEED\tDIFFICULTY\tSERIES")
		for _, p := range puzzles {
			if p.Withdrawn {
				p.Series += " (withdrawn)"
			}
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n", p.Date, p.Game, p.Rules, p.Seed, p.Difficulty, p.Series)
		}
		return table.Flush()
	}
	return cmd
}
