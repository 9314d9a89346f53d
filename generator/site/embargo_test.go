package site

import (
	"cmp"
	"strings"
	"testing"
)

const embargoed = `salt: tests
start: 2026-12-30
publish_ahead: 1
solutions_after: 1
series:
  - {name: easy, variant: easy}
  - {name: lines, lines: [{game: 5x5-k4, win_in: 2}]}
  - {name: endgame, endgame: tens}
`

// givesAway looks for a whole solution, as a short one could also be a part of some other list of moves.
func givesAway(text string, z Puzzle) bool {
	solution := z.Solution
	return strings.Contains(text, `"`+solution+`"`) || strings.Contains(text, ">"+solution+"<")
}

func TestAnEmbargoKeepsPuzzlesAndSolutionsOutOfEveryFile(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+embargoed+"-- days/2027-01-01.md --\n# New Year\n\nSee the [archive](/archive/).\n-- days/2027-01-02.md --\nA later remark.\n")
	for range 2 { // the second build takes back what a build for a later day wrote
		f.Today, f.Ahead = "2026-12-31", 2
		holds(t, strings.Join(f.build().Notes, "\n"), "Build again on 2027-01-01 before 10:00 UTC", "Solutions from 2026-12-31 on")
		puzzles, err := Calendar(f.Dir, "", "")
		if err != nil || len(puzzles) != 12 {
			t.Fatalf("stored %d puzzles, %v; want 12", len(puzzles), err)
		}
		all := f.everything()
		for _, z := range puzzles {
			if got, want := strings.Contains(all, z.Seed), z.Date <= "2027-01-01"; got != want {
				t.Errorf("%s %s: the seed is in a built file: %v, want %v", z.Date, z.Series, got, want)
			}
			if got, want := givesAway(all, z), z.Date < "2026-12-31"; got != want {
				t.Errorf("%s %s: the solution is in a built file: %v, want %v", z.Date, z.Series, got, want)
			}
		}
		if strings.Contains(all, "A later remark") || strings.Contains(all, "day/2027-01-02") {
			t.Error("a built file has the note or the address of a withheld day")
		}
		holds(t, f.read("public/api/2026-12-31.json"), `"solution_opens":"2027-01-01"`)
		holds(t, f.read("public/api/2027-01-01.json"), `"note":`, "New Year", "../../archive/")
		holds(t, f.read("public/day/2026-12-31/solution/lines/index.html"), "This solution opens on")
		holds(t, f.read("public/day/2026-12-31/index.html"), `data-opens="2027-01-01"`)

		f.Today, f.Ahead = "2027-01-01", 1
		f.build()
		holds(t, f.read("public/api/2026-12-31.json"), `"solution":`, `"moves":`)
		holds(t, f.read("public/api/2027-01-02.json"), "A later remark")
	}

	f.Today = "2026-12-01"
	holds(t, strings.Join(f.build().Notes, "\n"), "Build again on 2026-12-29 before")
	holds(t, f.read("public/api/2026-12-30.json"), `"puzzles":[]`)

	f.write("content/days/new-year.md", "Hello")
	f.refuses("days/new-year.md", "named for its day")
	f.write("content/site.yaml", smallConfig+"publish_ahead: 0\n")
	f.refuses("site.yaml:5", "east of UTC")
}

const (
	composedLines   = "d2 e1 c3 d3 a2 e2 d4 a5"
	composedEndgame = "JH 2D AH 4D"
	withComposed    = `salt: tests
start: 2026-12-30
series:
  - {name: easy, variant: easy}
  - {name: lines, lines: [{game: 5x5-k4, win_in: 2}]}
  - {name: endgame, endgame: tens}
pins:
  - {date: 2027-01-02, series: lines, moves: ` + composedLines + `}
  - {date: 2027-01-03, series: endgame, grid: 5D 7S 2S 6S . TH 8D JD 5S, deck: ` + composedEndgame + `}
`
)

func TestAComingDayGivesAwayOnlyItsPickedPuzzles(t *testing.T) {
	for _, c := range []struct {
		settings, today     string
		solutions, composed string // the last days that have them
		note                string
	}{
		{"", "2026-12-31", "2027-01-01", "2027-01-01",
			"Held back the composed lines puzzle for 2027-01-02, and 1 more after that. Build again on 2027-01-01 before"},
		{"layout: compact", "2027-01-01", "2027-01-02", "2027-01-02",
			"Held back the composed endgame puzzle for 2027-01-03. Build again on 2027-01-02 before"},
		{"publish_ahead: 3", "2026-12-31", "2027-01-01", "2027-01-03", "Build again on 2027-01-03 before"},
		{"solutions_after: 0", "2027-01-01", "2027-01-01", "2027-01-02", "the first on 2027-01-02"},
	} {
		f := newSite(t, "-- site.yaml --\n"+withComposed+c.settings)
		f.Today, f.Ahead = c.today, 3
		holds(t, strings.Join(f.build().Notes, "\n"), c.note)
		puzzles, err := Calendar(f.Dir, "", "2027-01-03")
		if err != nil || len(puzzles) != 15 {
			t.Fatalf("stored %d puzzles, %v; want 15", len(puzzles), err)
		}
		all := f.everything()
		for _, z := range puzzles {
			if got, want := givesAway(all, z), z.Date <= c.solutions; got != want {
				t.Errorf("%q, %s %s: the solution is in a built file: %v, want %v", c.settings, z.Date, z.Series, got, want)
			}
			mark, want := z.Seed, true
			if mark == "" {
				deck, _ := z.Keys["deck"].(string)
				mark, want = cmp.Or(deck, z.Position), z.Date <= c.composed
			}
			if got := strings.Contains(all, mark); got != want {
				t.Errorf("%q, %s %s: the puzzle is in a built file: %v, want %v", c.settings, z.Date, z.Series, got, want)
			}
		}
	}
}

func TestAComingDaysFiles(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+withComposed+"base_url: https://example.com/\n")
	f.write("content/days/2027-01-02.md", "A later remark.")
	holds(t, strings.Join(f.build().Notes, "\n"),
		"Held back the note and the composed lines puzzle for 2027-01-02. Build again on 2027-01-01 before 10:00 UTC")
	day := f.read("public/api/2027-01-02.json")
	holds(t, day, `"solution_opens":"2027-01-02"`, `"note_waits":true`, `"waiting":[{"kind":"lines","page":"day/2027-01-02/lines/",`)
	lacks(t, day, `"moves"`, `"solution"`, `"lines":`)
	holds(t, f.read("public/day/2027-01-02/solution/lines/index.html"), "has not been published yet", "other puzzles")
	// Words can give a solution away as well as its notation.
	lacks(t, f.read("public/day/2027-01-02/solution/easy/index.html"), "<ol", "moves)")
	lacks(t, f.read("public/day/2027-01-02/solution/endgame/index.html"), "<ol", "The idea", "goes wrong")
	for name, text := range f.tree("public/day") {
		if strings.Contains(text, "noindex") {
			t.Errorf("day/%s could not be indexed on its day without a rebuild", name)
		}
	}
	lacks(t, f.read("public/sitemap.xml"), "day/2027-01-01", "archive/2027-01")
}

func TestAnEmbargoKeyNeedsAValue(t *testing.T) {
	for _, key := range []string{"publish_ahead", "solutions_after"} {
		newSite(t, "-- site.yaml --\n"+smallConfig+key+":\n").refuses("site.yaml:5", key+" has no value")
	}
}
