package charset

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Release 1 opened Windows-1252, and UTF-16 with no byte order mark, so such files
// must keep opening. This file holds all the guessing, and takes no more.

// withoutMark picks the encoding that applies if raw has no byte order mark.
func withoutMark(raw string) (whole string, e encoding.Encoding, windows1252 bool) {
	if order, ok := utf16Order(raw); ok {
		if len(raw)%2 == 1 { // a shell appended a newline of one byte
			raw = strings.TrimSuffix(raw, "\n")
		}
		return raw, unicode.UTF16(order, unicode.IgnoreBOM), false
	}
	if utf8.ValidString(raw) || strings.HasPrefix(raw, "\ufeff") {
		return raw, unicode.UTF8, false
	}
	return raw, charmap.Windows1252, true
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
