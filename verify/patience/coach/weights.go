package coach

import (
	"errors"
	"sync/atomic"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/internal/engine"
)

// nets holds the networks that are in use, by engine.Model. All coaches share them.
var nets [engine.Models]atomic.Pointer[engine.Net]

// WeightsName names the file of weights that plays a variant. Some variants share one.
func WeightsName(v patience.Variant) string {
	v.MustBeValid()
	v.Jokers, v.Migrate = false, v.Migrate && v.Diag // as in engine.Model
	return v.String() + ".bin"
}

// Ready reports whether the coach has the weights for a variant. It has them all,
// unless it was built with the tag fetchweights: then each must be given to [Load].
func Ready(v patience.Variant) bool {
	v.MustBeValid()
	return nets[engine.Model(v)].Load() != nil || Weights(v) != nil
}

// Load hands the coach a variant's file of weights, from [Weights] of the same release.
func Load(v patience.Variant, file []byte) error {
	if err := v.Check(); err != nil {
		return err
	}
	weights, ok := engine.Decode(file)
	if !ok {
		return errors.New("the coach's weights " + WeightsName(v) + " are damaged, or from another release")
	}
	nets[engine.Model(v)].Store(engine.NewNet(engine.NewRules(v), weights))
	return nil
}

// netFor loads a variant's network on first use. Every search starts here,
// so this is where an invalid variant is refused.
func netFor(v patience.Variant) *engine.Net {
	v.MustBeValid()
	slot := &nets[engine.Model(v)]
	if slot.Load() == nil {
		if err := Load(v, Weights(v)); err != nil {
			panic(err)
		}
	}
	return slot.Load()
}
