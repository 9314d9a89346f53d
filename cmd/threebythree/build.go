package main

import (
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
)

// buildGarbage is how far, in percent, the heap may grow between collections. A build
// keeps a few megabytes and throws every page away, so collecting less often is cheap.
const buildGarbage = 200

func buildCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build [DIR]",
		Short: "Build the site in DIR",
		Long: `Read DIR/content, re-check the stored days, add the missing ones, and write the
site to DIR/public. DIR defaults to the current folder. Keep content/calendar
in version control: it is what holds a published day fixed. If it has lost or
changed a published puzzle, the build stops and says how to restore it.`,
		Example: `  threebythree build
  threebythree build mysite --base-url https://example.com/puzzles/`,
	}
	options := addSiteFlags(cmd, site.DefaultAhead)
	baseURL := cmd.Flags().String("base-url", "", "the site's public `URL`, in place of base_url in site.yaml")
	out := cmd.Flags().String("out", "", "write the site to `DIR` in place of public")
	afresh := cmd.Flags().Bool("afresh", false,
		"for a site that is not live yet: move the calendar to a backup, and pick every day again")
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		debug.SetGCPercent(buildGarbage)
		o, started := options(args), time.Now()
		o.Out, o.BaseURL, o.Afresh = *out, *baseURL, *afresh
		summary, err := site.Build(cmd.Context(), o)
		if err != nil {
			return err
		}
		fmt.Fprint(cmd.ErrOrStderr(), summary.Report(time.Since(started)))
		return nil
	}
	return cmd
}

func printNotes(w io.Writer, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(w, note)
	}
}

// counted writes a number and its noun, whose plural takes an s.
func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// addSiteFlags adds what build and serve share, and returns its reader.
func addSiteFlags(cmd *cobra.Command, defaultAhead int) func(args []string) site.Options {
	takeSiteDir(cmd)
	options := addCalendarFlags(cmd, "To finish sooner, press Ctrl-C and build again with --ahead 30. "+
		"The days that are already picked are kept.")
	ahead := addNumberFlag(cmd, "ahead", defaultAhead, 0, site.MaxAhead, "keep the calendar this many `DAYS` ahead")
	return func(args []string) site.Options {
		o := options(args)
		o.Ahead = *ahead
		return o
	}
}

// addCalendarFlags adds what all commands that pick puzzles share, and returns its reader.
// toShorten says how to make a long search shorter.
func addCalendarFlags(cmd *cobra.Command, toShorten string) func(args []string) site.Options {
	today := cmd.Flags().String("today", "", "act as if it were this `DATE`, as YYYY-MM-DD (default today in UTC)")
	jobs := addJobsFlag(cmd)
	return func(args []string) site.Options {
		return site.Options{Dir: siteDir(args), Today: *today, Jobs: *jobs,
			Progress: lazyProgress("searching for puzzles", toShorten),
			Warn:     func(text string) { fmt.Fprintln(cmd.ErrOrStderr(), text) }}
	}
}

func takeSiteDir(cmd *cobra.Command) {
	cmd.Args = cobra.MaximumNArgs(1)
	cmd.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
}

func siteDir(args []string) string {
	if len(args) == 0 {
		return "."
	}
	return args[0]
}
