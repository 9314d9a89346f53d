package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kinds"
)

var day, _ = date.Parse("2027-01-05")

// spelled fills in a file: HEAD is the required keys, OLD and NEW are pins of the day, and OTHER is another day's.
var spelled = strings.NewReplacer(
	"HEAD", "salt:   'é' # mine\nstart: 2027-01-01\n", "OTHER", "{date: 2027-01-09, seed: '#9'}",
	"OLD", "{date: 2027-01-05, seed: 1}", "NEW", "{date: 2027-01-05, series: classic, seed: 42}",
).Replace

func fileOf(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "site.yaml")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAPinIsSavedAndRemovedAndTheRestStaysAsItWasWritten(t *testing.T) {
	const block = "HEADpins:\n  - date: 2027-01-05 # why\n    # more\n    seed: 1\n\n  - OTHER\n"
	for _, c := range []struct{ before, item, after string }{
		{"HEAD\n# pins:\n", "NEW", "HEAD\n# pins:\npins:\n  - NEW\n"},
		{"HEADtitle: T", "NEW", "HEADtitle: T\npins:\n  - NEW"},
		{"---\nHEAD...\n", "NEW", "---\nHEADpins:\n  - NEW\n...\n"},
		{"{salt: é, start: 2027-01-01}", "NEW", "{pins: [NEW], salt: é, start: 2027-01-01}"},
		{"Pins: # none yet\nHEAD", "NEW", "Pins: # none yet\n  - NEW\nHEAD"},
		{"pins:\n- OTHER # a\n\n# b\nHEAD", "NEW", "pins:\n- OTHER # a\n- NEW\n\n# b\nHEAD"},
		{"HEADpins:\n    - OLD  # a\n    - OTHER\n", "NEW", "HEADpins:\n    - NEW  # a\n    - OTHER\n"},
		{"HEADpins:\n  - OTHER\n  - OLD\n", "", "HEADpins:\n  - OTHER\n"},
		{"pins:\n  - OLD\nHEAD", "", "pins:\nHEAD"},
		{block, "NEW", "HEADpins:\n  - NEW # why\n    # more\n\n  - OTHER\n"},
		{block, "", "HEADpins:\n  # why\n    # more\n\n  - OTHER\n"},
		{"pins: [] # a\nHEAD", "NEW", "pins: [NEW] # a\nHEAD"},
		{"pins: [ OTHER ]\nHEAD", "NEW", "pins: [ OTHER, NEW ]\nHEAD"},
		{"{salt: é, pins: [OLD, OTHER], start: 2027-01-01}", "", "{salt: é, pins: [OTHER], start: 2027-01-01}"},
		{"HEADpins: [OTHER, OLD]\n", "", "HEADpins: [OTHER]\n"},
		{"HEADpins: [\n  OTHER, # }\n  OLD,\n  ]\n", "NEW", "HEADpins: [\n  OTHER, # }\n  NEW,\n  ]\n"},
		{"HEADpins: OTHER\n", "NEW", "HEADpins: [OTHER, NEW]\n"},
		{"pins:\n  date: 2027-01-09\n  seed: 9\nHEAD", "NEW", "pins:\n  - date: 2027-01-09\n    seed: 9\n  - NEW\nHEAD"},
	} {
		for mark, newline := range map[string]string{"": "\n", "\ufeff": "\r\n"} {
			saved := func(text string) string { return mark + strings.ReplaceAll(spelled(text), "\n", newline) }
			path := fileOf(t, saved(c.before))
			edit, err := config.EditPin(path, kinds.All, day, "classic", spelled(c.item))
			if err == nil {
				err = edit.Save()
			}
			if got, _ := os.ReadFile(path); err != nil || string(got) != saved(c.after) {
				t.Errorf("%q became\n%q (%v), want\n%q", saved(c.before), got, err, saved(c.after))
			}
		}
	}
}

func TestAnEditThatWouldLoseSomethingIsRefused(t *testing.T) {
	path := fileOf(t, spelled("HEAD"))
	edit, err := config.EditPin(path, kinds.All, day, "classic", spelled("NEW"))
	if err != nil {
		t.Fatal(err)
	}
	elsewhere := spelled("HEADpins: [{date: 2027-01-05, seed: &n 1}]\ntitle: *n\n")
	if err := os.WriteFile(path, []byte(elsewhere), 0o666); err != nil {
		t.Fatal(err)
	}
	err = edit.Save()
	if got, _ := os.ReadFile(path); err == nil || string(got) != elsewhere {
		t.Errorf("an edit made elsewhere became %q (%v)", got, err)
	}
	if _, err := config.EditPin(path, kinds.All, day, "classic", ""); err == nil {
		t.Error("a pin was removed, though the title is an alias into it")
	}
}

func TestPinsAreReadAsPeopleTypeThem(t *testing.T) {
	const here = "{date: 2027-01-05, series: s, "
	for typed, want := range map[string]string{
		" #42 ":                             here + "seed: 42}",
		"1,000":                             here + "seed: 1000}",
		"Seed: #1,000":                      here + "seed: 1000}",
		"{date: 2027-1-5, seed: 42}":        here + "seed: 42}",
		"black: d2, c3, white: [e1, d3]":    here + `black: "d2, c3", white: "e1, d3"}`,
		"game: 5x5-k4 moves:d2 e1":          here + "game: 5x5-k4, moves: d2 e1}",
		"grid: 5D 7S 2S / 6S . TH, deck: 5": here + "grid: 5D 7S 2S / 6S . TH, deck: 5}",
		"1,0":                               "1,0",
		"d2 e1":                             "a position with its keys",
		"42, game: gomoku":                  "needs a key before it",

		"pins:\n  - {date: 2027-01-06, series: Classic, seed: 42} # a": "{date: 2027-01-06, series: classic, seed: 42}",
	} {
		pin, err := config.ReadTypedPin(typed, day, "s")
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && pin.String() != want {
			t.Errorf("%q gave %s (%v), want %s", typed, pin, err, want)
		}
	}
}
