package site

import (
	"context"
	"fmt"
	"math"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kinds"
)

// A Puzzle is one entry of the stored calendar.
type Puzzle struct {
	Date    string `json:"date"`
	Game    string `json:"game"` // "patience", "endgame" or "lines"
	Variant string `json:"variant"`
	Preset  string `json:"preset,omitempty"`
	Seed    string `json:"seed"`
	Moves   string `json:"moves"`

	// Difficulty is the percentage of simulated, human-like tries that lost a deal.
	Difficulty *float64 `json:"difficulty,omitempty"`

	// For a deal, Moves is the solution. For a line puzzle, Moves leads to the
	// position, as "lines solve" takes it, and Solution goes on from there.
	// Unique is true if it is proved that no other first move wins in time, and no win is shorter.
	Solution string `json:"solution,omitempty"`
	WinIn    int    `json:"win_in,omitempty"`
	Unique   *bool  `json:"unique,omitempty"`

	Series string `json:"series"`

	// Withdrawn is true if the site leaves the puzzle out, because its series has left site.yaml.
	Withdrawn bool `json:"withdrawn,omitempty"`

	// An endgame's Moves lead from its seed's deal to Grid, which is written from a3 in
	// reading order. Deck holds the cards to come, and Solution goes on from there.
	Grid string `json:"grid,omitempty"`
	Deck string `json:"deck,omitempty"`
}

// Calendar re-checks and returns the puzzles stored for the site in dir, by date.
// A pin that is not yet built stands in place of the puzzle that it will replace.
func Calendar(dir string) ([]Puzzle, error) { return CalendarBetween(dir, "", "") }

// CalendarBetween is [Calendar] for the days from one date to another, both included. "" sets no limit.
func CalendarBetween(dir, from, to string) ([]Puzzle, error) {
	first, err := dateOr(from, math.MinInt32)
	if err != nil {
		return nil, fmt.Errorf("--from: %w", err)
	}
	last, err := dateOr(to, math.MaxInt32)
	if err != nil {
		return nil, fmt.Errorf("--to: %w", err)
	}
	if first > last {
		return nil, fmt.Errorf("--from %s is after --to %s; swap them", first, last)
	}
	settings, err := config.Load(configFile(dir), kinds.All, nil)
	if err != nil {
		return nil, err
	}
	stored, err := calendar.Load(calendarDir(dir), kinds.All, nil)
	if err != nil {
		return nil, err
	}
	shows, err := stored.Review(context.Background(), newRequest(Options{Dir: dir}, settings, nil))
	if err != nil {
		return nil, err
	}
	var puzzles []Puzzle
	for _, day := range stored.Stored() {
		if day.Date < first || day.Date > last {
			continue
		}
		for _, entry := range day.Entries {
			l := entry.Puzzle.Listing()
			puzzles = append(puzzles, Puzzle{
				Date: day.Date.String(), Series: entry.Series, Game: entry.Kind.Name,
				Withdrawn: !shows(day.Date, entry.Series),
				Variant:   l.Variant, Preset: l.Preset, Seed: l.Seed, Moves: l.Moves,
				Difficulty: l.Difficulty, Solution: l.Solution, WinIn: l.WinIn, Unique: l.Unique, Grid: l.Grid, Deck: l.Deck,
			})
		}
	}
	return puzzles, nil
}

func dateOr(text string, otherwise date.Date) (date.Date, error) {
	if text == "" {
		return otherwise, nil
	}
	return date.Parse(text)
}
