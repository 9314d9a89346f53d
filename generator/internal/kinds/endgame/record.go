package endgame

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"threebythree/generator/deck"
	"threebythree/generator/internal/kind"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
)

// A Puzzle is one day's endgame. Its Prove makes it a kind.Claim.
type Puzzle struct {
	endgame.Puzzle
	Seed uint64
	Own  bool // an editor composed it, so it has no seed, and its Deal is the position itself
}

var _ kind.Claim = (*Puzzle)(nil)

func (z *Puzzle) Identity() string {
	if z.Own {
		return kind.Digest("endgame", composition{z.Start()}.String())
	}
	return fmt.Sprint("the endgame of seed ", z.Seed)
}

// rules names the variant as briefly as it can.
func (z *Puzzle) rules() string { return cmp.Or(z.Deal.Variant().Preset(), z.Deal.Variant().String()) }

// Record keeps the play that leads to the position, so that reading it needs no search.
func (z *Puzzle) Record() kind.Record {
	if z.Own {
		grid, toCome := z.cards()
		packed := strings.NewReplacer(" ", ",").Replace
		fields := []string{ownField, "grid=" + packed(grid), "deck=" + packed(toCome)}
		return kind.Record{Rules: z.rules(), Fields: fields, Body: patience.FormatMoves(z.Solution)}
	}
	return kind.Record{
		Rules:  z.rules(),
		Fields: []string{fmt.Sprint("seed=", z.Seed), fmt.Sprint("cards=", z.Start().Left())},
		Body:   patience.FormatMoves(z.Setup) + " | " + patience.FormatMoves(z.Solution),
	}
}

const ownField = "seed=" + kind.OwnSeed

func readOwn(r kind.Record) (kind.Puzzle, error) {
	values, err := r.Values("seed", "grid", "deck")
	if err != nil {
		return nil, err
	}
	variant, err := patience.ParseVariant(r.Rules)
	if err != nil {
		return nil, err
	}
	z, spaced := &Puzzle{Own: true}, strings.NewReplacer(",", " ").Replace
	if z.Deal, err = parsePosition(variant, spaced(values[1]), spaced(values[2])); err != nil {
		return nil, err
	}
	if z.Solution, err = patience.ParseMoves(r.Body); err != nil {
		return nil, err
	}
	if err := z.CheckSolution(); err != nil {
		return nil, fmt.Errorf("its solution fails the check: %w", err)
	}
	return z, nil
}

func read(r kind.Record) (kind.Puzzle, error) {
	if slices.Contains(r.Fields, ownField) {
		return readOwn(r)
	}
	values, err := r.Values("seed", "cards")
	if err != nil {
		return nil, err
	}
	z := new(Puzzle)
	setup, solution, _ := strings.Cut(r.Body, "|")
	variant, errVariant := patience.ParseVariant(r.Rules)
	cards, errCards := endgame.ParseCards(values[1])
	var errs [3]error
	z.Seed, errs[0] = input.Seed(values[0])
	z.Setup, errs[1] = patience.ParseMoves(setup)
	z.Solution, errs[2] = patience.ParseMoves(solution)
	if err := errors.Join(errVariant, errCards, errors.Join(errs[:]...)); err != nil {
		return nil, err
	}
	z.Deal = deck.Game(z.Seed, variant)
	if err := z.CheckSolution(); err != nil {
		return nil, fmt.Errorf("its solution fails the check: %w", err)
	}
	if left := z.Start().Left(); left != cards {
		return nil, fmt.Errorf("it says cards=%d, but its moves leave %d to come", cards, left)
	}
	return z, nil
}

// seed returns "" for a puzzle that has none.
func (z *Puzzle) seed() string {
	if z.Own {
		return ""
	}
	return fmt.Sprint(z.Seed)
}

// cards writes out the grid, from a3 in reading order, and the cards to come.
func (z *Puzzle) cards() (grid, toCome string) {
	start := z.Start()
	return endgame.FormatGrid(start.Grid()), patience.FormatCards(start.Deck())
}

func (z *Puzzle) Summary() kind.Summary {
	grid, toCome := z.cards()
	return kind.Summary{
		Rules: z.Deal.Variant().String(), Seed: z.seed(), Position: grid + " " + toCome,
		Solution: patience.FormatMoves(z.Solution), Difficulty: fmt.Sprint(z.Start().Left(), " cards to come"),
	}
}

func (z *Puzzle) Listing() kind.Keys {
	grid, toCome := z.cards()
	return kind.Keys{
		"variant": z.Deal.Variant().String(), "seed": z.seed(), "moves": patience.FormatMoves(z.Setup),
		"grid": grid, "deck": toCome, "solution": patience.FormatMoves(z.Solution),
	}
}
