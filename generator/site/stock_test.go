package site

import (
	"strings"
	"testing"

	"threebythree/generator/internal/stock"
)

// searches counts the puzzles that the fixture's next commands search for.
func (f *fixture) searches() *int {
	total := new(int)
	f.Progress = func(_, all int) { *total = all }
	return total
}

func TestAFirstYearComesFromTheStockAndLaterDaysAreSearchedFor(t *testing.T) {
	const endgames = "start: 2026-12-30\nlayout: compact\nseries: [{name: end, endgame: tens}]\n"
	f := newSite(t, "-- site.yaml --\nsalt: one\n"+endgames)
	searched := f.searches()
	f.Today, f.Ahead = "2026-12-30", stock.FirstYear+1
	if added := f.build().Added; added != stock.FirstYear+2 || *searched != 2 {
		t.Errorf("added %d puzzles, and searched for %d; want a search for the last two alone", added, *searched)
	}

	other := newSite(t, "-- site.yaml --\nsalt: two\n"+endgames)
	other.Ahead = 20
	other.build()
	if first := f.read("content/calendar/2027-01.txt"); strings.HasPrefix(first, other.read("content/calendar/2027-01.txt")) {
		t.Error("another salt gave the same order")
	}
}

func TestOtherTargetsRejectAndRepickSearchAfresh(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+running+"  - {name: own, variant: classic, wins: 70}\n")
	searched := f.searches()
	f.Ahead = 3
	if f.build(); *searched != 5 {
		t.Errorf("searched for %d puzzles, want the five of the series with its own target", *searched)
	}
	if _, err := Reject(t.Context(), f.Options, "2027-01-02", "classic"); err != nil || *searched != 1 {
		t.Errorf("reject searched for %d puzzles (%v)", *searched, err)
	}
	done, err := Repick(t.Context(), f.Options, "2027-01-03", "classic")
	if err != nil || done.Puzzles != 1 || done.Same != 0 {
		t.Errorf("repick did not replace the stock's puzzle: %+v, %v", done, err)
	}
}

func TestALostPuzzleOfTheStockIsRestoredAsItWas(t *testing.T) {
	f := newSite(t, "")
	f.build()
	before := f.read("content/calendar/2026-12.txt")
	f.remove("content/calendar/2026-12.txt")
	if _, err := Restore(t.Context(), f.Options); err != nil || f.read("content/calendar/2026-12.txt") != before {
		t.Errorf("the month came back otherwise (%v)", err)
	}
}
