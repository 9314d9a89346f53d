package main

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"threebythree/verify/input"
)

// version is set with -ldflags "-X main.version=...".
var version string

func init() { cobra.EnableCaseInsensitive = true }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "threebythree",
		Short: "Deal, prove and publish puzzles",
		Long: `threebythree deals games of 3x3 patience from seeds, proves which can be won,
and builds a static site with a daily challenge.`,
		Example: `  threebythree deal 1                          print the deck of seed 1
  threebythree solve 1                         find a win
  threebythree solve 132 --variant all         see which rules it can be won under
  threebythree replay 1 --moves "a3 b3 c3"     check moves and draw them
  threebythree survey 1..10000 --variant hard  measure a win rate
  threebythree init mysite                     start a site of your own
  threebythree build mysite                    build it`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(dealCommand(), solveCommand(), playCommand(), rateCommand(), replayCommand(), surveyCommand(),
		oddsCommand(), endgameCommand(), linesCommand())
	root.AddCommand(initCommand(), upgradeCommand(), buildCommand(), serveCommand(), calendarCommand(), repickCommand(),
		rejectCommand())
	root.AddCommand(adviseCommand(), practiceCommand())
	root.AddCommand(wordsCommand())
	root.AddCommand(printCommand(), restoreCommand())
	acceptJobs(root)
	return root
}

// acceptJobs lets a script pass --jobs to any command. Those that use one thread ignore it.
func acceptJobs(parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		if cmd.Flags().Lookup("jobs") == nil {
			addJobsFlag(cmd)
			cmd.Flags().Lookup("jobs").Hidden = true
		}
		acceptJobs(cmd)
	}
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// explainFlagError recognises a negative seed, which the flag parser takes for a flag.
func explainFlagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if typed := unknown.GetSpecifiedShortnames(); typed != "" && '0' <= typed[0] && typed[0] <= '9' {
			_, err := input.Seed("-" + typed)
			return err
		}
	}
	return usageError(cmd, err.Error())
}

func usageError(cmd *cobra.Command, cause string) error {
	return fmt.Errorf("%s\nRun '%s --help' for usage", cause, cmd.CommandPath())
}
