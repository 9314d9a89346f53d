package move

import (
	"threebythree/generator/internal/kind"
	markup "threebythree/templates/patience"
	"threebythree/templates/words"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
)

func (z *Puzzle) Print(w *words.Catalogue) kind.Print {
	layout := explain.ControlsOf(z.game.Variant())
	task := w.Say(layout.Goal, "divisor", layout.Divisor)
	var unseen, best []any
	for i, count := range z.game.View().Unseen {
		if count > 0 {
			unseen = append(unseen, fact.New("paper.move.cards", "count", int(count), "value", i+1))
		}
	}
	for _, move := range z.best() {
		best = append(best, moveFact(move))
	}
	percent := func(move patience.Move) fact.Fact {
		return fact.New("number.percent", "value", w.Number(100*share(z.rated[0].chance-z.cost(move)), 1))
	}
	shown := patience.GameFrom(z.game.Variant(), z.game.Grid(), []patience.Card{z.game.Card()})
	puzzle, answer := markup.OnPaper(w, w.Say("paper.move.task", "goal", task), shown, z.best()[:1])
	return kind.Print{
		Task: task, Given: w.Say("paper.move.unseen", "cards", fact.List(unseen...)), Puzzle: puzzle, Answer: answer,
		Key: w.Say("paper.move.key", "moves", fact.Or(best...), "chance", percent(z.rated[0].move),
			"usual", moveFact(z.usual), "worse", percent(z.usual)),
		Rules: markup.PaperRules("best-move", z.game.Variant()), Legend: w.Say("paper.cards.squares"),
	}
}

func moveFact(move patience.Move) any {
	if line, clears := move.Line(); clears {
		return fact.New("paper.move.clear", "line", line.Fact())
	}
	return move.String()
}
