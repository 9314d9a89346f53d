package site

import (
	"strconv"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/verify/patience"
)

// A Puzzle is one entry of the stored calendar.
type Puzzle struct {
	Date    string `json:"date"`
	Game    string `json:"game"` // "patience" or "lines"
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
}

// Calendar re-checks and returns the puzzles stored for the site in dir, by date.
func Calendar(dir string) ([]Puzzle, error) {
	if _, err := config.Load(configFile(dir), nil); err != nil {
		return nil, err
	}
	days, err := calendar.Load(calendarDir(dir))
	if err != nil {
		return nil, err
	}
	var puzzles []Puzzle
	for _, day := range days.Days() {
		for _, deal := range day.Deals {
			puzzles = append(puzzles, Puzzle{
				Date:    day.Date.String(),
				Game:    "patience",
				Variant: deal.Preset.Variant.String(),
				Preset:  deal.Preset.Name,
				Seed:    strconv.FormatUint(deal.Seed, 10),
				Moves:   patience.FormatMoves(deal.Moves),

				Difficulty: new(deal.Rating.Difficulty()),
			})
		}
		if z := day.Puzzle; z != nil {
			puzzles = append(puzzles, Puzzle{
				Date: day.Date.String(), Game: "lines", Variant: z.Game.String(), Seed: strconv.FormatUint(z.Seed, 10),
				Moves: z.Game.FormatMoves(z.Setup), Solution: z.Game.FormatMoves(z.Solution), WinIn: z.N, Unique: &z.Unique,
			})
		}
	}
	return puzzles, nil
}
