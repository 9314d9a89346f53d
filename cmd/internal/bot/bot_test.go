package bot

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
)

// The tests that run bots are in package contest, which puts them to work.

func TestTheDocumentedLineIsSentWhateverTheDecksOrder(t *testing.T) {
	page, err := os.ReadFile("../../../docs/analysis/bots.md")
	if err != nil {
		t.Fatal(err)
	}
	moves, _ := patience.ParseMoves("a3 b3")
	game, _ := deck.Game(1, patience.Variant{Divisor: 5, Diag: true}).Replay(moves)
	reversed := game.Deck()
	slices.Reverse(reversed[1:])
	for _, g := range []patience.Game{game, patience.GameFrom(game.Variant(), game.Grid(), reversed)} {
		if line := string(question(g.View(), g.Moves())); !strings.Contains(string(page), "```json\n"+line+"```") {
			t.Errorf("docs/analysis/bots.md does not show %s", line)
		}
	}
}

func TestFind(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("these files are executable by their mode")
	}
	t.Chdir(t.TempDir())
	for name, mode := range map[string]os.FileMode{"my bots/bot": 0o755, "here": 0o755, "plain.py": 0o644} {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, nil, mode); err != nil {
			t.Fatal(err)
		}
	}
	for line, want := range map[string]string{
		" my bots/bot ":                  "my bots/bot",
		`'my bots/bot'  -x "a, b" ''`:    "my bots/bot|-x|a, b|",
		`./here C:\bots\ "it's" --k='1'`: `./here|C:\bots\|it's|--k=1`,
		"":                               "give a command",
		"my bots/bot -x":                 "there is no program my; if its path has spaces",
		"./nowhere":                      "there is no program ./nowhere",
		"here":                           "here is not on the PATH; to run the file in this folder, write ./here",
		"./plain.py":                     "./plain.py is not executable",
		"./here it's":                    "a ' is never closed",
	} {
		command, err := Find(line, 0)
		got := strings.Join(append([]string{command.Path}, command.Args...), "|")
		if err != nil && !strings.HasPrefix(err.Error(), want) || err == nil && got != want {
			t.Errorf("%q: got %q, %v; want %q", line, got, err, want)
		}
	}
}
