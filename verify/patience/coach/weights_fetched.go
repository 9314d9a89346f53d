//go:build fetchweights

package coach

import "threebythree/verify/patience"

// Weights returns nil: the site's WASM module leaves the weights out, and its page fetches those that it needs.
func Weights(patience.Variant) []byte { return nil }
