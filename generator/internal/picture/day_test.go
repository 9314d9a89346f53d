package picture

import (
	"bytes"
	"image/color"
	"image/png"
	"math/cmplx"
	"strings"
	"testing"

	"threebythree/generator/internal/config"
	cards "threebythree/templates/patience"
	"threebythree/templates/words"
	"threebythree/verify/patience"
)

var someDay = Day{
	Colors: config.DefaultColors, Site: "3x3", Number: "#31", Date: "Thursday 31 December 2026",
	Position: `<svg viewBox="0 0 10 10"><defs><path id="a" d="M0 0h2v2H0z"/></defs>` +
		`<g fill="#f00"><use href="#a" transform="translate(4 4)scale(1)"/></g></svg>`,
}

func drawn(t *testing.T, d Day) []byte {
	t.Helper()
	var b bytes.Buffer
	if err := d.Draw(&b); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func TestAPositionIsPaintedInTheMiddleOfItsArea(t *testing.T) {
	painted, err := png.Decode(bytes.NewReader(drawn(t, someDay)))
	if err != nil {
		t.Fatal(err)
	}
	red := color.RGBA{0xff, 0, 0, 0xff}
	for x, want := range map[int]color.RGBA{805: someDay.Colors.Table, 815: red, 915: red, 925: someDay.Colors.Table} {
		if got := painted.At(x, 315); got != want {
			t.Errorf("at %d the colour is %v, want %v", x, got, want)
		}
	}
}

func TestOnlyItsOwnWholePictureMatchesADay(t *testing.T) {
	file := drawn(t, someDay)
	if !someDay.Matches(file) || !bytes.Equal(file, drawn(t, someDay)) {
		t.Error("the day does not match its picture, or has two")
	}
	renumbered, recoloured, moved := someDay, someDay, someDay
	renumbered.Number, recoloured.Colors.Accent.R, moved.Position = "#32", 0, ""
	for _, other := range []Day{renumbered, recoloured, moved} {
		if other.Matches(file) {
			t.Errorf("%+v matches another day's picture", other)
		}
	}
	edited := bytes.Clone(file)
	edited[len(edited)/2]++
	if someDay.Matches(edited) || someDay.Matches(file[:len(file)-1]) || someDay.Matches(nil) {
		t.Error("a damaged picture matches")
	}
}

func TestEveryCardCanBeDrawnAndLooksDifferent(t *testing.T) {
	w, seen := words.Load(cards.Files), map[string]patience.Card{}
	rules, err := patience.ParseVariant("10-diag-jokers")
	if err != nil {
		t.Fatal(err)
	}
	for _, card := range patience.Pack(true) {
		position, _ := cards.DealOnTable(w, patience.GameFrom(rules, patience.Grid{}, []patience.Card{card}))
		file := drawn(t, Day{Position: position})
		pixels := string(file[:len(file)-endBytes-sealBytes])
		if other, isSeen := seen[pixels]; isSeen {
			t.Errorf("%v looks like %v", card, other)
		}
		seen[pixels] = card
	}
}

func TestArcsBulgeAsInABrowser(t *testing.T) {
	for flags, want := range map[string]point{"0 1": 3 - 1i, "0 0": 3 + 1i, "1 1": 3 - 9i, "1 0": 3 + 9i} {
		outlines, err := parsePath("M0 0a5 5 0 " + flags + " 6 0")
		if err != nil {
			t.Fatal(err)
		}
		if o := outlines[0]; cmplx.Abs(o[len(o)/2]-want) > 0.6 || cmplx.Abs(o[len(o)-1]-6) > 1e-9 {
			t.Errorf("with the flags %s the arc is %.1f, want it through %v", flags, o, want)
		}
	}
}

func TestAnUnknownShapeIsRefused(t *testing.T) {
	for _, shape := range []string{`<ellipse/>`, `<path d="M0 0S1 1 2 2"/>`, `<g transform="rotate(9)"/>`} {
		err := Day{Position: `<svg viewBox="0 0 9 9">` + shape + `</svg>`}.Draw(new(bytes.Buffer))
		if err == nil || !strings.Contains(err.Error(), "cannot draw") {
			t.Errorf("%s: got %v", shape, err)
		}
	}
}
