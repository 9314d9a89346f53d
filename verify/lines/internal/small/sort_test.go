package small

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSortAgreesWithTheLibrary(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 2))
	for _, length := range []int{0, 1, 2, 11, 58, 1296} {
		numbers := make([]int64, length)
		for i := range numbers {
			numbers[i] = source.Int64N(400) - 200
		}
		want := slices.Sorted(slices.Values(numbers))
		if Sort(numbers); !slices.Equal(numbers, want) {
			t.Errorf("%d numbers came out as %v", length, numbers)
		}
	}
}
