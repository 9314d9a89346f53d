package figures

import (
	"strings"
	"testing"
)

func TestEveryVersionUpToTheNewestIsRead(t *testing.T) {
	for _, line := range []string{"threebythree figures 1", "threebythree figures 2"} {
		if err := checkHeader(line, 2); err != nil {
			t.Errorf("%q: %v", line, err)
		}
	}
	for line, want := range map[string]string{
		"threebythree figures 3":   "in version 3, and this release reads up to 2",
		"threebythree figures 0":   `expected "threebythree figures 2"`,
		"threebythree figures one": "expected",
		"threebythree calendar 1":  "expected",
		"1":                        "expected",
	} {
		if err := checkHeader(line, 2); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", line, err, want)
		}
	}
}
