package deck

import (
	"slices"
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
	"threebythree/verify/patience"
)

// A TypedTable is a [Table] as a person describes it. Cards are written as [Parse] takes them,
// and the word "none" stands for no cards.
type TypedTable struct {
	Grid string // nine cards or ".", from a3 in reading order
	Card string // "none" says that the deck is out
	Gone string
	// Unseen lists the face-down cards, which late in a game is shorter than Gone. With no
	// cards in Gone, all that are not named are then gone, as they are when the deck is out.
	Unseen      string
	JustCleared bool
}

// A claim is a card as typed, and where the card of the pack that it stands for belongs.
type claim struct {
	face
	spot fact.Fact // the part of the table, as messages name it
	to   *patience.Card
}

// Read gives each typed card a card of the pack to itself. It is [Table.Game] that checks the position.
func (typed TypedTable) Read(v patience.Variant) (Table, error) {
	t := Table{Variant: v, JustCleared: typed.JustCleared}
	claims, err := readGrid(typed.Grid, &t.Grid)
	if err != nil {
		return Table{}, err
	}
	var faceUp, unseen []patience.Card
	for _, part := range []struct {
		text  string
		spot  fact.Fact
		cards *[]patience.Card
	}{
		{typed.Card, fact.New("bad-table.at.card"), &faceUp},
		{typed.Gone, fact.New("bad-table.at.gone"), &t.Gone},
		{typed.Unseen, fact.New("bad-table.at.unseen"), &unseen},
	} {
		if isNone(part.text) {
			continue
		}
		cards, err := readCards(part.text, part.spot)
		if err != nil {
			return Table{}, err
		}
		*part.cards = make([]patience.Card, len(cards))
		for i, card := range cards {
			claims = append(claims, claim{card.face, part.spot, &(*part.cards)[i]})
		}
	}
	if len(faceUp) > 1 {
		return Table{}, fact.Refuse("bad-table.many-cards", "count", len(faceUp))
	}
	if err := settle(claims); err != nil {
		return Table{}, err
	}
	if len(faceUp) == 1 {
		t.Card = faceUp[0]
	}
	if len(unseen) > 0 || isNone(typed.Unseen) || isNone(typed.Card) && len(t.Gone) == 0 {
		return t.withUnseen(unseen)
	}
	return t, nil
}

func isNone(text string) bool { return input.Lower(input.Trim(text)) == "none" }

// withUnseen returns t with every card gone that is not in play.
func (t Table) withUnseen(unseen []patience.Card) (Table, error) {
	all := t
	all.Gone = slices.Concat(t.Gone, unseen)
	if err := all.checkPack(); err != nil {
		return Table{}, err
	}
	others := all.Unseen()
	if len(t.Gone) > 0 && len(others) > 0 {
		return Table{}, fact.Refuse("bad-table.unnamed", "cards", patience.FormatCards(others))
	}
	t.Gone = append(t.Gone, others...)
	return t, nil
}

// readCards also takes a slash between rows, or between the lines that were cleared.
func readCards(text string, at fact.Fact) ([]typedCard, error) {
	if len(text) > MaxBytes {
		return nil, fact.Refuse("bad-table.large", "place", at, "limit", MaxBytes>>10)
	}
	cards, err := scan(strings.ReplaceAll(text, "/", " "))
	if err != nil {
		word, _ := fact.Of(err).Get("typed").(string)
		return nil, fact.Refuse("bad-table.not-a-card", "typed", word, "place", at)
	}
	return cards, nil
}

// settle serves the cards that have a suit first. One without takes the first suit that is left.
func settle(claims []claim) error {
	var owner [jokersSize + 1]*claim
	for _, c := range claims {
		if c.copy == 0 {
			continue
		}
		card := c.card()
		if earlier := owner[card]; earlier != nil {
			return namedTwice(card, earlier.spot, c.spot)
		}
		*c.to, owner[card] = card, &c
	}
	for _, c := range claims {
		for f := (face{c.rank, 1}); *c.to == patience.NoCard; f.copy++ {
			if f.copy > f.copies() {
				return fact.Refuse("bad-table.extra", "rank", rankFact(c.rank), "place", c.spot, "count", f.copies())
			}
			if owner[f.card()] == nil {
				*c.to, owner[f.card()] = f.card(), &c
			}
		}
	}
	return nil
}

func namedTwice(card patience.Card, first, second fact.Fact) error {
	places := fact.And(first, second)
	if first.Key == second.Key && first.Get("square") == second.Get("square") {
		places = first
	}
	return fact.Refuse("bad-table.twice", "code", card.String(), "card", card.Fact(), "places", places)
}
