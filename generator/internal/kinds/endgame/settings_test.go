package endgame

import (
	"slices"
	"strings"
	"testing"

	markup "threebythree/templates/endgame"
)

func TestOnlyAnUnusualWeekChangesTheSettings(t *testing.T) {
	for _, cards := range [][]int{nil, cardsByWeekday[:], {4}} {
		p := &picker{variant: markup.UsualVariant, cards: cards}
		if same := p.Settings() == p.variant.String(); same == slices.Equal(cards, []int{4}) {
			t.Errorf("cards %v give the settings %q", cards, p.Settings())
		}
	}
}

func TestAGridInRowsNeedsThreeSquaresInEach(t *testing.T) {
	for _, mark := range []string{"\n", " / ", "|", "; ", ", "} {
		grid, err := joinRows(strings.ReplaceAll("5D 7S 2S~6S . TH~8D JD 5S", "~", mark))
		if got := strings.Join(strings.Fields(grid), " "); err != nil || got != "5D 7S 2S 6S . TH 8D JD 5S" {
			t.Errorf("rows parted by %q gave %q, %v", mark, got, err)
		}
		_, err = joinRows(strings.ReplaceAll("5D 7S 2S~6S . TH 8D~JD 5S", "~", mark))
		if err == nil || !strings.Contains(err.Error(), "row 2 has 4") {
			t.Errorf("uneven rows parted by %q gave %v", mark, err)
		}
	}
	if _, err := joinRows("5D, 7S, 2S, 6S, ., TH, 8D, JD, 5S"); err != nil {
		t.Error(err)
	}
}
