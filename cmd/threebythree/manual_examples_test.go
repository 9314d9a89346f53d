package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"go.yaml.in/yaml/v4"
)

// The manual is written as of the last day of 2026. Its examples run 400 years later, when
// the weekdays are the same, so that the real date never makes their days published ones.
var (
	toTheFuture = strings.NewReplacer("2026-", "2426-", "2027-", "2427-")
	manualToday = toTheFuture.Replace("2026-12-31")
)

// notRun names the commands that are checked but not run, by some text in them.
var notRun = []string{
	"threebythree serve", // never ends
	"exec:python3",       // has a test of its own
	"--player coach",     // takes many seconds
}

// A shownCommand is a line of a code block that runs threebythree.
type shownCommand struct {
	line   string
	output string // what the page shows below it, in which a line of three dots stands for any lines
}

var (
	runsThreebythree = regexp.MustCompile(`(?s)(?:^|\| )threebythree (.*)`)
	shellComment     = regexp.MustCompile(`\s+# .*`)
	shellWord        = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)
)

// commands reads a block of shell lines, or one in which each starts with "$ " and has its output below.
func (b codeBlock) commands() (shown []shownCommand) {
	for line := range strings.Lines(b.text) {
		typed, prompted := strings.CutPrefix(line, "$ ")
		if prompted || b.language == "sh" {
			shown = append(shown, shownCommand{line: strings.TrimSpace(shellComment.ReplaceAllString(typed, ""))})
		} else if len(shown) > 0 {
			shown[len(shown)-1].output += line
		}
	}
	return slices.DeleteFunc(shown, func(c shownCommand) bool { return !runsThreebythree.MatchString(c.line) })
}

// findCommand returns the command that a line runs, or an error if there is none or it lacks one of the flags.
func findCommand(line string) (*cobra.Command, error) {
	root := rootCommand()
	root.InitDefaultCompletionCmd()
	cmd, args, err := root.Find(shellWord.FindAllString(runsThreebythree.FindStringSubmatch(line)[1], -1))
	if err != nil {
		return nil, err
	}
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	if err := cmd.ParseFlags(args); err != nil {
		return nil, err
	}
	if cmd.HasSubCommands() && cmd.Flags().NArg() > 0 {
		return nil, fmt.Errorf("%s has no command %s", cmd.CommandPath(), cmd.Flags().Arg(0))
	}
	return cmd, nil
}

func anyCommandHasFlag(cmd *cobra.Command, name string) bool {
	cmd.InitDefaultHelpFlag()
	return cmd.Flag(name) != nil ||
		slices.ContainsFunc(cmd.Commands(), func(sub *cobra.Command) bool { return anyCommandHasFlag(sub, name) })
}

func TestTheManualsCommandsAndFlagsExist(t *testing.T) {
	loneFlag := regexp.MustCompile(`^--([a-z][a-z-]*)`)
	for _, page := range readManual(t) {
		lines := page.spans
		for _, block := range page.blocks {
			for _, shown := range block.commands() {
				lines = append(lines, shown.line)
			}
		}
		for _, line := range lines {
			if flag := loneFlag.FindStringSubmatch(line); flag != nil {
				isCSSVariable := page.path == "docs/publishing/look.md" // those have a test of their own
				if !isCSSVariable && !anyCommandHasFlag(rootCommand(), flag[1]) {
					t.Errorf("%s: no command has the flag %s", page.path, flag[0])
				}
			} else if runsThreebythree.MatchString(line) && !fileHeader.MatchString(line) {
				if _, err := findCommand(line); err != nil {
					t.Errorf("%s: %s: %v", page.path, line, err)
				}
			}
		}
	}
}

// fileHeader matches the first line of a stored file, which also starts with the program's name.
var fileHeader = regexp.MustCompile(`^threebythree (calendar|ledger|files|figures) \d+$`)

func TestTheManualsCommandsRunAsShown(t *testing.T) {
	t.Parallel()
	site := t.TempDir()
	writeExample(t, site, "content/site.yaml",
		"salt: manual\nstart: 2027-01-04\nseries: [{name: lines, lines: [5x5-k4]}]")
	runExample(t, site, "threebythree build")

	seen := map[shownCommand]bool{}
	for _, page := range readManual(t) {
		for _, block := range page.blocks {
			for _, shown := range block.commands() {
				if seen[shown] ||
					slices.ContainsFunc(notRun, func(s string) bool { return strings.Contains(shown.line, s) }) {
					continue
				}
				seen[shown] = true
				t.Run(page.path+": "+shown.line, func(t *testing.T) {
					t.Parallel()
					shown.check(t, site)
				})
			}
		}
	}
}

