package patience

import (
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/templates/words"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/fact"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/players"
)

// sameSentence checks that the site says what the command line does.
func sameSentence(t *testing.T, err error) {
	t.Helper()
	if err == nil {
		t.Fatal("nothing was refused")
	}
	// The site has a list of rules where the command line has codes, so that advice differs.
	if key := fact.Of(err).Key; strings.HasPrefix(key, "bad-variant.") || strings.HasPrefix(key, "bad-deck.") &&
		strings.Contains(key, "joker") {
		if told := wordstest.English().Tell(fact.Of(err)); strings.Contains(told, "-jokers") ||
			strings.Contains(told, "{") || !strings.Contains(told, "rules") {
			t.Fatalf("the catalogue says %q", told)
		}
		return
	}
	if told := wordstest.English().Tell(fact.Of(err)); told != words.Capital(err.Error())+"." &&
		told != err.Error()+"." {
		t.Fatalf("the catalogue says %q, and Go %q", told, err)
	}
}

func TestEveryMoveIsToldOrRefusedInFull(t *testing.T) {
	w, seen := wordstest.English(), map[string]bool{}
	for seed, v := range patience.Variants() {
		start := deck.Game(uint64(seed), v)
		moves, _ := players.Play(start, players.New("coach"))
		games, _ := start.History(moves)
		for _, game := range games {
			for move := range patience.Right + 2 {
				if _, err := game.Play(move); err != nil {
					sameSentence(t, err)
					continue
				}
				action, reason := explain.ActionFact(game, move), explain.ReasonFact(game, move)
				if told := w.Tell(action) + ": " + w.Tell(reason); strings.Contains(told, "{") {
					t.Fatalf("the catalogue says %q", told)
				}
				seen[reason.Key] = true
			}
		}
	}
	for key := range w.Messages() {
		if strings.HasPrefix(key, "reason.") && !seen[key] {
			t.Errorf("no move had the reason %s", key)
		}
	}
}

func TestGoAndTheCatalogueRefuseTypingAlike(t *testing.T) {
	refused := func(_ any, err error) { t.Helper(); sameSentence(t, err) }
	for _, text := range []string{"", "-1", "99999999999999999999", "1e3", "1,0"} {
		refused(input.Seed(text))
	}
	for _, text := range []string{"7", "5-wild", "5-diag-diag"} {
		refused(patience.ParseVariant(text))
	}
	refused(patience.ParseMoves("a1 z9"))
	refused(deck.Game(1, patience.Variant{Divisor: 5}).Replay([]patience.Move{0, 0}))
	refused(deck.ParseCard("Z"))
	refused(deck.ParseCard("7"))
	pack := func(from, to int) string { return patience.FormatCards(patience.Pack(true)[from:to]) }
	for _, text := range []string{"", "5S", "5S ZZ", "5S 5S", "5 5 5 5 5", "JK JK JK", "A 2 JK", pack(0, 50),
		pack(0, 50) + " AC", pack(0, 52), pack(1, 53), strings.Repeat(" ", deck.MaxBytes+1)} {
		refused(deck.Parse(text, false))
		refused(deck.Parse(text, true))
	}
	refused(deck.Parse(pack(1, 52), false))
	refused(deck.Parse(pack(0, 54), false))
	refused(deck.Parse(pack(0, 51), true))
}
