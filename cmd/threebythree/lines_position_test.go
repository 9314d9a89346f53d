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
		"(;CA[unheard-of];B[hh]C[\xe9];W[ii])",
	} {
		if p, err := g.Read(decodeRecord(raw)); err != nil || p.Record() != "h8 i7" {
			t.Errorf("%q: got %v, %v", raw, p, err)
		}
	}
}
