package figures

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"threebythree/verify/patience"
)

func TestTheReadmesTableShowsTheStoredFigures(t *testing.T) {
	readme, err := os.ReadFile("../../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, preset := range patience.Presets() {
		row := regexp.MustCompile("(?m)^\\| `" + preset.Name + "` \\| (.*) \\|$").FindSubmatch(readme)
		if row == nil {
			t.Fatalf("the README has no row for %s", preset.Name)
		}
		shown, stored := strings.Split(string(row[1]), " | "), []string{}
		for i, player := range []string{"hindsight", "perfect", "coach", "outs", "greedy"} {
			figure, err := Find(preset.Name + "/" + player)
			if err != nil {
				stored = append(stored, "unknown")
				continue
			}
			_, decimals, _ := strings.Cut(strings.TrimSuffix(shown[min(i, len(shown)-1)], "%"), ".")
			stored = append(stored, fmt.Sprintf("%.*f%%", max(len(decimals), 1), 100*figure.Value))
		}
		if !slices.Equal(shown, stored) {
			t.Errorf("the README has %v for %s, but the figures are %v", shown, preset.Name, stored)
		}
	}
}
