// Package resave converts text that releases 1 and 2 opened, and that package charset refuses, to UTF-8.
// It has to guess, so only an upgrade uses it, which keeps a backup and says what it took each file for.
package resave

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"threebythree/generator/internal/source"
)

// AsUTF8 returns a file's text, with its line ends as they were, and says how it was read.
// It reports false for a file that is not text.
func AsUTF8(raw string) (text, how string, ok bool) {
	if order, is := utf16Order(raw); is {
		if len(raw)%2 == 1 { // a shell appended a newline of one byte
			raw = strings.TrimSuffix(raw, "\n")
		}
		text, _ = unicode.UTF16(order, unicode.UseBOM).NewDecoder().String(raw) // it replaces what it cannot read
		how = "read as UTF-16"
	} else if showsUTF8(raw) {
		var lines []string
		text, lines = mendStrayBytes(raw)
		how = fmt.Sprintf("UTF-8 with stray bytes, which were read as Windows-1252; check line %s", source.Few(lines))
	} else {
		text, _ = charmap.Windows1252.NewDecoder().String(raw)
		how = "read as Windows-1252"
	}
	return text, how, !strings.Contains(text, "\x00")
}

// utf16Order knows UTF-16 by its mark, or by the zero halves of ASCII characters:
// that of the first, or those of many.
func utf16Order(raw string) (order unicode.Endianness, ok bool) {
	if len(raw) < 2 {
		return order, false
	}
	var zeros [2]int
	for i := range len(raw) {
		if raw[i] == 0 {
			zeros[i%2]++
		}
	}
	mostlyZero := func(half int) bool { return zeros[half] > len(raw)/8 && zeros[half] > 2*zeros[1-half] }
	switch {
	case raw[:2] == "\xff\xfe", raw[0] != 0 && raw[1] == 0, mostlyZero(1):
		return unicode.LittleEndian, true
	case raw[:2] == "\xfe\xff", raw[0] == 0 && raw[1] != 0, mostlyZero(0):
		return unicode.BigEndian, true
	}
	return order, false
}

// showsUTF8 reports whether some character beyond ASCII is written in UTF-8, and not by chance.
func showsUTF8(raw string) bool {
	for _, r := range raw {
		if r >= utf8.RuneSelf && r != utf8.RuneError && !couldEndAWord(string(r)) {
			return true
		}
	}
	return false
}

// couldEndAWord reports whether a character's bytes are, in Windows-1252, a letter and the marks
// after a word. The last two bytes of „Spaß“ are such a character. Â and Ã do not count as
// that letter, since they start all the common accents in UTF-8.
func couldEndAWord(character string) bool {
	read, _ := charmap.Windows1252.NewDecoder().String(character)
	letter, size := utf8.DecodeRuneInString(read)
	return letter != 'Â' && letter != 'Ã' && strings.Trim(read[size:], "\u00a0“”‘’«»‹›…–—®™") == ""
}

// mendStrayBytes keeps all that is UTF-8, reads each other byte as Windows-1252, and lists the lines of those.
func mendStrayBytes(raw string) (text string, lines []string) {
	var mended strings.Builder
	line := 1
	for raw != "" {
		r, size := utf8.DecodeRuneInString(raw)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(raw[0])
			lines = append(lines, strconv.Itoa(line))
		}
		mended.WriteRune(r)
		if raw = raw[size:]; r == '\n' || r == '\r' && !strings.HasPrefix(raw, "\n") {
			line++
		}
	}
	return mended.String(), slices.Compact(lines)
}
