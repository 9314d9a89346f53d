package site

import (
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

func TestAnEmbargoKeepsPuzzlesAndSolutionsOutOfEveryFile(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+embargoed+"-- days/2027-01-01.md --\n# New Year\n\nSee the [archive](/archive/).\n-- days/2027-01-02.md --\nA later remark.\n")
	for range 2 { // the second build takes back what a build for a later day wrote
		f.Today, f.Ahead = "2026-12-31", 2
		holds(t, strings.Join(f.build().Notes, "\n"), "Build again on 2027-01-01 before 10:00 UTC", "Solutions from 2026-12-31 on")
		puzzles, err := Calendar(f.Dir)
		if err != nil || len(puzzles) != 12 {
			t.Fatalf("stored %d puzzles, %v; want 12", len(puzzles), err)
		}
		var all strings.Builder
		for name, text := range f.tree("public") {
			all.WriteString(name + text)
		}
		for _, z := range puzzles {
			solution := z.Solution
			if solution == "" {
				solution = z.Moves
			}
			if got, want := strings.Contains(all.String(), z.Seed), z.Date <= "2027-01-01"; got != want {
				t.Errorf("%s %s: the seed is in a built file: %v, want %v", z.Date, z.Series, got, want)
			}
			// A short solution could also be a part of some other list of moves.
			got := strings.Contains(all.String(), `"`+solution+`"`) || strings.Contains(all.String(), ">"+solution+"<")
			if want := z.Date < "2026-12-31"; got != want {
				t.Errorf("%s %s: the solution is in a built file: %v, want %v", z.Date, z.Series, got, want)
			}
		}
		if strings.Contains(all.String(), "A later remark") || strings.Contains(all.String(), "day/2027-01-02") {
			t.Error("a built file has the note or the address of a withheld day")
		}
		holds(t, f.read("public/api/2026-12-31.json"), `"solution_opens":"2027-01-01"`)
		holds(t, f.read("public/api/2027-01-01.json"), `"note":`, "New Year", "../../archive/")
		holds(t, f.read("public/day/2026-12-31/solution/lines/index.html"), "This solution opens on")
		holds(t, f.read("public/day/2026-12-31/index.html"), "(opens ")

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
