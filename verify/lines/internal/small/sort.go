// Package small stands in for library code that would make the WASM module larger.
package small

// Sort is [slices.Sort] by Shell's method, which suits a board's worth of numbers.
func Sort[T ~int64](numbers []T) {
	for _, gap := range [...]int{301, 57, 10, 4, 1} {
		for next := gap; next < len(numbers); next++ {
			n, at := numbers[next], next
			for ; at >= gap && numbers[at-gap] > n; at -= gap {
				numbers[at] = numbers[at-gap]
			}
			numbers[at] = n
		}
	}
}
