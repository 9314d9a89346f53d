package explain

import (
	"testing"

	"threebythree/generator/deck"
	"threebythree/templates/words"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/patience"
)

// Seed 1 starts 5S 2H 9D TD 8S 4D 6C 9H 3H.
func TestWords(t *testing.T) {
	for _, c := range []struct{ variant, moves, action, reason string }{
		{"classic", "b2", "Five of spades to b2", "leaves 4 lines open through b2"},
		{"classic", "a1 b1", "Two of hearts to b1", "keeps 8 of 49 cards as outs"},
		{"tens", "a1 b1", "Two of hearts to b1", "keeps 4 of 49 cards as outs"},
		{"classic", "a1 b1 a3 b3 c1", "Eight of spades to c1", "completes row 1 with a sum of 15"},
		{"classic", "a1 b1 a3 b3 c1 x1", "Clear row 1", "removes three cards that make 15, and leaves 7 squares free"},
		{"classic", "a1 b1 c1", "Nine of diamonds to c1", "blocks row 1, and leaves no outs"},
		{"easy", "a1 up", "Slide up", "opens a new bottom row"},
	} {
		v, _ := patience.ParseVariant(c.variant)
		moves, _ := patience.ParseMoves(c.moves)
		last := len(moves) - 1
		game, err := deck.Game(1, v).Replay(moves[:last])
		action := words.Capital(wordstest.English().Tell(ActionFact(game, moves[last])))
		reason := wordstest.English().Tell(ReasonFact(game, moves[last]))
		if err != nil || action != c.action || reason != c.reason {
			t.Errorf("%s: got %q, %q (%v)", c.moves, action, reason, err)
		}
	}
}
