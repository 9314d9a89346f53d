// Package charset turns a file's bytes into text. Sites, decks and game records
// are all read through it, so a file that opens in one place opens in all.
package charset

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's text as UTF-8, with no byte order mark, and with U+FFFD
// for what it cannot read. It also reports whether it took the file for
// Windows-1252, as it does when there is no mark and some byte is not UTF-8.
func Decode(raw string) (text string, windows1252 bool) {
	raw, unmarked, windows1252 := withoutMark(raw)
	// These decoders replace what they cannot read, and never fail.
	text, _, _ = transform.String(unicode.BOMOverride(unmarked.NewDecoder()), raw)
	return strings.ToValidUTF8(text, "\ufffd"), windows1252
}
