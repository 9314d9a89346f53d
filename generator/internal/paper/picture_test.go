package paper

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"

	linesmarkup "threebythree/templates/lines"
	cardmarkup "threebythree/templates/patience"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/lines"
	"threebythree/verify/patience"
)

func TestNoTextIsUnderSixPoints(t *testing.T) {
	w, diagrams := wordstest.English(), map[string]string{}
	for _, name := range []string{
		"tictactoe", "gomoku19", "qubic", "3x3x3x3-k3", "4x4x4x4-k4", "6x6x6x6-k6", "3x3x3x3x3x3-k3", "20x8x8-k5",
	} {
		g, err := lines.ParseGame(name)
		if err != nil {
			t.Fatal(err)
		}
		diagrams[name], _ = linesmarkup.OnPaper(w, "", g.Start(), nil)
	}
	jokers := patience.Variant{Divisor: 5, Jokers: true}
	deal := patience.NewGame(jokers, patience.Pack(true))
	diagrams["a deal with jokers"], _ = cardmarkup.OnPaper(w, "", deal, nil)

	for name, svg := range diagrams {
		p, err := fit(svg)
		if err != nil {
			t.Fatal(err)
		}
		var width, height float64
		fmt.Sscanf(regexp.MustCompile(`viewBox="[^"]*`).FindString(svg), `viewBox="0 0 %g %g`, &width, &height)
		millimetres := min((pageWidth/float64(p.Across)-gutter)/width, p.Height/height)
		for _, match := range regexp.MustCompile(`font-size="([^"]*)"`).FindAllStringSubmatch(svg, -1) {
			size, _ := strconv.ParseFloat(match[1], 64)
			if points := size * millimetres * 72 / 25.4; points < 6 {
				t.Errorf("%s has text of %.1f pt", name, points)
				break
			}
		}
	}
}
