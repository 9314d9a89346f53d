package main

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
	"threebythree/templates/words"
)

func initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Start a new site in DIR",
		Long: `Write a complete site into DIR: a commented site.yaml with a salt of its own,
the articles, and a workflow that builds in a private repository and publishes to GitHub Pages.
In German and Spanish, the articles are the rules and the how-to-play guide.
Nothing is overwritten.`,
		Example: `  threebythree init mysite
  threebythree init raetsel --language de
  threebythree init . --start 2027-01-01`,
	}
	takeSiteDir(cmd)
	cmd.Args = oneArgument("a folder for the new site")
	start := cmd.Flags().String("start", "",
		"the first `DATE`, as YYYY-MM-DD (default yesterday in UTC, so that today has a puzzle everywhere)")
	language := languageFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := site.Init(args[0], *start, *language); err != nil {
			return err
		}
		fmt.Fprintf(cmd.ErrOrStderr(), `Started a site. Its settings are in %s. Next:
  threebythree serve %[2]s    preview it while you edit
  threebythree build %[2]s    write it, ready for any static host
To put it online, follow docs/publishing/start.md in the manual.
`, filepath.Join(args[0], "content", "site.yaml"), args[0])
		if catalogue, _ := site.Words().In(*language); !slices.Contains(words.Shipped(), catalogue.Base()) {
			fmt.Fprintf(cmd.ErrOrStderr(),
				`There is no translation into %q, so the words and guides are in English. To make one, start with:
  threebythree words > %s
`, catalogue.Language(), filepath.Join(args[0], "content", "words.yaml"))
		}
		return nil
	}
	return cmd
}
