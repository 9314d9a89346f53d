package patience

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"threebythree/generator/deck"
	"threebythree/generator/internal/figures"
	"threebythree/generator/internal/source"
	"threebythree/templates"
	markup "threebythree/templates/patience"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/players"
)

// A blockSpec is a position, replay or exercise as its author wrote it.
type blockSpec struct {
	variant                patience.Variant
	seed, grid, card, deck source.Later
	from, moves, answer    source.Later
	mark                   source.Later
}

func drawBlock(fence string, block source.Value, page templates.Page) (templ.Component, error) {
	diagram, err := readBlock(fence, block, page)
	if err != nil {
		return nil, err
	}
	return markup.Figure(page, diagram), nil
}

func readBlock(fence string, block source.Value, page templates.Page) (markup.Diagram, error) {
	spec := blockSpec{variant: patience.Variant{Divisor: 5, Diag: true}}
	diagram := markup.Diagram{Kind: fence}
	readers := map[string]source.Reader{
		"variant": source.Parsed(&spec.variant, patience.ParseVariant),
		"caption": figures.Text(page.Words(), &diagram.Caption),
		"seed":    spec.seed.Read, "grid": spec.grid.Read, "card": spec.card.Read, "deck": spec.deck.Read,
		"from": spec.from.Read,
	}
	switch fence {
	case "position":
		readers["moves"], readers["mark"] = spec.moves.Read, spec.mark.Read
	case "replay":
		readers["moves"] = spec.moves.Read
	case "exercise":
		readers["answer"], readers["why"] = spec.answer.Read, figures.Text(page.Words(), &diagram.Why)
	}
	if err := block.Fields(readers); err != nil {
		return diagram, err
	}
	game, err := spec.opening(block)
	if err != nil {
		return diagram, err
	}
	if diagram.Game, _, err = playField(game, spec.from); err != nil {
		return diagram, err
	}
	diagram.ShowDeck = !spec.card.Given() && (spec.seed.Given() || spec.deck.Given())
	switch fence {
	case "position":
		if diagram.Game, _, err = playField(diagram.Game, spec.moves); err == nil {
			diagram.Moves, err = parseField(spec.mark)
		}
	case "replay":
		if _, diagram.Moves, err = playField(diagram.Game, spec.moves); err == nil && len(diagram.Moves) == 0 {
			err = block.Errorf("a replay needs \"moves:\", with a list of moves or a player's name, such as coach")
		} else if err == nil && spec.card.Given() {
			err = spec.card.Errorf("a replay needs the cards in order; give \"deck:\" or \"seed:\"")
		}
	case "exercise":
		diagram.Moves, err = spec.answers(block, diagram.Game)
		if strings.EqualFold(spec.answer.Text, "outs") {
			diagram.Also = finishing(diagram.Game, diagram.Moves)
		}
	}
	return diagram, err
}

// opening deals the seed, or lays out the grid and cards that were typed.
func (s blockSpec) opening(block source.Value) (patience.Game, error) {
	if s.seed.Given() {
		seed, err := input.Seed(s.seed.Text)
		if err != nil {
			return patience.Game{}, s.seed.Errorf("%w", err)
		}
		if s.grid.Given() || s.card.Given() || s.deck.Given() {
			return patience.Game{}, s.seed.Errorf("a seed already fixes the cards; " +
				"remove it, or remove grid, card and deck")
		}
		return deck.Game(seed, s.variant), nil
	}
	if s.card.Given() && s.deck.Given() || !s.grid.Given() && !s.card.Given() && !s.deck.Given() {
		return patience.Game{}, block.Errorf("give a seed, or a grid with either the face-up card or the deck")
	}
	var used []patience.Card
	squares, err := readCards(s.grid, &used)
	if err != nil {
		return patience.Game{}, err
	}
	var grid patience.Grid
	if s.grid.Given() && len(squares) != len(grid) {
		return patience.Game{}, s.grid.Errorf("found %d squares; "+
			"write three rows of three, top row first, with . for an empty square", len(squares))
	}
	if err := deck.CheckRows(s.grid.Text); err != nil {
		return patience.Game{}, s.grid.Errorf("%w", err)
	}
	for i, card := range squares {
		grid[(2-i/3)*3+i%3] = card
	}
	typed := s.deck
	if s.card.Given() {
		typed = s.card
	}
	cards, err := readCards(typed, &used)
	if err == nil && (slices.Contains(cards, patience.NoCard) || s.card.Given() && len(cards) != 1) {
		err = typed.Errorf("expected one card after \"card:\", or cards with no gaps after \"deck:\"")
	}
	if s.card.Given() { // the rest of the pack lies face down
		inUse := func(c patience.Card) bool { return slices.Contains(used, c) }
		cards = append(cards, slices.DeleteFunc(patience.Pack(s.variant.Jokers), inUse)...)
	}
	return patience.GameFrom(s.variant, grid, cards), err
}

