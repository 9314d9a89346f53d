// Package bot plays patience through a user's own program, which reads a view on
// each line of its input and answers with a move. docs/analysis/bots.md describes the protocol.
package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"threebythree/verify/input"
	"threebythree/verify/patience"
)

// maxSlides in a row end a game that would never end. Four reach any position,
// and a bot that picks its moves at random stays far below this.
const maxSlides = 100

// A turn is what a bot is told. It is made from the view and the legal moves, so it cannot hold the deck's order.
type turn struct {
	Variant  string         `json:"variant"`
	Divisor  int            `json:"divisor"`
	Grid     map[string]int `json:"grid"`
	Card     int            `json:"card"`
	Unseen   [10]uint8      `json:"unseen"`
	MayClear bool           `json:"may_clear"`
	Moves    []string       `json:"moves"`
}

func question(view patience.View, legal []patience.Move) []byte {
	t := turn{view.Variant.String(), view.Variant.Divisor, map[string]int{}, view.Card.Value(), view.Unseen,
		view.MayClear, strings.Fields(patience.FormatMoves(legal))}
	for square, card := range view.Grid {
		t.Grid[patience.Square(square).String()] = card.Value()
	}
	line, _ := json.Marshal(t) // strings and numbers always encode
	return append(line, '\n')
}

// Play has the bot play a game to its end, through the rules. After an error the bot is fit only to be closed.
func (b *Bot) Play(ctx context.Context, game patience.Game) (won bool, err error) {
	var moves []patience.Move
	for slides := 0; game.Result() == patience.Open; {
		asked := question(game.View(), game.Moves())
		move, err := b.move(ctx, asked)
		if err == nil {
			if game, err = game.Play(move); err != nil {
				err = fmt.Errorf("the bot played %s, which is illegal: %w", move, err)
			}
		}
		if slides++; move < patience.Up {
			slides = 0
		} else if err == nil && slides == maxSlides {
			err = fmt.Errorf("the bot made %d slides in a row; it must place a card or clear a line", maxSlides)
		}
		if err != nil {
			return false, failure(err, moves, asked)
		}
		moves = append(moves, move)
	}
	return game.Result() == patience.Won, nil
}

// failure adds what it takes to repeat a fault.
func failure(cause error, moves []patience.Move, asked []byte) error {
	earlier := ""
	if len(moves) > 0 {
		earlier = "\nits earlier moves: " + patience.FormatMoves(moves)
	}
	return fmt.Errorf("move %d: %w%s\nits last input: %s", len(moves)+1, cause, earlier, asked[:len(asked)-1])
}

const useStderr = "print anything but moves to standard error"

func (b *Bot) move(ctx context.Context, asked []byte) (patience.Move, error) {
	answer, err := b.ask(ctx, asked)
	if err != nil {
		return 0, err
	}
	// A bot that reads JSON may well answer in it.
	moves, err := patience.ParseMoves(strings.Trim(answer.line, `"`))
	switch {
	case err != nil || len(moves) != 1:
		return 0, fmt.Errorf("the bot printed %s, which is not one move; %s", input.Quote(answer.line), useStderr)
	case answer.extra != "":
		return 0, fmt.Errorf("the bot printed %s after its move %s, before it was asked again; %s",
			input.Quote(answer.extra), moves[0], useStderr)
	}
	return moves[0], nil
}
