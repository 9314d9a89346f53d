package figures

import (
	"maps"
	"math"
	"testing"

	"threebythree/generator/survey"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/patience"
)

func TestPercentNeverRoundsToAllOrNothing(t *testing.T) {
	for share, want := range map[float64]string{0: "0%", 1: "100%", 0.8024: "80.2%", 0.999232: "99.923%",
		0.9961: "99.61%", 0.002: "0.20%"} {
		if got := Percent(wordstest.English(), share); got != want {
			t.Errorf("Percent(%v) = %s, want %s", share, got, want)
		}
	}
}

func TestASetReadsBackAsItWasWritten(t *testing.T) {
	written := Set{"5-diag/coach": Counted(1, 4), "5/perfect": {Value: 0.5}, "a/games": Number(1000),
		"a/best": {Text: "1/2 or b2"}}
	read := Set{}
	if err := read.read("test", string(written.Format())); err != nil || !maps.Equal(written, read) {
		t.Errorf("read %v (%v), want %v", read, err, written)
	}
}

func TestRulesHaveSeveralNames(t *testing.T) {
	names := map[string]string{"10-Jokers-diag": "10-diag-jokers"}
	for _, preset := range patience.Presets() {
		names[preset.Name] = preset.Variant.String()
	}
	set, _ := Stored()
	for name, spelled := range names {
		if got, err := set.Find(name + "/coach"); err != nil || got != set[spelled+"/coach"] {
			t.Errorf("%s found %v (%v), want the figure of %s; see content/figures/names.txt", name, got, err, spelled)
		}
	}
}

func TestANumberPrintsWithCommasAndHasNoForms(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 9062019: "9,062,019"} {
		if got, err := Number(n).In(wordstest.English(), ""); got != want || err != nil {
			t.Errorf("%d printed as %q (%v), want %q", n, got, err, want)
		}
	}
	if got, err := Number(7).In(wordstest.English(), "round"); err == nil {
		t.Errorf("a number was rounded to %q", got)
	}
}

// No fair player can beat perfect play, nor perfect play the solver.
func TestStoredFiguresAreInOrder(t *testing.T) {
	set, err := Stored()
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range patience.Variants() {
		floor := 0.0
		for _, player := range []string{"random", "greedy", "outs", "coach", "perfect", "hindsight"} {
			figure, err := set.Find(v.String() + "/" + player)
			if player == "perfect" && v.Divisor == 10 {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			if _, err := figure.In(wordstest.English(), "loses"); err != nil && player == "coach" {
				t.Errorf("%s: an article that quotes the coach's losses would fail: %v", v, err)
			}
			// Twice the interval, as nearly two hundred figures are compared.
			low, high := figure.Interval()
			if 2*high-figure.Value < floor {
				t.Errorf("%s: %s, at %v, is below a weaker player", v, player, figure.Value)
			}
			floor = 2*low - figure.Value
		}
	}
	for name, want := range map[string]float64{"5-diag/perfect": 0.999232, "5-diag-full/perfect": 0.906906} {
		if math.Abs(set[name].Value-want) > 0.00001 {
			t.Errorf("%s is %v, but an independent program gives %v", name, set[name].Value, want)
		}
	}
}

func TestAStoredRateIsWhatTheCodeGivesToday(t *testing.T) {
	set, _ := Stored()
	for _, c := range []struct{ variant, player string }{{"hard", "outs"}, {"5-jokers-full", "coach"}} {
		v, _ := patience.ParseVariant(c.variant)
		stored := set[v.String()+"/"+c.player]
		tally, err := survey.Run(t.Context(), 1, stored.Of, 0,
			func() survey.Judge { return survey.NewJudge(c.player, v, 0) }, nil)
		if err != nil || tally.Won != stored.Won {
			t.Errorf("%v now wins %d (%v), but %d is stored; run \"make figures\"", c, tally.Won, err, stored.Won)
		}
	}
}
