package train

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/internal/engine"
	"threebythree/verify/random"
)

func TestRecipesCoverEveryModelInOrder(t *testing.T) {
	if len(recipes) != engine.Models {
		t.Fatalf("%d recipes for %d models", len(recipes), engine.Models)
	}
	for i, r := range recipes {
		if v, err := patience.ParseVariant(r.name); err != nil || engine.Model(v) != i {
			t.Errorf("recipe %d is %q (%v)", i, r.name, err)
		}
	}
}

func TestTrainingRepeats(t *testing.T) {
	v := patience.Variant{Divisor: 5}
	table := exactTable(v, 6)
	first, second := train(v, recipes[0], 1000, table).Encode(), train(v, recipes[0], 1000, table).Encode()
	if !bytes.Equal(first, second) {
		t.Error("two runs gave different weights")
	}
	if back, ok := engine.Decode(first); !ok || !bytes.Equal(back.Encode(), first) {
		t.Error("the weights do not survive storage")
	}
	if _, ok := engine.Decode(first[:len(first)-1]); ok {
		t.Error("cut weights were accepted")
	}
}

func TestTheChosenKernelsMatchThePlainOnes(t *testing.T) {
	source := random.Source(1)
	var chosen, plain struct {
		moments
		gradient vector
		stored   engine.Row
	}
	for range 50 {
		var noise vector
		for i := range noise {
			noise[i] = float32(source.Below(2001) - 1000)
		}
		addScaled(&chosen.gradient, &noise, 0.25)
		plainAddScaled(&plain.gradient, &noise, 0.25)
		adam(&chosen.moments, &chosen.gradient, &chosen.stored, newAdamTerms(9, 127))
		plainAdam(&plain.moments, &plain.gradient, &plain.stored, newAdamTerms(9, 127))
	}
	for i, want := range plain.weights {
		if got := chosen.weights[i]; math.Abs(float64(got-want)) > 0.01 ||
			math.Abs(float64(chosen.stored[i])-float64(want)) > 0.51 || chosen.gradient[i] != 0 {
			t.Fatalf("weight %d is %v and is stored as %d, want %v", i, got, chosen.stored[i], want)
		}
	}
}

func TestFitFindsAKnownBias(t *testing.T) {
	var all []forecast
	for i := range 10000 {
		logit := float64(i%9 - 4)
		all = append(all, forecast{3, 1 / (1 + math.Exp(-logit)), 1 / (1 + math.Exp(-1.25*logit-0.5))})
	}
	if got, want := fit(all, 3), (engine.Correction{Slope: 16, Shift: 32}); got != want {
		t.Errorf("fitted %v, want %v", got, want)
	}
}

func TestUnknownModelIsRefused(t *testing.T) {
	if _, err := Weights("7-diag", 1); err == nil || !strings.Contains(err.Error(), "7-diag") {
		t.Errorf("got %v", err)
	}
}
