package main

import (
	"errors"
	"testing"
)

const header, otherSection = "\x00asm\x01\x00\x00\x00", "\x0a\x02hi"

func TestSegmentsAreJoinedWithTheZerosBetweenThem(t *testing.T) {
	// "c" at address 7 and "ab" at 2. The linker pads a section's size to five bytes.
	split := "\x0b\x8e\x80\x80\x80\x00\x02" + "\x00\x41\x07\x0b\x01c" + "\x00\x41\x02\x0b\x02ab"
	whole := "\x0b\x0e\x01" + "\x00\x41\x00\x0b\x08\x00\x00ab\x00\x00\x00c"
	got, err := joinSegments([]byte(header + otherSection + split + otherSection))
	if want := header + otherSection + whole + otherSection; string(got) != want || err != nil {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
}

func TestOtherSegmentsAreRefused(t *testing.T) {
	for name, section := range map[string]string{
		"passive":  "\x0b\x05\x01" + "\x01\x02ab",
		"computed": "\x0b\x0a\x01" + "\x00\x41\x02\x41\x01\x6a\x0b\x01c",
	} {
		if _, err := joinSegments([]byte(header + section)); !errors.Is(err, errUnknownData) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
