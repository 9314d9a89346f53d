package patience

import (
	"threebythree/generator/internal/kind"
	markup "threebythree/templates/patience"
	"threebythree/templates/words"
	"threebythree/verify/patience/explain"
)

func (d *Deal) Print(w *words.Catalogue) kind.Print {
	layout := explain.ControlsOf(d.Variant)
	task, key := w.Say(layout.Goal, "divisor", layout.Divisor), ""
	if d.Variant.Migrate {
		task, key = task+" "+w.Say("paper.cards.slides"), w.Say("paper.cards.slides-key")
	}
	puzzle, answer := markup.OnPaper(w, w.Say("paper.cards.task", "goal", task), d.Game(), d.Moves)
	return kind.Print{
		Task: task, Puzzle: puzzle, Answer: answer, Key: key,
		Rules: markup.PaperRules("placing", d.Variant), Legend: markup.PaperLegend(w),
	}
}
