package coach

import (
	"testing"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/internal/engine"
)

func TestVariantsShareAFileJustWhenTheyShareANetwork(t *testing.T) {
	for _, a := range patience.Variants() {
		for _, b := range patience.Variants() {
			if (WeightsName(a) == WeightsName(b)) != (engine.Model(a) == engine.Model(b)) {
				t.Errorf("%v reads %s, and %v reads %s", a, WeightsName(a), b, WeightsName(b))
			}
		}
	}
}

func TestEachFileIsSmallEnoughToFetch(t *testing.T) {
	for _, v := range patience.Variants() {
		if size := len(Weights(v)); size > 150_000 {
			t.Errorf("%s has %d bytes", WeightsName(v), size)
		}
	}
}

func TestDamagedWeightsAreRefused(t *testing.T) {
	v := patience.Variant{Divisor: 10}
	whole := Weights(v)
	for name, file := range map[string][]byte{"empty": nil, "cut": whole[:len(whole)-1],
		"a web page": []byte("<!DOCTYPE html><title>Page not found</title>")} {
		if Load(v, file) == nil {
			t.Errorf("a file that is %s was accepted", name)
		}
	}
}
