package move

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"threebythree/generator/deck"
	"threebythree/generator/internal/kind"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
	"threebythree/verify/patience/explain"
)

// Record writes the play so far, and then each legal move with its chance, as in "a1 b2 | c3=9231 a2=8410".
func (z *Puzzle) Record() kind.Record {
	body := patience.FormatMoves(z.moves) + " |"
	for _, r := range z.rated {
		body += fmt.Sprintf(" %s=%d", r.move, r.chance)
	}
	return kind.Record{Rules: z.rules(), Fields: []string{fmt.Sprint("seed=", z.seed)}, Body: body}
}

func (z *Puzzle) rules() string { return cmp.Or(z.game.Variant().Preset(), z.game.Variant().String()) }

func read(r kind.Record) (kind.Exercise, error) {
	values, err := r.Values("seed")
	if err != nil {
		return nil, err
	}
	played, chances, _ := strings.Cut(r.Body, "|")
	variant, errVariant := patience.ParseVariant(r.Rules)
	seed, errSeed := input.Seed(values[0])
	moves, errMoves := patience.ParseMoves(played)
	if err := errors.Join(errVariant, errSeed, errMoves); err != nil {
		return nil, err
	}
	z := &Puzzle{seed: seed, moves: moves}
	if z.game, err = deck.Game(seed, variant).Replay(moves); err != nil {
		return nil, err
	}
	if z.game.Result() != patience.Open {
		return nil, errors.New("the game is over")
	}
	z.usual = outsPlayer(z.game.View())
	highest := certain
	for pair := range strings.FieldsSeq(chances) {
		name, number, _ := strings.Cut(pair, "=")
		move, _ := patience.ParseMoves(name)
		chance, err := strconv.Atoi(number)
		if len(move) != 1 || err != nil || chance < 0 || chance > highest {
			return nil, fmt.Errorf("expected MOVE=CHANCE, best first, in place of %.20q", pair)
		}
		z.rated, highest = append(z.rated, rated{move[0], chance}), chance
	}
	return z, z.check()
}

func (z *Puzzle) Summary() kind.Summary {
	return kind.Summary{
		Rules: z.game.Variant().String(), Seed: fmt.Sprint(z.seed),
		Position: endgame.FormatGrid(z.game.Grid()) + " " + z.game.Card().String(),
		Solution: patience.FormatMoves(z.best()), Difficulty: fmt.Sprint(z.game.Left(), " cards to come"),
	}
}

func (z *Puzzle) Listing() kind.Keys {
	var best []string
	for _, move := range z.best() {
		best = append(best, move.String())
	}
	chances := map[string]float64{}
	for _, r := range z.rated {
		chances[r.move.String()] = share(r.chance)
	}
	return kind.Keys{
		"variant": z.game.Variant().String(), "seed": fmt.Sprint(z.seed), "moves": patience.FormatMoves(z.moves),
		"grid": endgame.FormatGrid(z.game.Grid()), "card": z.game.Card().String(), "usual": z.usual.String(),
		"best": best, "chance": share(z.rated[0].chance), "chances": chances,
	}
}

func (z *Puzzle) Served() (kind.Keys, string) {
	keys := z.Listing()
	keys["squares"], keys["unseen"] = endgame.FormatSquares(z.game.Grid()), z.game.View().Unseen
	return keys, z.rules()
}

func (z *Puzzle) Common() kind.Keys { return kind.Keys{"layout": explain.ControlsOf(z.game.Variant())} }
