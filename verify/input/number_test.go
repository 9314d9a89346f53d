package input

import "testing"

func TestNumber(t *testing.T) {
	for text, want := range map[string]int{"0": 0, "007": 7, "+3": 3, "2147483647": 1<<31 - 1, "2147483648": -1, "": -1,
		"+": -1, "-1": -1, "3x": -1, "٣": -1} {
		if n, ok := Number(text); ok != (want >= 0) || n != max(want, 0) {
			t.Errorf("Number(%q) = %d, %v", text, n, ok)
		}
	}
}
