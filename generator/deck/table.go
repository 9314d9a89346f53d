package deck

import (
	"errors"
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// A Table is a game with real cards, as its player knows it. [TypedTable.Read] makes one from text.
type Table struct {
	Variant patience.Variant
	Grid    patience.Grid
	Card    patience.Card   // the face-up card, or NoCard
	Gone    []patience.Card // the cards that have been cleared, in any order
	// JustCleared says that the last move was a clear, after which the rule "full" allows another.
	JustCleared bool
}

// Game returns the position, or an error that says why no game can have come to it.
// The unseen cards lie in the order of a new pack, so only its View and its next turn mean anything.
func (t Table) Game() (patience.Game, error) {
	if err := t.checkPack(); err != nil {
		return patience.Game{}, err
	}
	cards := t.Unseen()
	if t.Card != patience.NoCard {
		cards = slices.Insert(cards, 0, t.Card)
	} else if len(cards) > 0 {
		return patience.Game{}, fact.Refuse("bad-table.no-card", "count", len(cards))
	}
	if err := checkGone(t.Gone, t.Variant.Divisor); err != nil {
		return patience.Game{}, err
	}
	game := patience.GameFrom(t.Variant, t.Grid, cards)
	if !t.JustCleared || game.MayClear() {
		return game, nil
	}
	if !t.ClearingIsInDoubt() {
		return patience.Game{}, fact.Refuse("bad-table.not-cleared")
	}
	game, _ = game.AsJustCleared()
	return game, nil
}

// ClearingIsInDoubt reports whether JustCleared decides if a clear is allowed now.
func (t Table) ClearingIsInDoubt() bool {
	_, possible := patience.GameFrom(t.Variant, t.Grid, nil).AsJustCleared()
	deckOut := t.Card == patience.NoCard && len(t.Unseen()) == 0
	return t.Variant.Full && possible && !deckOut && len(t.Gone) >= len(t.Grid)-t.Grid.Count()
}

// Play returns the table after a move. After a placement its Card is NoCard, until the player names the next.
func (t Table) Play(move patience.Move) (Table, error) {
	game, err := t.Game()
	if err == nil {
		game, err = game.Play(move)
	}
	if err != nil {
		return t, err
	}
	if _, placed := move.Square(); placed {
		t.Card, t.JustCleared = patience.NoCard, false
	} else if line, cleared := move.Line(); cleared {
		t.Gone, t.JustCleared = slices.Clone(t.Gone), t.Variant.Full
		for _, square := range line.Squares() {
			t.Gone = append(t.Gone, t.Grid[square])
		}
	}
	t.Grid = game.Grid()
	return t, nil
}

// Unseen returns the cards of the pack that the table does not name. A pack without jokers
// lacks one court card. They all count ten, so any that has not been seen can stand for it.
func (t Table) Unseen() []patience.Card {
	unseen := missing(t.named(), t.Variant.Jokers)
	for i, card := range slices.Backward(unseen) {
		if !t.Variant.Jokers && card.Rank() >= jack {
			return slices.Delete(unseen, i, i+1)
		}
	}
	return unseen
}

func (t Table) named() []patience.Card {
	all := slices.Concat(t.Grid[:], []patience.Card{t.Card}, t.Gone)
	return slices.DeleteFunc(all, func(card patience.Card) bool { return card == patience.NoCard })
}

// checkPack checks that the named cards can all come from the variant's pack.
func (t Table) checkPack() error {
	var seen [jokersSize + 1]bool
	courts := 0
	for _, card := range t.named() {
		switch {
		case int(card) >= len(seen) || seen[card]:
			return errors.New("a card is named twice, or is not in the pack")
		case card.IsJoker() && !t.Variant.Jokers:
			return fact.Refuse("bad-table.joker")
		case card.Rank() >= jack:
			courts++
		}
		seen[card] = true
	}
	if courts == suits*(ranks-jack+1) && !t.Variant.Jokers {
		return fact.Refuse("bad-table.all-courts")
	}
	return nil
}
