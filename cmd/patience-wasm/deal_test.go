package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func answerTo(name string, args map[string]string) string {
	text, _ := json.Marshal(calls.Answer(name, func(key string) string { return args[key] }))
	return string(text)
}

func TestTypingIsRefusedAsWhatItWasMeantToBe(t *testing.T) {
	for typed, want := range map[string]string{
		"5S 2H 9D": "bad-deck.", "5S": "bad-deck.", "K": "bad-deck.", "5s,2h": "bad-deck.", "5 2 9": "bad-deck.",
		"5S ZZ": "bad-deck.not-a-card",
		"hello": "bad-seed.digits", "1 000": "bad-seed.digits", "1,0": "bad-seed.separator", "-5": "bad-seed.negative",
		" ":                     "bad-seed.empty",
		strings.Repeat("9", 50): "bad-seed.large", "7": `"seed":"7"`, "10": `"seed":"10"`, "#1,000": `"seed":"1000"`,
	} {
		if got := answerTo("deal", map[string]string{"variant": "classic", "either": typed}); !strings.Contains(got,
			want) {
			t.Errorf("%q: got %.200s, want %s", typed, got, want)
		}
	}
}

func TestASlideOnAnEmptyGridIsRefusedButAStoredOneReplays(t *testing.T) {
	if got := answerTo("view", map[string]string{"variant": "easy", "deck": "5S 2H 3D",
		"play": "up"}); !strings.Contains(got, "illegal.nothing-to-slide") {
		t.Errorf("played: %.200s", got)
	}
	if got := answerTo("frames", map[string]string{"variant": "easy", "deck": "5S 2H 3D",
		"moves": "up a1 b1 c1 x1"}); !strings.Contains(got, `"result":"won"`) {
		t.Errorf("stored: %.200s", got)
	}
}

func TestHelpCostsAnEndgamePoints(t *testing.T) {
	for help, want := range map[[3]string]string{
		{"0", "0", ""}: "100", {"1", "2", ""}: "45", {"4", "1", ""}: "0", {"0", "0", "seen"}: "0",
	} {
		got := answerTo("endgameScore", map[string]string{"misses": help[0], "hints": help[1], "solution": help[2]})
		if !strings.Contains(got, `"score":`+want+",") {
			t.Errorf("%q scores %s, want %s", help, got, want)
		}
	}
}

func TestOnlyTwoLegalMovesAreCompared(t *testing.T) {
	for pair, want := range map[string]string{"a3 c1": `"differences"`, "a1 c1": "illegal.", "c1": "two moves"} {
		args := map[string]string{"variant": "classic", "deck": "5S 2H 3D 4C 6D KS", "moves": "a1 b1", "pair": pair}
		if got := answerTo("compare", args); !strings.Contains(got, want) {
			t.Errorf("%s gives %.200s, want %s", pair, got, want)
		}
	}
}
