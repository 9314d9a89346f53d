package site

import (
	"slices"
	"strings"
	"testing"
)

// These tests change a site that is running.

const running = "salt: tests\nstart: 2026-12-30\nseries:\n  - {name: classic, variant: classic}\n"

func runningWith(t *testing.T, more string) *fixture {
	f := newSite(t, "-- site.yaml --\n"+running+more)
	f.Today, f.Ahead = "2026-12-30", 4
	f.build()
	return f
}

func TestANewSeriesJoinsEveryStoredDay(t *testing.T) {
	f := runningWith(t, "")
	f.write("content/site.yaml", running+"  - {name: new, variant: classic}\n")
	f.Ahead = 2
	f.build()
	holds(t, f.read("public/api/2027-01-03.json"), `"series":"new"`)
}

func TestASeriesThatLeftKeepsItsTitleAndIsNotPrinted(t *testing.T) {
	const pins = "pins: [{date: 2027-01-02, series: extra, seed: 42}]\n"
	f := runningWith(t, "  - {name: extra, title: Second helping, variant: classic}\n"+pins)
	f.write("content/site.yaml", running+pins)
	setClock(t, "2026-12-30 12:00:00")
	for _, when := range []string{"before the next build", "after it"} {
		names, err := Print(PrintOptions{Dir: f.Dir, Out: t.TempDir(), From: "2026-12-31", Days: 2})
		if err != nil || !slices.Contains(names, "2026-12-31-classic.svg") || !slices.Contains(names, "2026-12-31-extra.svg") || slices.Contains(names, "2027-01-01-extra.svg") {
			t.Errorf("%s, printed %q (%v)", when, names, err)
		}
		holds(t, f.notes(), "site.yaml:5: pins: the series extra is not in site.yaml, so this pin has no effect")
	}
	holds(t, f.read("public/day/2026-12-30/solution/extra/index.html"), "Second helping")
	puzzles, err := Calendar(f.Dir, "", "")
	if err != nil || len(puzzles) != 10 {
		t.Fatalf("listed %d puzzles (%v)", len(puzzles), err)
	}
	for _, z := range puzzles {
		if want := z.Series == "extra" && z.Date >= "2027-01-01"; z.Withdrawn != want {
			t.Errorf("%s %s is withdrawn: %v", z.Date, z.Series, z.Withdrawn)
		}
	}
}

func TestNewSettingsSayOnceHowToReachTheStoredDays(t *testing.T) {
	f := runningWith(t, "")
	f.write("content/site.yaml", strings.Replace(running, "variant: classic", "variant: classic, wins: 70", 1))
	holds(t, f.notes(), "threebythree repick --from 2027-01-01 --series classic")
	lacks(t, f.notes(), "repick")
}

func TestAMovedPinSaysHowToFreeItsSeed(t *testing.T) {
	f := runningWith(t, "pins: [{date: 2027-01-02, seed: 42}]\n")
	f.write("content/site.yaml", running+"pins: [{date: 2027-01-03, seed: 42}]\n")
	f.refuses("already used on 2027-01-02", "threebythree reject 2027-01-02 classic")
	if _, err := Reject(t.Context(), f.Options, "2027-01-02", "classic"); err != nil {
		t.Fatal(err)
	}
	holds(t, f.notes(), "Pinned seed 42 to 2027-01-03")
}

func TestARenamedSeriesTakesItsPinAlong(t *testing.T) {
	const pins = "pins: [{date: 2027-01-02, series: classic, seed: 42}]\n"
	f := runningWith(t, pins)
	f.write("content/site.yaml", strings.NewReplacer("name: classic", "name: daily", "series: classic", "series: daily").Replace(running+pins))
	holds(t, f.notes(), "Pinned seed 42 to 2027-01-02, daily")
	f.build() // the calendar holds the seed once
}

func TestANoteMayPointAheadOnEveryDayUntilItsOwn(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+running+`publish_ahead: 2
-- articles/trip/index.md --
---
date: 2027-01-03
---
## The road

[Tomorrow](/day/2027-01-04/) and [up](#the-road).
-- articles/trip/map.txt --
-- days/2027-01-04.md --
[The map](/articles/trip/map.txt), [the road](/articles/trip/#the-road) and [tomorrow](/day/2027-01-05/).
`)
	for _, f.Today = range []string{"2026-12-31", "2027-01-02", "2027-01-03"} {
		lacks(t, f.notes(), "will fail")
	}
	holds(t, f.read("public/api/2027-01-04.json"), "trip/map.txt", "#the-road", "day/2027-01-05/")

	f.Today = "2026-12-31"
	f.write("content/days/2027-01-04.md", "[No road](/articles/trip/#no-road)\n")
	f.refuses("no such heading")
}

func TestAPublishedPositionOutlivesItsSeriesRules(t *testing.T) {
	const pins = "pins: [{date: 2027-01-01, series: end, grid: 5D 7S 2S 6S . TH 8D JD 5S, deck: JH 2D AH 4D}]\n"
	f := runningWith(t, "  - {name: end, endgame: tens}\n"+pins)
	f.Today, f.Ahead = "2026-12-31", 3 // the first build that writes the position out
	f.build()
	before := f.read("public/api/2027-01-01.json")
	f.write("content/site.yaml", running+"  - {name: end, endgame: hard}\n"+pins)
	f.Today, f.Ahead = "2027-01-01", 1
	holds(t, f.notes(), "keeps the position that was pinned")
	if f.read("public/api/2027-01-01.json") != before {
		t.Error("the published day changed")
	}
}

func TestWhatALaterBuildPublishesIsCheckedNow(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+running+`publish_ahead: 1
-- articles/eve.md --
---
date: 2027-01-05
---
See [the day before](/day/2027-01-04/) and [nothing](/nothing/).
-- days/2027-01-01.md --
Soon: [an article](/articles/eve/).
-- days/2027-01-05.md --
[Today's article](/articles/eve/), [yesterday's answer](/day/2027-01-04/solution/classic/) and [nowhere](/nowhere/).
`)
	f.refuses(`days/2027-01-05.md:1: dead link "/nowhere/"`)
	f.write("content/days/2027-01-05.md", strings.Replace(f.read("content/days/2027-01-05.md"), "/nowhere/", "/archive/", 1))
	notes := f.notes()
	holds(t, notes, "Builds from 2027-01-05 on will fail", `eve.md:4: dead link "/nothing/"`, "2027-01-01.md:1", "held back")
	lacks(t, notes, `"/day/2027-01-04/"`)
	lacks(t, f.read("public/api/2027-01-01.json"), "articles/eve")

	f.write("content/articles/eve.md", strings.Replace(f.read("content/articles/eve.md"), "/nothing/", "/archive/", 1))
	lacks(t, f.notes(), "will fail")
	f.Today, f.Ahead = "2027-01-05", 1
	f.build()
	holds(t, f.read("public/api/2027-01-01.json"), "articles/eve/")
}

func TestMisnamedFilesGetANote(t *testing.T) {
	f := newSite(t, "-- days/2026-12-31.md.txt --\nA\n-- articles/new.md.txt --\nB\n-- words.yml --\n-- head.htm --\n-- site.css.txt --\n-- articles/desktop.ini --\n-- README.md --\n")
	notes := f.notes()
	holds(t, notes, "2026-12-31.md.txt: not published", "new.md.txt: not published", "words.yml: not read", "head.htm: not read", "site.css.txt: not read")
	lacks(t, notes, "site.yaml: not", "README")
	if f.exists("public/articles/desktop.ini") {
		t.Error("desktop.ini is published")
	}
}
