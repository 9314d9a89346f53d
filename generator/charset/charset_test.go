package charset

import (
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestDecode(t *testing.T) {
	utf16 := func(order unicode.Endianness, text string) string {
		raw, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(text)
		return raw
	}
	for name, c := range map[string]struct {
		raw, want   string
		windows1252 bool
	}{
		"empty":                     {"", "", false},
		"UTF-8":                     {"café ♥", "café ♥", false},
		"UTF-8 with a mark":         {"\ufeffcafé", "café", false},
		"a mark and a stray byte":   {"\ufeffcafé\x92s", "café\ufffds", false},
		"UTF-16LE":                  {utf16(unicode.LittleEndian, "\ufeff日本 🃏"), "日本 🃏", false},
		"UTF-16BE":                  {utf16(unicode.BigEndian, "\ufeff日本 🃏"), "日本 🃏", false},
		"no mark, ASCII first":      {utf16(unicode.LittleEndian, "#日本語日本語日本語"), "#日本語日本語日本語", false},
		"no mark, ASCII after":      {utf16(unicode.BigEndian, "♥ 10 and 9"), "♥ 10 and 9", false},
		"a shell's newline":         {utf16(unicode.LittleEndian, "\ufeffAS") + "\n", "AS", false},
		"half a character":          {utf16(unicode.LittleEndian, "\ufeffAS") + "K", "AS\ufffd", false},
		"Windows-1252":              {"caf\xe9\x92s", "café’s", true},
		"Windows-1252, partly UTF8": {"\x84Spa\xdf\x93", "„Spaß“", true},
	} {
		if got, windows1252 := Decode(c.raw); got != c.want || windows1252 != c.windows1252 {
			t.Errorf("%s: got %q, %v", name, got, windows1252)
		}
	}
}