// readCards reads cards and dots, and refuses a card that is already in use.
func readCards(f source.Later, used *[]patience.Card) (cards []patience.Card, err error) {
	for word := range input.Fields(strings.ReplaceAll(f.Text, "/", " ")) {
		card := patience.NoCard
		if word != "." {
			if card, err = deck.ParseCard(word); err != nil {
				return nil, f.Errorf("%w", err)
			}
			if slices.Contains(*used, card) {
				return nil, f.Errorf("the %s appears twice; change one of them", card.Name())
			}
			*used = append(*used, card)
		}
		cards = append(cards, card)
	}
	return cards, nil
}

func parseField(f source.Later) ([]patience.Move, error) {
	moves, err := patience.ParseMoves(f.Text)
	if err != nil {
		return nil, f.Errorf("%w", err)
	}
	return moves, nil
}

// playField plays a list of moves, or has the player that it names finish the game.
func playField(game patience.Game, f source.Later) (end patience.Game, moves []patience.Move, err error) {
	if player := players.New(strings.ToLower(f.Text)); player != nil {
		moves, _ = players.Play(game, player)
	} else if moves, err = parseField(f); err != nil {
		return game, nil, err
	}
	if end, err = game.Replay(moves); err != nil {
		err = f.Errorf("%w; %s", err, legalMoves(end))
	}
	return end, moves, err
}

func legalMoves(game patience.Game) string {
	if game.Result() != patience.Open {
		return "end the list there, as the game is over"
	}
	return "the legal moves there are " + patience.FormatMoves(game.Moves())
}

// answers returns the moves that an exercise accepts: those listed, or those
// that the word "outs" or "coach" works out.
func (s blockSpec) answers(block source.Value, game patience.Game) ([]patience.Move, error) {
	if !s.answer.Given() || game.Result() != patience.Open {
		return nil, block.Errorf("an exercise needs an open game, and \"answer:\" with the right moves, " +
			"or the word outs or coach")
	}
	switch strings.ToLower(s.answer.Text) {
	case "outs":
		return mostOuts(game), nil
	case "coach":
		const tooCloseToCall = 0.002
		var moves []patience.Move
		advice := new(coach.Coach).Advise(game.View())
		for _, each := range advice {
			if each.Chance >= advice[0].Chance-tooCloseToCall {
				moves = append(moves, each.Move)
			}
		}
		return moves, nil
	}
	moves, err := parseField(s.answer)
	for _, move := range moves {
		if _, err := game.Play(move); err != nil {
			return nil, s.answer.Errorf("%s: %w; %s", move, err, legalMoves(game))
		}
	}
	return moves, err
}

func mostOuts(game patience.Game) (best []patience.Move) {
	most := -1
	for _, move := range game.Moves() {
		after, _ := game.Play(move)
		if outs, _ := explain.Outs(after); outs > most {
			best, most = []patience.Move{move}, outs
		} else if outs == most {
			best = append(best, move)
		}
	}
	return best
}

// finishing returns the other moves that complete or clear a line. The rule of
// outs puts those first, so an exercise in outs never marks one wrong.
func finishing(game patience.Game, accepted []patience.Move) (moves []patience.Move) {
	for _, move := range game.Moves() {
		after, _ := game.Play(move)
		_, places := move.Square()
		_, clears := move.Line()
		completes := places && slices.ContainsFunc(game.Variant().Lines(), func(line patience.Line) bool {
			return explain.Complete(after, line) && !explain.Complete(game, line)
		})
		if (clears || completes) && !slices.Contains(accepted, move) {
			moves = append(moves, move)
		}
	}
	return moves
}
