package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
)

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore [DIR]",
		Short: "Make published puzzles again that the calendar has lost",
		Long: `Put back each published puzzle that DIR/content/calendar has lost or changed.
The calendar's ledger, or else the built site, says which puzzles those were.
Each is made again and proved, and is stored only if it is the very same one.`,
		Example: `  threebythree restore
  threebythree restore mysite --out /var/www/puzzles`,
	}
	takeSiteDir(cmd)
	options := addCalendarFlags(cmd, "")
	out := cmd.Flags().String("out", "", "the `DIR` that holds the built site, if it is not public")
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		o := options(args)
		o.Out = *out
		restored, err := site.Restore(cmd.Context(), o)
		if restored > 0 {
			fmt.Fprintf(cmd.ErrOrStderr(), "Restored %s to content/calendar; keep it in version control.\n",
				counted(restored, "published puzzle"))
		} else if err == nil {
			fmt.Fprintln(cmd.ErrOrStderr(), "No published puzzle is missing.")
		}
		return err
	}
	return cmd
}
