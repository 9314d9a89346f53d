package site

import (
	"context"
	"encoding/json"
	"fmt"
	"math"

	"threebythree/generator/internal/kind"
)

// A Puzzle is one entry of the stored calendar.
type Puzzle struct {
	Date, Series string
	Game         string // its kind: "patience", "endgame" or "lines"
	Withdrawn    bool   // the site leaves it out, because its series has left site.yaml
	kind.Summary
	Keys kind.Keys // all that "calendar --json" says of it
}

// MarshalJSON writes its Keys.
func (z Puzzle) MarshalJSON() ([]byte, error) { return json.Marshal(z.Keys) }

// Calendar re-checks and returns the puzzles stored for the site in dir, from one date to another, both included.
// "" sets no limit. A pin that is not yet built stands in place of the puzzle that it will replace.
func Calendar(dir, from, to string) ([]Puzzle, error) {
	return Options{Dir: dir}.storedPuzzles(from, to)
}

func (o Options) storedPuzzles(from, to string) ([]Puzzle, error) {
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
	s, err := open(o)
	if err != nil {
		return nil, err
	}
	stored, err := s.readCalendar()
	if err != nil {
		return nil, err
	}
	shows, err := stored.Review(context.Background(), s.request())
	if err != nil {
		return nil, err
	}
	var puzzles []Puzzle
	for _, day := range stored.Stored() {
		if day.Date < first || day.Date > last {
			continue
		}
		for _, entry := range day.Entries {
			z := Puzzle{
				Date: day.Date.String(), Series: entry.Series, Game: entry.Kind.Name,
				Withdrawn: !shows(day.Date, entry.Series), Summary: entry.Puzzle.Summary(), Keys: entry.Puzzle.Listing(),
			}
			z.Keys["date"], z.Keys["series"], z.Keys["game"] = z.Date, z.Series, z.Game
			z.Keys.AddIfSet("withdrawn", z.Withdrawn)
			puzzles = append(puzzles, z)
		}
	}
	return puzzles, nil
}
