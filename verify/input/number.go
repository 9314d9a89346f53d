package input

import (
	"math"
	"strings"
)

// Number reads a whole number of 0 or more, up to what 32 bits hold. It stands in
// for strconv.Atoi, whose errors bring tables for quoting that add 8 KB to each WASM module.
func Number(text string) (n int, ok bool) {
	digits := strings.TrimPrefix(text, "+")
	for _, c := range []byte(digits) {
		digit := int(c) - '0'
		if digit < 0 || digit > 9 || n > (math.MaxInt32-digit)/10 {
			return 0, false
		}
		n = n*10 + digit
	}
	return n, digits != ""
}
