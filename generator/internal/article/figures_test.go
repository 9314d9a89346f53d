package article

import (
	"testing"

	"threebythree/generator/internal/figures"
	"threebythree/templates/words/wordstest"
)

func TestNumbersAndTextsAreFilledInButNotCharted(t *testing.T) {
	got, err := figures.Fill(wordstest.English(), "{{lines/3x3-k3/games}}, {{lines/3x3+d2-k3/winner}}")
	if want := "255,168, first"; got != want || err != nil {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
	if _, err := findShare("lines/3x3-k3/games"); err == nil {
		t.Error("a plain number was taken for a bar")
	}
	if _, err := findShare("lines/3x3-k3/random/first"); err != nil {
		t.Error(err)
	}
}
