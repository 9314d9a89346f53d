package patience_test

import (
	"slices"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
)

func TestCards(t *testing.T) {
	pack, total := patience.Pack(true), 0
	for _, card := range pack {
		total += card.Value()
	}
	if total != 360 || pack[35].Name() != "ten of hearts" || patience.FormatCards(pack[50:]) != "QS KS X1 X2" {
		t.Errorf("the pack %v adds up to %d", pack, total)
	}
}

func TestVariantNames(t *testing.T) {
	distinct := map[patience.Variant]bool{}
	for _, v := range patience.Variants() {
		distinct[v] = true
		if got, err := patience.ParseVariant(v.String()); err != nil || got != v {
			t.Errorf("%s read back as %s, %v", v, got, err)
		}
	}
	if len(distinct) != 32 {
		t.Errorf("%d variants", len(distinct))
	}
	for name, want := range map[string]string{
		"easy": "5-diag-migrate", " Classic ": "5-diag", "packed": "5-diag-full", "tens": "10-diag", "hard": "10",
		"5-FULL-diag": "5-diag-full",
	} {
		if got, err := patience.ParseVariant(name); err != nil || got.String() != want || got.Preset() == "" {
			t.Errorf("%q: got %s, %v", name, got, err)
		}
	}
	for name, want := range map[string]string{"": "use easy", "7": "divisor", "5-diags": `"diags" is not`,
		"5-full-full": "twice"} {
		if _, err := patience.ParseVariant(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", name, err, want)
		}
	}
}

func TestParseMoves(t *testing.T) {
	if got := patience.FormatMoves(must(patience.ParseMoves(" B2,xa;\r\nXU\tleft "))); got != "b2 xa xu left" {
		t.Errorf("got %q", got)
	}
	for text, want := range map[string]string{"a1 d4": `move 2: "d4" is not a move`,
		strings.Repeat("up ", 2001): "limit of 2000"} {
		if _, err := patience.ParseMoves(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParseMoves(f *testing.F) {
	f.Add(seedOneWin, uint8(8))
	f.Add("B2,up;left xd", uint8(31))
	f.Fuzz(func(t *testing.T, text string, variant uint8) {
		moves, err := patience.ParseMoves(text)
		if err != nil {
			return
		}
		if again, err := patience.ParseMoves(patience.FormatMoves(moves)); err != nil || !slices.Equal(again, moves) {
			t.Fatalf("%v read back as %v, %v", moves, again, err)
		}
		end, _ := deck.Game(1, patience.Variants()[variant%32]).Replay(moves)
		if (end.Left()+end.Grid().Count())%3 != 0 {
			t.Fatalf("cards must leave by threes, but %d are in the deck and the grid is %v", end.Left(), end.Grid())
		}
	})
}
