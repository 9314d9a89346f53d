package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
)

func printCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "print [DIR] (--from DATE | --practice KIND) --out DIR",
		Short: "Write daily sheets, or a booklet of practice puzzles, for paper",
		Long: `Write the stored puzzles of some days as a sheet for A4 and one for Letter, with
the answers on pages of their own. Open a sheet in a browser to print it or to
save a PDF. Each diagram is also written as an SVG file in black and white.

With --practice, write a booklet instead: a cover, the rules, numbered puzzles
from easy to hard, and the answers at the back.`,
		Example: `  threebythree print --from 2027-01-04 --out week1
  threebythree print mysite --from 2027-01-04 --days 1 --series endgame,lines --out monday
  threebythree print --practice endgame --count 40 --out booklet`,
	}
	takeSiteDir(cmd)
	var o site.PrintOptions
	flags := cmd.Flags()
	flags.StringVar(&o.From, "from", "", "the first `DATE` to print")
	flags.IntVar(&o.Days, "days", 7, "print `N` days")
	flags.StringVar(&o.Out, "out", "", "the `DIR` to write into")
	flags.StringSliceVar(&o.Series, "series", nil, "print only the series with these `NAMES`, with commas between")
	flags.BoolVar(&o.Force, "force", false, "replace files that differ")
	kind := flags.String("practice", "", "print a booklet of one `KIND` of practice: endgame, lines or move")
	count := flags.Int("count", 30, "put `N` puzzles in the booklet")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if err := checkPrintFlags(cmd, o); err != nil {
			return err
		}
		o.Dir = siteDir(args)
		var names []string
		if flags.Changed("practice") {
			names, err = site.PrintBooklet(
				site.BookletOptions{Dir: o.Dir, Out: o.Out, Kind: *kind, Count: *count, Force: o.Force})
		} else {
			names, err = site.Print(o)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Wrote %d files. To print, open one of these in a browser:\n", len(names))
		for _, name := range names {
			if filepath.Ext(name) == ".html" {
				fmt.Fprintln(cmd.OutOrStdout(), " ", filepath.Join(o.Out, name))
			}
		}
		return nil
	}
	return cmd
}

// checkPrintFlags refuses flags that ask for neither sheets nor a booklet, or for some of each.
func checkPrintFlags(cmd *cobra.Command, o site.PrintOptions) error {
	given := cmd.Flags().Changed
	switch booklet := given("practice"); {
	case booklet && (given("from") || given("days") || given("series")):
		return usageError(cmd, "--from, --days and --series choose daily puzzles, so they do not go with --practice")
	case booklet && o.Out == "":
		return usageError(cmd, "name a folder for the booklet, as in --out booklet")
	case !booklet && given("count"):
		return usageError(cmd, "--count is the size of a booklet, so it needs --practice; for daily sheets, use --days")
	case !booklet && (o.From == "" || o.Out == ""):
		return usageError(cmd, "name the first day and a folder, as in --from 2027-01-04 --out week1")
	}
	return nil
}
