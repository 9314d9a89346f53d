package endgame

import (
	"cmp"
	"fmt"
	"slices"

	"threebythree/generator/deck"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
)

// cardsByWeekday makes the puzzles grow from Monday to Sunday.
var cardsByWeekday = [7]int{4, 5, 5, 6, 6, 7, 8}

// maxCandidates is how many seeds are tried for one endgame before giving up.
const maxCandidates = 400

type picker struct {
	variant patience.Variant
	place   source.Place
	cards   []int // to come: one number, or seven with Monday first; nil for the usual week
}

// week returns how many cards are to come on each weekday.
func (p *picker) week() [7]int {
	if p.cards == nil {
		return cardsByWeekday
	}
	return [7]int(slices.Repeat(p.cards, 7/len(p.cards)))
}

// Settings leaves the usual week unsaid, as the ledgers of stored sites do.
func (p *picker) Settings() string {
	if p.week() == cardsByWeekday {
		return p.variant.String()
	}
	return fmt.Sprint(p.variant, " ", p.week())
}

func (p *picker) Due(date.Date) bool { return true }

func (p *picker) Wants(on date.Date) (rules, field string) {
	return cmp.Or(p.variant.Preset(), p.variant.String()), fmt.Sprint("cards=", p.week()[on.Weekday()])
}

func (p *picker) Pick(draw kind.Draw) (kind.Puzzle, error) {
	nextSeed, cards := draw.Seeds(), p.week()[draw.Date.Weekday()]
	for range maxCandidates {
		seed := nextSeed()
		made, err := endgame.Try(deck.Game(seed, p.variant), cards)
		if z := (&Puzzle{Puzzle: made, Seed: seed}); err == nil && !draw.Taken(z) {
			return z, nil
		}
	}
	return nil, p.place.Errorf("endgame: for %s: none of %d deals gave an endgame of %d cards in %s; "+
		"choose another variant, such as tens", draw.Date, maxCandidates, cards, p.variant)
}

func (p *picker) Pin(on date.Date, seed uint64) (kind.Puzzle, error) {
	cards := p.week()[on.Weekday()]
	made, err := endgame.Make(deck.Game(seed, p.variant), cards)
	if err != nil {
		return nil, fmt.Errorf("seed %d has no endgame with a %s's %d cards; "+
			"find one with \"threebythree endgame %[1]d --variant %[4]s --cards %[3]d\"",
			seed, on.Time().Weekday(), cards, p.variant)
	}
	return &Puzzle{Puzzle: made, Seed: seed}, nil
}
