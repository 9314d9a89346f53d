package site

import (
	"strings"
	"testing"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/preview"
)

const weekSite = "# Ours.\r\nsalt: tests\r\nstart: 2026-12-30\r\nseries: [{name: endgame, endgame: tens}]\r\n"

// A deskFixture is a desk on 31 December 2026.
type deskFixture struct {
	*fixture
	desk *desk
}

func newDeskFixture(t *testing.T, settings string) deskFixture {
	f := newSite(t, "")
	f.write("content/site.yaml", settings)
	setClock(t, "2026-12-31 00:00:00")
	return deskFixture{f, newDesk(t.Context(), f.Options, "http://localhost", new(calendar.Memory))}
}

// row returns what the desk shows for a day up to 3 January, and its mistake.
func (f deskFixture) row(day string) (preview.PlannedDay, error) {
	f.t.Helper()
	plan, _, err := f.desk.plan(f.t.Context(), 4)
	for _, row := range append(plan.Past, plan.Days...) {
		if row.Date.String() == day {
			return row, err
		}
	}
	f.t.Fatalf("the desk has no row for %s: %v", day, err)
	return preview.PlannedDay{}, nil
}

func (f deskFixture) puzzle(day string) preview.PlannedPuzzle {
	f.t.Helper()
	row, _ := f.row(day)
	return row.Puzzles[0]
}

// send returns what an action said, whether or not it refused.
func (f deskFixture) send(action preview.Action, day, text, seen string) string {
	on, _ := date.Parse(day)
	said, err := action(f.t.Context(), preview.Form{Day: on, Series: "endgame", Text: text, Seen: seen})
	if err != nil {
		return "refused: " + err.Error()
	}
	return said
}

func TestAPinIsSavedBuiltMovedAndRemovedAtTheDesk(t *testing.T) {
	const position = "grid: 5D 7S 2S / 6S . TH / 8D JD 5S, deck: JH 2D AH 4D"
	f := newDeskFixture(t, weekSite)
	d, picked := f.desk, f.puzzle("2027-01-02")
	holds(t, f.send(d.pin, "2027-01-02", strings.Replace(position, "2S /", "/ 2S", 1), ""), "refused: each row")
	holds(t, f.send(d.pin, "2027-01-02", "sede: 4", ""), `did you mean "seed"`)
	if f.read("content/site.yaml") != weekSite {
		t.Fatal("a refused pin changed site.yaml")
	}
	holds(t, f.send(d.pin, "2027-01-02", position, ""), "is proved, and pinned")
	holds(t, f.read("content/site.yaml"), weekSite+"pins:\r\n  - {date: 2027-01-02, series: endgame, "+position+"}\r\n")
	f.build()
	holds(t, f.read("content/calendar/2027-01.txt"), "seed=own")

	holds(t, f.send(d.unpin, "2027-01-02", "", "stale"), "nothing was changed")
	holds(t, f.send(d.pin, "2027-01-02", "5", ""), "nothing was changed")
	holds(t, f.send(d.unpin, "2027-01-02", "", f.puzzle("2027-01-02").Pin), "a picked puzzle again")
	if again := f.puzzle("2027-01-02"); again.Board != picked.Board || again.Pin != "" {
		t.Errorf("the day has %s, want %s again", again.Origin, picked.Origin)
	}
	holds(t, f.send(d.pin, "2027-01-02", "{date: 2027-01-03, "+position+"}", ""), "pinned to endgame on 2027-01-03")
}

func TestAPinThatMissedItsDayCanBeRemovedAtTheDesk(t *testing.T) {
	f := newDeskFixture(t, weekSite)
	f.build()
	f.write("content/site.yaml", weekSite+"pins: [{date: 2026-12-31, series: endgame, seed: 5}]")
	row, err := f.row("2026-12-31")
	if err == nil {
		t.Error("the desk shows no mistake")
	}
	holds(t, f.send(f.desk.unpin, "2026-12-31", "", row.Puzzles[0].Pin), "keeps its stored puzzle")
	f.build()
}

func TestANoteIsCheckedAndCanBeMendedAtTheDesk(t *testing.T) {
	f := newDeskFixture(t, weekSite)
	for _, text := range []string{"[a](/nowhere/)", "![a](lost.png)", "---\ndate: soon\n---\nA"} {
		holds(t, f.send(f.desk.saveNote, "2027-01-02", text, ""), "refused: the note was not saved", "2027-01-02.md")
		if f.exists("content/days/2027-01-02.md") {
			t.Fatalf("%q was saved", text)
		}
		f.write("content/days/2027-01-02.md", text)
		if row, err := f.row("2027-01-02"); err == nil || row.Note != text {
			t.Errorf("the desk shows %q and %v for the note %q", row.Note, err, text)
		}
		f.row("2027-01-03")
		holds(t, f.send(f.desk.saveNote, "2027-01-02", "[Later](/day/2027-02-01/)", text), "Saved")
		f.remove("content/days")
	}
}

func TestANoteIsEditedUnderTheNameThatItHas(t *testing.T) {
	f := newDeskFixture(t, weekSite)
	for name, day := range map[string]string{"2027-1-2.md": "2027-01-02", "2026/2026-12-30/index.md": "2026-12-30"} {
		f.write("content/days/"+name, "Old.\n")
		row, _ := f.row(day)
		holds(t, row.Note, "Old.")
		holds(t, f.send(f.desk.saveNote, day, "New.", row.Note), "Saved")
		holds(t, f.read("content/days/"+name), "New.")
	}
	f.build()
}

func TestTheDeskRunsTheRealBuild(t *testing.T) {
	f := newDeskFixture(t, weekSite+"base_url: https://example.com/p/\npublish_ahead: 1\n")
	f.desk.options.Today = "2027-03-01"
	said, err := f.desk.build(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	holds(t, said, "Built ", "Added 368 puzzles", "runs out after 2027-01-01")
	holds(t, f.read("public/sitemap.xml"), "https://example.com/p/")
}
