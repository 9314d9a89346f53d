package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
)

func printCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "print [DIR] --from DATE --out DIR",
		Short: "Write sheets for paper, and each diagram as SVG",
		Long: `Write the stored puzzles of some days as a sheet for A4 and one for Letter, with
the answers on pages of their own. Open a sheet in a browser to print it or to
save a PDF. Each diagram is also written as an SVG file in black and white.`,
		Example: `  threebythree print --from 2027-01-04 --out week1
  threebythree print mysite --from 2027-01-04 --days 1 --series endgame,lines --out monday`,
	}
	takeSiteDir(cmd)
	var o site.PrintOptions
	cmd.Flags().StringVar(&o.From, "from", "", "the first `DATE` to print")
	cmd.Flags().IntVar(&o.Days, "days", 7, "print `N` days")
	cmd.Flags().StringVar(&o.Out, "out", "", "the `DIR` to write into")
	cmd.Flags().StringSliceVar(&o.Series, "series", nil,
		"print only the series with these `NAMES`, with commas between")
	cmd.Flags().BoolVar(&o.Force, "force", false, "replace files that differ")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if o.From == "" || o.Out == "" {
			return usageError(cmd, "name the first day and a folder, as in --from 2027-01-04 --out week1")
		}
		o.Dir = siteDir(args)
		names, err := site.Print(o)
		if err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Wrote %d files. To print, open a sheet in a browser:\n", len(names))
		for _, name := range names {
			if filepath.Ext(name) == ".html" {
				fmt.Fprintln(cmd.OutOrStdout(), " ", filepath.Join(o.Out, name))
			}
		}
		return nil
	}
	return cmd
}
