package site

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/practice"
)

func TestASiteServesThePracticeOfItsOwnGames(t *testing.T) {
	const cards = "-- site.yaml --\nsalt: one\nstart: 2026-12-30\npresets: [classic]\nlines: false\n"
	for settings, want := range map[string][]string{
		cards:                       {"move"},
		cards + "endgame: true\n":   {"endgame", "move"},
		cards + "practice: false\n": nil,
	} {
		f := newSite(t, settings)
		f.build()
		paths, _ := filepath.Glob(f.path("public/assets/practice-*.json"))
		var served []string
		for _, path := range paths {
			served = append(served, strings.Split(filepath.Base(path), "-")[1])
		}
		if served = slices.Compact(served); !slices.Equal(served, want) {
			t.Errorf("%s serves %v, want %v", settings, served, want)
		}
	}
}

// A pick asks practice.Holds about each candidate.
func TestAPracticePuzzleIsKnownWhenADailySeriesFindsIt(t *testing.T) {
	f := newSite(t, "-- site.yaml --\nsalt: one\nstart: 2026-12-28\n"+
		"series: [{name: l, lines: [{game: 5x5-k4, win_in: 2}]}]\n")
	s, err := open(f.Options)
	if err != nil {
		t.Fatal(err)
	}
	list, err := Practice("lines", "fork")
	if err != nil {
		t.Fatal(err)
	}
	listed := list[slices.IndexFunc(list, func(z PracticePuzzle) bool { return z.Difficulty == "win in 2" })]
	seed, _ := strconv.ParseUint(listed.Seed, 10, 64)
	for seed, want := range map[uint64]bool{seed: true, 1: false} {
		puzzle, err := s.settings.Series[0].Picker.Pin(s.settings.Start, seed)
		if err != nil || practice.Holds(kinds.All.Named("lines"), puzzle) != want {
			t.Errorf("whether seed %d is for practice is not %v (%v)", seed, want, err)
		}
	}
}

func TestAPublishersOwnPracticePageStays(t *testing.T) {
	for _, own := range []string{"pages/practice.md", "static/practice/index.html"} {
		f := newSite(t, "-- "+own+" --\nOur choir meets on Fridays\n")
		holds(t, f.notes(), "no practice puzzles", "has their address")
		holds(t, f.read("public/practice/index.html"), "Our choir meets on Fridays")
	}
}
