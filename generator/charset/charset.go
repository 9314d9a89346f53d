// Package charset turns a file's bytes into text. Sites, decks and game records
// are all read through it, so a file that opens in one place opens in all.
package charset

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An Error names the first line of a file that is not text, counting from 1.
type Error struct{ Line int }

func (e *Error) Error() string {
	return "line " + strconv.Itoa(e.Line) + " is not UTF-8 text; save the file as UTF-8"
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads UTF-8, or UTF-16 with a byte order mark, and returns the text without
// the mark. Any other bytes get an [*Error].
func Decode(raw string) (string, error) {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), raw) // neither transformer can fail
	isUTF8 := strings.HasSuffix(raw, text)
	for at, r := range text {
		// U+FFFD stands for bytes that could not be read, unless the file itself is UTF-8 and spells it out.
		spelledOut := isUTF8 && strings.HasPrefix(text[at:], "\ufffd")
		if r == 0 || r == utf8.RuneError && !spelledOut {
			return "", &Error{Line: 1 + strings.Count(lineEnds.Replace(text[:at]), "\n")}
		}
	}
	return text, nil
}
