package patience

import (
	"threebythree/generator/internal/kind"
	markup "threebythree/templates/patience"
	"threebythree/templates/words"
	"threebythree/verify/patience/explain"
)

func (d *Deal) Print(w *words.Catalogue) kind.Print {
	layout := explain.ControlsOf(d.Variant)
	task := w.Say("paper.cards.task", "goal", w.Say(layout.Goal, "divisor", layout.Divisor))
	key := w.Say("paper.cards.key")
	if d.Variant.Migrate {
		task, key = task+" "+w.Say("paper.cards.slides"), key+" "+w.Say("paper.cards.slides-key")
	}
	puzzle, answer := markup.OnPaper(w, task, d.Game(), d.Moves)
	return kind.Print{Task: task, Puzzle: puzzle, Answer: answer, Key: key, Tall: true}
}