// check runs the command in a copy of a site. The manual has two names for a site in another folder.
func (c shownCommand) check(t *testing.T, site string) {
	dir := t.TempDir()
	copyTo := dir
	for _, name := range []string{"mysite", "_puzzles"} {
		if strings.Contains(c.line, " "+name) && !strings.Contains(c.line, " init ") {
			copyTo = filepath.Join(dir, name)
		}
	}
	if err := os.CopyFS(filepath.Join(copyTo, "content"), os.DirFS(filepath.Join(site, "content"))); err != nil {
		t.Fatal(err)
	}
	got := runExample(t, dir, c.line)
	pattern := strings.ReplaceAll("\n"+regexp.QuoteMeta(c.output), "\n"+`\.\.\.`+"\n", "\n(?:.*\n)*")
	if c.output != "" && !regexp.MustCompile("^"+pattern+"$").MatchString("\n"+got) {
		t.Errorf("it prints\n%s\nbut the page shows\n%s", got, c.output)
	}
}

// runExample runs a line in a shell, on the manual's date and with a calendar of a few days.
func runExample(t *testing.T, dir, line string) string {
	t.Helper()
	cmd, err := findCommand(line)
	if err != nil {
		t.Fatal(err)
	}
	for name, value := range map[string]string{"today": manualToday, "ahead": "10"} {
		if flag := cmd.Flag(name); flag != nil && !flag.Changed {
			line += " --" + name + " " + value
		}
	}
	var messages bytes.Buffer
	// TestMain puts the program on PATH
	shell := exec.CommandContext(t.Context(), "sh", "-c", toTheFuture.Replace(line))
	shell.Dir, shell.Stderr = dir, &messages
	output, err := shell.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", line, err, &messages)
	}
	return string(output)
}

func writeExample(t *testing.T, dir, file, text string) {
	t.Helper()
	file = filepath.Join(dir, file)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(toTheFuture.Replace(text)), 0o666); err != nil {
		t.Fatal(err)
	}
}

// exampleSettings are the rest of the site.yaml of which a page shows a part.
const exampleSettings = `
salt: manual
start: 2027-01-04
series: [{name: classic, variant: classic}, {name: endgame, endgame: tens}, {name: lines, lines: [5x5-k4]}]
`

// Each page's examples of YAML and Markdown are built together, as one site.
func TestTheManualsSettingsAndArticlesBuild(t *testing.T) {
	t.Parallel()
	isFile := func(b codeBlock) bool { return b.language == "yaml" || b.language == "markdown" }
	for _, page := range readManual(t) {
		if !slices.ContainsFunc(page.blocks, isFile) {
			continue
		}
		t.Run(page.path, func(t *testing.T) {
			t.Parallel()
			dir, settings := t.TempDir(), []string{exampleSettings}
			for i, block := range page.blocks {
				switch firstLine, _, _ := strings.Cut(block.text, "\n"); {
				case block.language == "markdown":
					writeExample(t, dir, fmt.Sprintf("content/articles/example-%d.md", i), block.text)
				case firstLine == "# content/site.yaml":
					settings = append(settings, block.text)
				case firstLine == "# content/words.yaml":
					writeExample(t, dir, "content/words.yaml", block.text)
				case block.language == "yaml":
					t.Errorf("this should start with a comment that names its file, such as # content/site.yaml:\n%s",
						block.text)
				}
			}
			writeExample(t, dir, "content/site.yaml", mergeYAML(t, settings))
			writeFilesThatExamplesName(t, dir)
			runExample(t, dir, "threebythree build --ahead 1")
		})
	}
}

// mergeYAML joins mappings. A later one's keys replace an earlier one's.
func mergeYAML(t *testing.T, mappings []string) string {
	merged := map[string]yaml.Node{}
	for _, mapping := range mappings {
		if err := yaml.Unmarshal([]byte(mapping), &merged); err != nil {
			t.Fatalf("%v in\n%s", err, mapping)
		}
	}
	text, err := yaml.Marshal(merged)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writeFilesThatExamplesName(t *testing.T, dir string) {
	var icon strings.Builder
	if err := png.Encode(&icon, image.NewGray(image.Rect(0, 0, 512, 512))); err != nil {
		t.Fatal(err)
	}
	writeExample(t, dir, "content/static/icon.png", icon.String())
	writeExample(t, dir, "content/static/logo.svg", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 1"/>`)
	writeExample(t, dir, "content/pages/imprint.md", "# Imprint")
}
