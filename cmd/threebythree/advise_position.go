package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
)

// A position is what advise was asked about.
type position struct {
	game    patience.Game
	label   string
	assumed []string // what the flags left open, and how it was taken
}

// positionFlags name a position: a deal and moves, or a real table.
type positionFlags struct {
	variant *variantFlag
	moves   string
	table   deck.TypedTable
}

var tableFlags = []string{"grid", "card", "gone", "unseen", "just-cleared"}

func addPositionFlags(cmd *cobra.Command) *positionFlags {
	addDeckFlag(cmd, `one seed, --grid "..."`)
	f, flags := &positionFlags{variant: addVariantFlag(cmd, false)}, cmd.Flags()
	flags.StringVar(&f.moves, "moves", "", "the `MOVES` played so far in the deal")
	flags.StringVar(&f.table.Grid, "grid", "", "a real table's `GRID`: nine cards or ., from a3 in reading order")
	flags.StringVar(&f.table.Card, "card", "", "its face-up `CARD`, or none if the deck is out")
	flags.StringVar(&f.table.Gone, "gone", "", "the `CARDS` cleared so far (default none)")
	flags.StringVar(&f.table.Unseen, "unseen", "", "the face-down `CARDS`, in any order, instead of --gone")
	flags.BoolVar(&f.table.JustCleared, "just-cleared", false,
		"the last move was a clear, so a variant with full allows another")
	for _, name := range []string{"moves", "grid", "card", "gone", "unseen"} {
		completeFlag(cmd, name, nil)
	}
	checkDeal := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case !slices.ContainsFunc(tableFlags, flags.Changed):
			return checkDeal(cmd, args)
		case len(args) > 0 || flags.Changed("deck") || flags.Changed("moves"):
			return usageError(cmd, "give either a deal with --moves, or a real table with --grid and --card, "+
				"not both; put quotes around a list of cards")
		case !flags.Changed("grid"):
			return usageError(cmd, `a real table needs --grid, as in --grid "5S 2H . . 9D . . . ."`)
		}
		return nil
	}
	return f
}

func (f *positionFlags) read(cmd *cobra.Command, args []string) (position, error) {
	if cmd.Flags().Changed("grid") {
		return f.readTable(cmd)
	}
	moves, err := patience.ParseMoves(f.moves)
	if err != nil {
		return position{}, err
	}
	deals, err := readDeals(cmd, args, f.variant)
	if err != nil {
		return position{}, err
	}
	if deals.first != deals.last {
		return position{}, usageError(cmd, "advise takes one seed, not a range")
	}
	v := deals.variants[0]
	game, err := deals.game(deals.first, v).Replay(moves)
	return position{
		game: game, label: fmt.Sprintf("%s, %s, move %d", deals.label(deals.first), variantLabel(v), len(moves)+1),
	}, err
}

func (f *positionFlags) readTable(cmd *cobra.Command) (position, error) {
	variants, err := f.variant.variants()
	if err != nil {
		return position{}, err
	}
	if cmd.Flags().Changed("unseen") {
		f.table.Unseen = cmp.Or(f.table.Unseen, "none")
	}
	table, err := f.table.Read(variants[0])
	if err != nil {
		return position{}, err
	}
	game, err := table.Game()
	switch {
	case err != nil && f.table.Card == "" && len(table.Unseen()) > 0:
		return position{}, fmt.Errorf("%w\nName it with --card, or write --card none if the deck is out", err)
	case err != nil && len(table.Gone) > 0 && f.table.Gone == "":
		return position{}, fmt.Errorf("%w\nEvery card that is not named was taken to be gone, so check those that are",
			err)
	case err != nil:
		return position{}, err
	}
	at := position{game: game, label: "a real table, " + variantLabel(table.Variant)}
	if len(table.Gone) == 0 {
		at.assumed = append(at.assumed,
			"This assumes that no card has been cleared yet. If some have, list them with --gone.")
	}
	waits := func(line patience.Line) bool { return explain.LineState(game, line) == "waiting" }
	if table.ClearingIsInDoubt() && slices.ContainsFunc(table.Variant.Lines(), waits) {
		at.assumed = append(at.assumed, "This assumes that the last move placed a card, so clears must wait. "+
			"If it was a clear, add --just-cleared.")
	}
	return at, nil
}
