package train

import (
	"bytes"
	"math"
	"slices"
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
	first, second := train(v, recipes[0], 5000).Encode(), train(v, recipes[0], 5000).Encode()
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

func TestExtremeWeightsSurviveStorage(t *testing.T) {
	source := random.Source(1)
	w := &engine.Weights{Hidden: engine.Block, Values: make([]int8, engine.Block*(engine.Rows+engine.Heads))}
	for i := range w.Values {
		if i/engine.Block%5 != 0 {
			w.Values[i] = []int8{-128, 127, 0, int8(source.Below(256))}[source.Below(4)]
		}
	}
	want := slices.Clone(w.Values)
	if back, ok := engine.Decode(w.Encode()); !ok || !slices.Equal(back.Values, want) {
		t.Error("the weights changed")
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
