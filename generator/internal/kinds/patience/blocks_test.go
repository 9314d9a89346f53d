package patience

import (
	"strings"
	"testing"

	"threebythree/generator/internal/source"
	"threebythree/verify/patience"
)

func TestADiagramsRowsMustBeThreeSquaresEach(t *testing.T) {
	for grid, want := range map[string]string{
		"|\n  . . .\n  6S .\n  . 4C 9D .": `but "6S ." has 2`,
		". . / . 6S . . / 4C 9D .":        `but ". ." has 2`,
		"|\n  . . .\n  6S . .\n  4C 9D .": "",
	} {
		block, err := source.ParseYAML("card: 2H\ngrid: "+grid+"\n", source.Place{File: "a.md"}, nil)
		if err != nil {
			t.Fatal(err)
		}
		spec := blockSpec{variant: patience.Variant{Divisor: 5}}
		if err := block.Fields(map[string]source.Reader{"grid": spec.grid.Read, "card": spec.card.Read}); err != nil {
			t.Fatal(err)
		}
		if _, err = spec.opening(block); (err == nil) != (want == "") || err != nil &&
			!strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", grid, err, want)
		}
	}
}
