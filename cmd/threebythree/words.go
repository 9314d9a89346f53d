package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
	"threebythree/templates/words"
)

const wordsHeading = `# A site's own wording. Delete a message to keep the usual one.
# Keep each key and each {placeholder}, and put quotes around text that starts with { or holds ": ".
# A message with {count} may have the plural forms zero, one, two, few, many and other.
version: 1

`

func wordsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "words",
		Short: "Print every message of a site, to reword or translate",
		Long: `Print every message that a site's readers see or hear, as a words.yaml.
A language that has no translation gets the English messages, to translate from.`,
		Example: `  threebythree words > mysite/content/words.yaml
  threebythree words --language de`,
		Args: cobra.NoArgs,
	}
	language := languageFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		catalogue, err := site.Words().In(*language)
		if err != nil {
			return fmt.Errorf("--language: %w", err)
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), wordsHeading, catalogue.ShippedYAML())
		return err
	}
	return cmd
}

func languageFlag(cmd *cobra.Command) *string {
	language := cmd.Flags().String("language", "en", "the readers' language, as a `CODE` such as de or es-MX")
	_ = cmd.RegisterFlagCompletionFunc("language",
		cobra.FixedCompletions(words.Shipped(), cobra.ShellCompDirectiveNoFileComp))
	return language
}
