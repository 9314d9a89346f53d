package resave

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func utf16(order unicode.Endianness, text string) string {
	raw, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(text)
	return raw
}

func TestAsUTF8(t *testing.T) {
	for _, c := range []struct{ raw, want, how string }{
		{"caf\xe9\x92s\r\n\x803", "café’s\r\n€3", "read as Windows-1252"},
		{"\x84Spa\xdf\x93", "„Spaß“", "read as Windows-1252"},
		{"\xab\xa0caf\xe9\xa0\xbb, \x93CAF\xc9\x94", "«\u00a0café\u00a0», “CAFÉ”", "read as Windows-1252"},
		{"café\r\n\r\nIt\x92s Bob\x92s", "café\r\n\r\nIt’s Bob’s", "check line 3"},
		{"voilà\rIt\x92s", "voilà\rIt’s", "check line 2"},
		{"♥ It\x92s", "♥ It’s", "check line 1"},
		{"Привет\xa0мир", "Привет\u00a0мир", "check line 1"},
		{"\ufeffIt\x92s", "\ufeffIt’s", "check line 1"},
		{utf16(unicode.LittleEndian, "#日本語日本語日本語"), "#日本語日本語日本語", "read as UTF-16"},
		{utf16(unicode.BigEndian, "♥ 10 and 9"), "♥ 10 and 9", "read as UTF-16"},
		{utf16(unicode.LittleEndian, "\ufeffcafé") + "\n", "café", "read as UTF-16"},
	} {
		if got, how, ok := AsUTF8(c.raw); got != c.want || !strings.HasSuffix(how, c.how) || !ok {
			t.Errorf("%q gave %q, %q, %v; want %q, %q", c.raw, got, how, ok, c.want, c.how)
		}
	}
	if text, _, ok := AsUTF8("\x89PNG\r\n\x1a\n\x00\x00\x00\x00\x00\x00"); ok {
		t.Errorf("a picture was read as %q", text)
	}
}
