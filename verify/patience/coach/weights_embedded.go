//go:build !fetchweights

package coach

import (
	"embed"

	"threebythree/verify/patience"
)

//go:embed internal/weights/*.bin
var files embed.FS

// Weights returns the built-in file that [WeightsName] names, or nil under the tag fetchweights.
func Weights(v patience.Variant) []byte {
	file, _ := files.ReadFile("internal/weights/" + WeightsName(v))
	return file
}
