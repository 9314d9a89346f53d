package endgame

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"threebythree/generator/deck"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
	"threebythree/verify/patience/players"
)

var pinKeys = []string{"grid", "deck"}

// A composition is an editor's grid and cards to come.
type composition struct{ start patience.Game }

func (p *picker) Compose(_ date.Date, pin source.Value, readers map[string]source.Reader) (kind.Composition, error) {
	var grid, cards string
	readers["grid"], readers["deck"] = source.Text(&grid), source.Text(&cards)
	if err := pin.Fields(readers); err != nil {
		return nil, err
	}
	if grid == "" || cards == "" {
		return nil, pin.Errorf("an endgame needs \"grid\", nine cards or dots from a3 to c1, and \"deck\", " +
			"the cards to come")
	}
	grid, err := joinRows(grid)
	if err != nil {
		return nil, pin.Errorf("%w", err)
	}
	start, err := parsePosition(p.variant, grid, cards)
	if err != nil {
		return nil, pin.Errorf("%w", err)
	}
	return composition{start}, nil
}

// joinRows checks a grid that is typed in rows, where a card too many in one would shift all the rest.
func joinRows(grid string) (string, error) {
	rows := strings.FieldsFunc(grid, func(r rune) bool { return strings.ContainsRune("\n/|", r) })
	// Commas and semicolons may also stand between single cards.
	for _, mark := range []string{";", ","} {
		if len(rows) == 1 && strings.Count(strings.Trim(grid, mark), mark) == 2 {
			rows = strings.Split(strings.Trim(grid, mark), mark)
		}
	}
	rows = slices.DeleteFunc(rows, func(row string) bool { return strings.TrimSpace(row) == "" })
	for i, row := range rows {
		if squares := len(slices.Collect(input.Fields(row))); len(rows) > 1 && squares != 3 {
			return "", fmt.Errorf("each row of the grid needs three cards or dots, and row %d has %d", i+1, squares)
		}
	}
	return strings.Join(rows, " "), nil
}

// parsePosition reads a grid in reading order and the cards to come, all from one pack.
func parsePosition(v patience.Variant, grid, cards string) (patience.Game, error) {
	game, err := deck.ParseGame(v.String(), grid, cards)
	if err != nil {
		return game, err
	}
	if _, err := endgame.ParseCards(fmt.Sprint(game.Left())); err != nil {
		return game, err
	}
	rows, pack := game.Grid(), deck.Game(0, v).Deck()
	all := slices.Concat(rows[:], game.Deck())
	for i, card := range all {
		switch {
		case card == patience.NoCard:
		case !slices.Contains(pack, card):
			return game, fmt.Errorf("%s is not in the pack of %s", card, v)
		case slices.Contains(all[:i], card):
			return game, fmt.Errorf("%s stands twice; change the suit of one", card)
		}
	}
	return patience.GameFrom(v, patience.Grid(slices.Concat(rows[6:], rows[3:6], rows[:3])), game.Deck()), nil
}

func (c composition) String() string {
	return fmt.Sprint(c.start.Variant(), " ", endgame.FormatGrid(c.start.Grid()),
		" | ", patience.FormatCards(c.start.Deck()))
}

func (c composition) Is(stored kind.Puzzle) bool {
	z, ok := stored.(*Puzzle)
	return ok && composition{z.Start()}.String() == c.String()
}

func (c composition) Solve() (kind.Puzzle, error) {
	z := endgame.Puzzle{Deal: c.start, Solution: endgame.Solve(c.start)}
	if z.Solution == nil {
		return nil, errors.New("no play wins this endgame")
	}
	if err := z.CheckSolution(); err != nil {
		return nil, err
	}
	if err := z.Prove(); err != nil {
		err = fmt.Errorf("it is won by %s, but %w", patience.FormatMoves(z.Solution), err)
		if _, won := players.Play(c.start, players.New("outs")); won {
			return nil, fmt.Errorf("%w; an endgame needs one solution, "+
				"which play that ignores the cards to come misses", err)
		}
		return nil, fmt.Errorf("%w; an endgame may have no second solution", err)
	}
	return &Puzzle{Puzzle: z, Own: true}, nil
}
