package figures

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"threebythree/verify/patience"
)

func TestTheManualsTablesShowTheStoredFigures(t *testing.T) {
	stored, _ := Stored()
	number := regexp.MustCompile(`\d+(?:\.(\d+))?%`)
	for _, file := range []string{"README.md", "docs/analysis/figures.md"} {
		text, err := os.ReadFile("../../../" + file)
		if err != nil {
			t.Fatal(err)
		}
		for _, preset := range patience.Presets() {
			row := regexp.MustCompile("(?m)^\\| `" + preset.Name + "` \\|.*").Find(text)
			shown := number.FindAllStringSubmatch(string(row), -1)
			if len(shown) < 4 {
				t.Fatalf("%s has no row for %s", file, preset.Name)
			}
			rules := preset.Variant.String() + "/"
			for i, player := range []string{"hindsight", "perfect", "coach", "outs", "greedy"}[:len(shown)] {
				figure, exact := stored[rules+player]
				if !exact { // perfect play with divisor 10
					figure.Value = stored[rules+"coach"].Value + stored[rules+"regret/total"].Value
				}
				if want := fmt.Sprintf("%.*f%%", len(shown[i][1]), 100*figure.Value); shown[i][0] != want {
					t.Errorf("%s has %s for %s/%s, but the figure is %s", file, shown[i][0], preset.Name, player, want)
				}
			}
		}
	}
}
