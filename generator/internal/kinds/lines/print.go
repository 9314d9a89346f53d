package lines

import (
	"cmp"
	"fmt"
	"strings"

	"threebythree/generator/internal/kind"
	markup "threebythree/templates/lines"
	"threebythree/templates/words"
	"threebythree/verify/lines/display"
)

// onPaper rewords the rules that speak of the screen.
var onPaper = map[string]string{
	"lines.rules.endless":    "paper.lines.rules.endless",
	"lines.rules.cylinder":   "paper.lines.rules.cylinder",
	"lines.rules.torus":      "paper.lines.rules.torus",
	"lines.rules.projective": "paper.lines.rules.projective",
}

func (z *Puzzle) Print(w *words.Catalogue) kind.Print {
	start := z.Start()
	task := w.Say("paper.lines.task", "game", display.Title(z.Game), "side", display.SideName(z.Game, start.Turn()),
		"count", z.N)
	for _, rule := range display.BriefFacts(start) {
		rule.Key = cmp.Or(onPaper[rule.Key], rule.Key)
		task += " " + w.Tell(rule)
	}
	var moves []string
	for i, m := range z.Solution {
		moves = append(moves, fmt.Sprintf("(%d)\u00a0%s", i+1, z.Game.MoveName(m)))
	}
	puzzle, answer := markup.OnPaper(w, task, start, z.Solution)
	return kind.Print{
		Task: task, Puzzle: puzzle, Answer: answer, Key: strings.Join(moves, " "),
		Rules: markup.PaperRules(z.Game), Legend: w.Say("paper.lines.legend"),
	}
}
