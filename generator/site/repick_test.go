package site

import (
	"context"
	"fmt"
	"strings"
	"testing"
)

const january = "content/calendar/2027-01.txt"

func seriesConfig(wins string) string {
	return "salt: tests\nstart: 2026-12-31\nseries:\n  - {name: daily, variant: classic, wins: " + wins + "}\n  - {name: lines, lines: [{game: 4x3-k3, win_in: 2}]}\n"
}

// repickable has days stored up to 2027-01-03, of which the last two are not published.
func repickable(t *testing.T) *fixture {
	f := newSite(t, "-- site.yaml --\n"+seriesConfig("90"))
	f.Ahead = 3
	f.build()
	return f
}

// record returns the stored line that starts with some words.
func (f *fixture) record(start string) string {
	f.t.Helper()
	for line := range strings.Lines(f.read(january)) {
		if strings.HasPrefix(line, start) {
			return line
		}
	}
	f.t.Fatalf("no line starts with %q", start)
	return ""
}

func (f *fixture) repick(series ...string) Repicked {
	f.t.Helper()
	done, err := Repick(f.t.Context(), f.Options, "2027-01-02", series...)
	if err != nil {
		f.t.Fatal(err)
	}
	return done
}

func TestWinsSetsEachWeekdaysTarget(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+seriesConfig("[1, 2, 3, 90, 85%, 80, 7]"))
	f.build()
	holds(t, f.record("2027-01-01 patience"), "target=85 ")
	holds(t, f.record("2027-01-02 patience"), "target=80 ")
	for wins, want := range map[string]string{
		"[90, 80]": "the list has 2 numbers", "[]": "the list has 0 numbers", "0.6": `"0.6" is not a whole percentage`,
		"101": `"101" is not a whole percentage`, "100": "classic can reach 9",
	} {
		f.write("content/site.yaml", seriesConfig(wins))
		f.refuses("site.yaml:4: ", want)
	}
}

func TestRepickChangesOnlyWhatItMay(t *testing.T) {
	f := repickable(t)
	if done := f.repick(); done.Days != 2 || done.Puzzles != 4 || done.Same != 4 {
		t.Errorf("with the same settings: %+v", done)
	}
	f.write("content/site.yaml", seriesConfig("90")+"pins: [{date: 2027-01-03, series: daily, seed: 1}]\n")
	f.build()
	holds(t, f.read("public/day/2027-01-02/solution/daily/index.html"), "won this deal 8 times in a row")
	lacks(t, f.read("public/day/2027-01-03/solution/daily/index.html"), "in a row")

	kept := []string{f.record("2027-01-01 patience"), f.record("2027-01-01 lines"), f.record("2027-01-02 lines"), f.record("2027-01-03 patience")}
	f.write("content/site.yaml", strings.Replace(seriesConfig("70"), "tests", "other", 1)+"pins: [{date: 2027-01-03, series: daily, seed: 1}]\n")
	if done := f.repick("Daily"); done.Puzzles != 1 || done.Same != 0 {
		t.Errorf("with new settings: %+v", done)
	}
	holds(t, f.read(january), kept...)
	holds(t, f.record("2027-01-02 patience"), "target=70 ")
}

func TestARefusedOrInterruptedChangeStoresNothing(t *testing.T) {
	f := repickable(t)
	stored := f.tree("content/calendar")
	f.write("content/site.yaml", seriesConfig("70")+"pins: [{date: 2027-01-03, series: daily, seed: 1}]\n")
	repick := func(from string, series ...string) string {
		_, err := Repick(t.Context(), f.Options, from, series...)
		return fmt.Sprint(err)
	}
	reject := func(day, series string) string {
		_, err := Reject(t.Context(), f.Options, day, series)
		return fmt.Sprint(err)
	}
	holds(t, repick("2027-01-01"), "already published", "repick from 2027-01-02 or later")
	holds(t, repick("2027-01-04"), "no day from 2027-01-04 on is stored")
	holds(t, repick("2027-01-02", "dialy"), `no series "dialy"`)
	holds(t, reject("2027-01-01", "daily"), "already published")
	holds(t, reject("2027-01-04", "daily"), "no daily puzzle is stored")
	holds(t, reject("2027-01-03", "daily"), "site.yaml:6: pins: ", "remove the pin first")

	ctx, interrupt := context.WithCancel(t.Context())
	f.Progress = func(int, int) { interrupt() }
	if _, err := Repick(ctx, f.Options, "2027-01-02"); err == nil {
		t.Error("repick outlived its context")
	}
	f.same(stored, "content/calendar")
}

func TestARejectedPuzzleNeverComesBack(t *testing.T) {
	f := repickable(t)
	for series, start := range map[string]string{"daily": "2027-01-03 patience", "lines": "2027-01-03 lines"} {
		before, rejected := f.read(january), f.record(start)
		done, err := Reject(t.Context(), f.Options, "2027-01-03", series)
		replacement := f.record(start)
		if err != nil || replacement == rejected || f.read(january) != strings.Replace(before, rejected, replacement, 1) {
			t.Fatalf("%s: %+v (%v) left\n%s", series, done, err, f.read(january))
		}
		f.write(january, strings.Replace(f.read(january), replacement, "", 1))
		f.build()
		holds(t, f.read(january), replacement)
		f.repick()
		holds(t, f.read(january), replacement)
	}
}
