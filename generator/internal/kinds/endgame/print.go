package endgame

import (
	"threebythree/generator/internal/kind"
	markup "threebythree/templates/patience"
	"threebythree/templates/words"
	"threebythree/verify/patience/explain"
)

func (z *Puzzle) Print(w *words.Catalogue) kind.Print {
	layout := explain.ControlsOf(z.Start().Variant())
	goal := w.Say(layout.Goal, "divisor", layout.Divisor)
	task := w.Say("endgame.goal", "goal", goal)
	puzzle, answer := markup.OnPaper(w, w.Say("paper.cards.task", "goal", task), z.Start(), z.Solution)
	return kind.Print{
		Task: task, Puzzle: puzzle, Answer: answer,
		Rules: markup.PaperRules("placing", z.Start().Variant()), Legend: markup.PaperLegend(w),
	}
}
