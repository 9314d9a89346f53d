package charset

import (
	"errors"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func utf16(order unicode.Endianness, text string) string {
	raw, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(text)
	return raw
}

func TestUTF8AndMarkedUTF16AreRead(t *testing.T) {
	for raw, want := range map[string]string{
		"":           "",
		"a":          "a",
		"café ♥":     "café ♥",
		"\ufeffcafé": "café",
		"caf\ufffd":  "caf\ufffd",
		utf16(unicode.LittleEndian, "\ufeff日本 🃏"): "日本 🃏",
		utf16(unicode.BigEndian, "\ufeff日本 🃏"):    "日本 🃏",
	} {
		if got, err := Decode(raw); got != want || err != nil {
			t.Errorf("%q gave %q, %v", raw, got, err)
		}
	}
}

func TestOtherBytesGetTheirLine(t *testing.T) {
	for raw, line := range map[string]int{
		"caf\xe9":                             1,
		"café\r\n\r\nIt\x92s":                 3,
		"\ufeffcafé\rIt\x92s":                 2,
		"\ufffd\nIt\x92s":                     2,
		"one\ntwo\x00":                        2,
		utf16(unicode.LittleEndian, "AS\nKH"): 1,
		utf16(unicode.LittleEndian, "\ufeffAS\nKH") + "Q": 2,
	} {
		_, err := Decode(raw)
		if unread, ok := errors.AsType[*Error](err); !ok || unread.Line != line {
			t.Errorf("%q gave %v, want line %d", raw, err, line)
		}
	}
}
