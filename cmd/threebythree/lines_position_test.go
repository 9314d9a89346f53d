package main

import (
	"testing"

	"threebythree/verify/lines"
)

func TestARecordIsReadInTheEncodingThatItNames(t *testing.T) {
	g, _ := lines.ParseGame("gomoku")
	for _, raw := range []string{
		"(;CA[Shift_JIS];B[hh]C[\x95\x5c];W[ii])",
		"(;CA[SJIS];B[hh]C[\x95\x5d :)];W[ii])",
		"(;CA[Big5];B[hh]C[\xa5\x5c];W[ii])",
		"(;CA[gb2312];B[hh]C[\xd5\x5c];W[ii])",
		"(;CA[Shift_JIS];B[hh]C[あ];W[ii])",
		"(;CA[ISO-8859-1];B[hh]C[\xe9];W[ii])",
	} {
		record, err := decodeRecord(raw)
		if err != nil {
			t.Errorf("%q: %v", raw, err)
		} else if p, err := g.Read(record); err != nil || p.Record() != "h8 i7" {
			t.Errorf("%q: got %v, %v", raw, p, err)
		}
	}
}

func TestARecordInAnUnnamedEncodingIsRefusedWithItsLine(t *testing.T) {
	for _, raw := range []string{"(;CA[unheard-of]\n;B[hh]C[\xe9])", "(;SZ[15]\r\n;B[hh]C[\xe9])", "h8\ni7\xa0j6"} {
		if _, err := decodeRecord(raw); err == nil ||
			err.Error() != "line 2 is not UTF-8 text; save the file as UTF-8" {
			t.Errorf("%q gave %v", raw, err)
		}
	}
}
