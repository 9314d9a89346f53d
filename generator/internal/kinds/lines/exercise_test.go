package lines

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/templates"
	markup "threebythree/templates/lines"
	"threebythree/templates/words/wordstest"
)

func exerciseFrom(moves, winIn string) string {
	return "```exercise\ngame: tictactoe\nfrom: " + moves + "\nwin_in: " + winIn + "\n```\n"
}

// render draws articles named a.md, b.md and so on.
func render(t *testing.T, texts ...string) (string, error) {
	dir := t.TempDir()
	for i, text := range texts {
		if err := os.WriteFile(filepath.Join(dir, string(rune('a'+i))+".md"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	articles, err := article.Load(dir, wordstest.English(), nil)
	if err != nil {
		t.Fatal(err)
	}
	bodies, err := article.Render(t.Context(), articles, kind.List{Kind}, &templates.Site{Words: wordstest.English()},
		article.Targets{}, nil,
		0)
	return strings.Join(bodies, ""), err
}

func proofsBegun() (n int) {
	for range proofs.Range {
		n++
	}
	return n
}

func TestCheapChecksComeBeforeAnyProof(t *testing.T) {
	proofs.Clear()
	_, err := render(t, exerciseFrom("b2 b1 a1 c3", "2"), "[x](gone)", exerciseFrom("b2 b2", "2"))
	if err == nil || !strings.Contains(err.Error(), "b.md:1: dead link") ||
		!strings.Contains(err.Error(), "c.md:3: ") || proofsBegun() > 0 {
		t.Errorf("got %v after %d proofs", err, proofsBegun())
	}
}

func TestAProofIsKeptForItsOwnExerciseOnly(t *testing.T) {
	proofs.Clear()
	for range 2 {
		if html, err := render(t, exerciseFrom("b2 b1 a1 c3", "2")); err != nil ||
			!strings.Contains(html, "The answer") || proofsBegun() != 1 {
			t.Fatalf("got %v after %d proofs", err, proofsBegun())
		}
	}
	_, err := render(t, exerciseFrom("b2 b1 a1 c3", "1"), exerciseFrom("b2 a1", "2"))
	if err == nil || strings.Count(err.Error(), "no win in") != 2 {
		t.Errorf("got %v; want both false exercises refused", err)
	}
}

func TestAnInterruptDoesNotWaitForAProof(t *testing.T) {
	game, err := parseGame("tictactoe")
	if err != nil {
		t.Fatal(err)
	}
	proofs.Store(proofKey(game.Start(), 3), &proof{done: make(chan struct{})}) // never ends
	defer proofs.Clear()
	drawing, err := exercise(source.Value{}, markup.Diagram{Start: markup.Picture{Position: game.Start()}, WinIn: 3})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := drawing.Render(ctx, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
