package patience

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"threebythree/generator/deck"
	"threebythree/generator/internal/kind"
	"threebythree/verify/input"
	"threebythree/verify/patience"
)

// A Deal is one game of patience, with a win.
type Deal struct {
	Variant patience.Variant
	Seed    uint64
	Moves   []patience.Move // the coach's win, which the checker has replayed
	Rating  Rating

	Screening *Screening // nil if only one fair win was asked of it, as of a pin
}

// A Screening says what a deal was picked by.
type Screening struct {
	Target int // the casual player's rate, in percent
	Streak int // how many tries in a row sound play had to win
}

// A Rating says how often a simulated, human-like player won a deal.
type Rating struct{ Wins, Tries int }

// Difficulty is the percentage of tries that were lost.
func (r Rating) Difficulty() float64 { return float64(100*(r.Tries-r.Wins)) / float64(r.Tries) }

// Tally makes a deal a kind.Tried.
func (d *Deal) Tally() (wins, tries int) { return d.Rating.Wins, d.Rating.Tries }

// Game returns the deal's opening position.
func (d *Deal) Game() patience.Game { return deck.Game(d.Seed, d.Variant) }

// Identity leaves the variant out, since a seed deals the same cards in most of them.
func (d *Deal) Identity() string { return fmt.Sprint("seed ", d.Seed) }

func (d *Deal) Record() kind.Record {
	r := kind.Record{
		Rules:  cmp.Or(d.Variant.Preset(), d.Variant.String()),
		Fields: []string{fmt.Sprint("seed=", d.Seed), fmt.Sprintf("wins=%d/%d", d.Rating.Wins, d.Rating.Tries)},
		Body:   patience.FormatMoves(d.Moves),
	}
	if s := d.Screening; s != nil {
		r.Fields = append(r.Fields, fmt.Sprint("target=", s.Target), fmt.Sprint("streak=", s.Streak))
	}
	return r
}

func read(r kind.Record) (kind.Puzzle, error) {
	keys := []string{"seed", "wins"}
	screened := len(r.Fields) > len(keys)
	if screened {
		keys = append(keys, "target", "streak")
	}
	values, err := r.Values(keys...)
	if err != nil {
		return nil, err
	}
	deal := new(Deal)
	if deal.Variant, err = patience.ParseVariant(r.Rules); err != nil {
		return nil, err
	}
	if deal.Seed, err = input.Seed(values[0]); err != nil {
		return nil, err
	}
	if deal.Rating, err = parseRating(values[1]); err != nil {
		return nil, err
	}
	if screened {
		if deal.Screening, err = parseScreening(values[2], values[3]); err != nil {
			return nil, err
		}
	}
	if deal.Moves, err = patience.ParseMoves(r.Body); err != nil {
		return nil, err
	}
	if err := deal.Game().CheckWin(deal.Moves); err != nil {
		return nil, fmt.Errorf("its solution fails the check: %w", err)
	}
	return deal, nil
}

func parseRating(text string) (Rating, error) {
	before, after, _ := strings.Cut(text, "/")
	wins, errWins := strconv.ParseUint(before, 10, 24)
	tries, errTries := strconv.ParseUint(after, 10, 24)
	if errWins != nil || errTries != nil || tries == 0 || wins > tries {
		return Rating{}, fmt.Errorf("%.40q is not a rating, such as 310/500", text)
	}
	return Rating{int(wins), int(tries)}, nil
}

func parseScreening(target, streak string) (*Screening, error) {
	percent, err := parsePercent(target)
	if err != nil {
		return nil, fmt.Errorf("target: %w", err)
	}
	tries, err := strconv.ParseUint(streak, 10, 8)
	if err != nil {
		return nil, fmt.Errorf("streak: %.40q is not a number of tries, such as 12", streak)
	}
	return &Screening{percent, int(tries)}, nil
}

// streak returns how many tries in a row sound play won before the deal was picked, or 0.
func (d *Deal) streak() int {
	if d.Screening == nil {
		return 0
	}
	return d.Screening.Streak
}

func (d *Deal) Summary() kind.Summary {
	return kind.Summary{
		Rules: d.Variant.String(), Seed: fmt.Sprint(d.Seed), Solution: patience.FormatMoves(d.Moves),
		Difficulty: fmt.Sprintf("%.1f%% of tries lost", d.Rating.Difficulty()),
	}
}

func (d *Deal) Listing() kind.Keys {
	s := d.Summary()
	keys := kind.Keys{"variant": s.Rules, "seed": s.Seed, "moves": s.Solution, "difficulty": d.Rating.Difficulty()}
	keys.AddIfSet("preset", d.Variant.Preset())
	return keys
}
