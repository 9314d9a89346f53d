//go:build !purego

package train

import "threebythree/verify/patience/coach/internal/engine"

func init() {
	if engine.HasVectors {
		addScaled, adam = vectorAddScaled, vectorAdam
	}
}

//go:noescape
func vectorAddScaled(to, from *vector, times float32)

//go:noescape
func vectorAdam(m *moments, gradient *vector, stored *engine.Row, terms *adamTerms)
