package input

import (
	"slices"
	"strings"
	"testing"
)

func TestWords(t *testing.T) {
	long := strings.Repeat("é", 40)
	for _, c := range [][2]string{
		{Trim("\ufeff\u00a0 a b\r\n"), "a b"},
		{strings.Join(slices.Collect(Fields(" a,b;;c\td\u3000e\r\n")), "|"), "a|b|c|d|e"},
		{Lower("@AZ[É♥"), "@az[É♥"},
		{Lower("plain"), "plain"},
		{Quote(""), `""`},
		{Quote("a\x1b[2J\u009b"), "\"a\ufffd[2J\ufffd\""},
		{Quote(long), `"` + long + `"`},
		{Quote(long + "x"), `"` + long + `…"`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
