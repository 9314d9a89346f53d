package main

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"threebythree/verify/patience"
	"threebythree/verify/patience/solve"
)

const variantHelp = `A variant is a preset (easy, classic, packed, tens, hard), or a divisor (5 or 10)
with any of the switches diag, migrate, jokers and full, as in 5-diag-jokers.`

// maxJobs keeps a slip of the finger from filling the memory with solvers.
const maxJobs = 1024

// A variantFlag is --variant, for a command that may also take "all".
type variantFlag struct {
	text     string
	allowAll bool
}

func addVariantFlag(cmd *cobra.Command, allowAll bool) *variantFlag {
	f := &variantFlag{allowAll: allowAll}
	usage := "rules to play by: a preset or a spelled-out `VARIANT`"
	var choices []string
	for _, preset := range patience.Presets() {
		choices = append(choices, cobra.CompletionWithDesc(preset.Name, preset.Variant.String()))
	}
	if allowAll {
		usage += ", or all"
		choices = append(choices, cobra.CompletionWithDesc("all", "every variant"))
	}
	for _, v := range patience.Variants() {
		choices = append(choices, v.String())
	}
	cmd.Flags().StringVar(&f.text, "variant", "classic", usage)
	completeFlag(cmd, "variant", choices)
	return f
}

func (f *variantFlag) isAll() bool { return strings.EqualFold(strings.TrimSpace(f.text), "all") }

// variants returns the one variant that was chosen, or all 32.
func (f *variantFlag) variants() ([]patience.Variant, error) {
	switch {
	case !f.isAll():
		v, err := patience.ParseVariant(f.text)
		return []patience.Variant{v}, err
	case f.allowAll:
		return patience.Variants(), nil
	}
	return nil, errors.New("this command takes one variant; --variant all is for solve and survey")
}

func completeFlag(cmd *cobra.Command, name string, choices []string) {
	directive := cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, directive)))
}

// A countFlag is a whole number from least to most. It is decimal, even with a leading zero.
type countFlag struct{ value, least, most int }

func (f *countFlag) String() string { return strconv.Itoa(f.value) }
func (f *countFlag) Type() string   { return "N" }

func (f *countFlag) Set(text string) error {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < f.least || n > f.most {
		return fmt.Errorf("use a whole number from %d to %d", f.least, f.most)
	}
	f.value = n
	return nil
}

func addCountFlag(cmd *cobra.Command, name string, value, most int, usage string) *int {
	return addNumberFlag(cmd, name, value, 1, most, usage)
}

func addNumberFlag(cmd *cobra.Command, name string, value, least, most int, usage string) *int {
	f := &countFlag{value, least, most}
	cmd.Flags().Var(f, name, usage)
	completeFlag(cmd, name, nil)
	return &f.value
}

func addJobsFlag(cmd *cobra.Command) *int {
	return addCountFlag(cmd, "jobs", runtime.GOMAXPROCS(0), maxJobs, "threads to use; results never depend on it")
}

func addBudgetFlag(cmd *cobra.Command) *int {
	return addCountFlag(cmd, "budget", solve.DefaultBudget, int(^uint(0)>>1),
		"search nodes for each deal, after which it is undecided")
}

func addJSONFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print one JSON object a line")
}

// oneArgument accepts exactly one argument, and otherwise says what is wanted.
func oneArgument(wanted string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch len(args) {
		case 0:
			return usageError(cmd, cmd.Name()+" needs "+wanted)
		case 1:
			return nil
		}
		return usageError(cmd, fmt.Sprintf("%s needs %s, but got %d arguments", cmd.Name(), wanted, len(args)))
	}
}

// variantLabel names a variant for people, as in "classic (5-diag)".
func variantLabel(v patience.Variant) string {
	if preset := v.Preset(); preset != "" {
		return preset + " (" + v.String() + ")"
	}
	return v.String()
}
