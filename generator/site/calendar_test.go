package site

import (
	"maps"
	"strings"
	"testing"
)

func TestPicksDependOnSaltAndDateAlone(t *testing.T) {
	atOnce, byStages, otherSalt := newSite(t, ""), newSite(t, ""), newSite(t, "")
	byStages.picks = nil
	atOnce.Ahead, atOnce.Jobs = 6, 4
	atOnce.build()
	byStages.Jobs = 1
	byStages.build()
	byStages.Today = "2027-01-04"
	if added := byStages.build().Added; added == 0 {
		t.Error("a later build added nothing")
	}
	if !maps.Equal(atOnce.tree("content/calendar"), byStages.tree("content/calendar")) {
		t.Error("the calendar depends on how it was extended")
	}
	otherSalt.write("content/site.yaml", strings.Replace(smallConfig, "tests", "other", 1))
	otherSalt.build()
	if otherSalt.read("content/calendar/2026-12.txt") == atOnce.read("content/calendar/2026-12.txt") {
		t.Error("another salt gave the same deals")
	}
}

func TestStoredDaysNeverChange(t *testing.T) {
	f := newSite(t, "")
	f.build()
	stored := f.read("content/calendar/2027-01.txt")
	f.write("content/site.yaml", "salt: changed\nstart: 2026-12-30\npresets: [easy, classic]\n")
	f.Ahead = 4
	f.build()
	holds(t, f.read("content/calendar/2027-01.txt"), append(strings.Split(stored, "\n"), "2027-01-02 patience easy", "2027-01-04 patience classic")...)
}

func TestEveryDayHasAllFivePresetsAndNoSeedRepeats(t *testing.T) {
	f := newSite(t, "-- site.yaml --\nsalt: tests\nstart: 2026-12-30\n")
	f.build()
	puzzles, err := Calendar(f.Dir, "", "")
	if err != nil {
		t.Fatal(err)
	}
	seeds := map[string]bool{}
	for _, puzzle := range puzzles {
		if puzzle.Game == "patience" {
			seeds[puzzle.Seed] = true
		}
	}
	if len(seeds) != 4*5 {
		t.Errorf("four days have %d distinct seeds, want 20", len(seeds))
	}
}

func TestADamagedCalendarIsRefusedAndKept(t *testing.T) {
	const file = "content/calendar/2026-12.txt"
	f := newSite(t, "")
	f.build()
	good := f.read(file)
	line := strings.Split(good, "\n")[2]
	for damaged, want := range map[string]string{
		strings.Replace(good, line, line[:len(line)-3], 1):   "2026-12.txt:3: 2026-12-30 classic: its solution fails the check",
		strings.Replace(good, "seed=", "seed=1", 1):          "2026-12.txt:3: 2026-12-30 classic: its solution",
		strings.Replace(good, "calendar 2", "calendar 9", 1): "2026-12.txt:1: the file is in format 9",
		strings.Replace(good, "2026-12-30", "2026-11-30", 1): "belongs in 2026-11.txt",
		strings.Replace(good, "patience", "chess", 1):        `unknown game family "chess"`,
		good + line: "already has a classic puzzle, on line 3",
		good + strings.Replace(line, "12-30", "12-01", 1): "is already used on 2026-12-30",
		"": "the file is empty",
	} {
		f.write(file, damaged)
		f.refuses(want)
		if f.read(file) != damaged {
			t.Errorf("the build rewrote a file that it refused (%s)", want)
		}
	}
	f.write(file, "\ufeff"+strings.ReplaceAll(good, "\n", " \r\n"))
	if summary := f.build(); summary.Added+summary.Written != 0 {
		t.Errorf("a calendar saved on Windows changed the site: %+v", summary)
	}
}

func TestFutureDaysAreBuiltButNotListed(t *testing.T) {
	f := newSite(t, "")
	f.build()
	lacks(t, f.read("public/day/2027-01-02/index.html"), "noindex")
	holds(t, f.read("public/archive/index.html"), "day/2026-12-30/", "day/2026-12-31/")
	lacks(t, f.read("public/archive/index.html"), "archive/2027-01/")
	lacks(t, f.read("public/archive/2027-01/index.html"), "day/2027")
}

func TestPins(t *testing.T) {
	const pin = smallConfig + "pins:\n  - "
	f := newSite(t, "")
	f.build()
	f.write("content/site.yaml", pin+"{date: 2027-01-02, seed: 0001}\n  - {date: 2027-01-04, seed: 2}\n")
	holds(t, strings.Join(f.build().Notes, " "), "Pinned seed 1 to 2027-01-02")
	f.Today = "2027-01-03"
	f.build()
	holds(t, f.read("content/calendar/2027-01.txt"), "2027-01-02 patience classic seed=1 ", "2027-01-04 patience classic seed=2 ")

	stored := f.tree("content/calendar")
	for line, want := range map[string]string{
		"{date: 2027-06-01, seed: 6155}":            "the coach does not win seed 6155",
		"{date: 2027-01-03, seed: 3}":               "2027-01-03 is already published",
		"{date: 2027-01-05, seed: 1}":               "seed 1 is already used on 2027-01-02",
		"{date: 2027-01-05, seed: 3, preset: hard}": `the site has no series "hard"`,
		"{date: 2027-01-05}":                        "a pin needs a date and a seed",
	} {
		f.write("content/site.yaml", pin+line)
		f.refuses("site.yaml:6: pins: " + want)
	}
	f.same(stored, "content/calendar")
}
