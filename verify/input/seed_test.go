package input

import (
	"math"
	"strconv"
	"strings"
	"testing"
)

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.60q: got error %v, want %q", input, err, want)
	}
}

func TestSeed(t *testing.T) {
	for text, want := range map[string]uint64{
		"0": 0, " 42": 42, "#42": 42, "0042": 42, "42\r\n": 42, "1,000": 1000, "12_345_678": 12345678,
		"1\u202f000":       1000,
		"9007199254740993": 1<<53 + 1, "18,446,744,073,709,551,615": math.MaxUint64,
	} {
		if got, err := Seed(text); err != nil || got != want {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	for want, texts := range map[string][]string{
		"empty":     {"", " ", "#"},
		"negative":  {"-5", "−5", "#-0"},
		"too large": {"18446744073709551616", "99999999999999999999999"},
		"thousands": {"1,0", "1,0000", "1000,000", ",100", "1,", "1,,000", "1,00,000"},
		"digits":    {"1.000", "1e3", "0x10", "1 200", "abc"},
	} {
		for _, text := range texts {
			_, err := Seed(text)
			wantError(t, text, err, want)
		}
	}
}

func TestSeedRange(t *testing.T) {
	for text, want := range map[string][2]uint64{
		"7": {7, 7}, "7..7": {7, 7}, "#1 .. 1,000": {1, 1000}, "0..18446744073709551615": {0, math.MaxUint64},
	} {
		if first, last, err := SeedRange(text); err != nil || [2]uint64{first, last} != want {
			t.Errorf("%q: got %d..%d, %v", text, first, last, err)
		}
	}
	for text, want := range map[string]string{
		"9..1": "backward", "1..": "empty", "..5": "empty", "-1..5": "negative", "-1": "negative", "1-100": "two dots",
		"1..2..3": "digits",
	} {
		_, _, err := SeedRange(text)
		wantError(t, text, err, want)
	}
}

func FuzzSeedRange(f *testing.F) {
	for _, text := range []string{"#42", "1,000..2,000", "18446744073709551615", "2..1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, last, err := SeedRange(text)
		if err == nil && first > last {
			t.Fatalf("accepted %d..%d", first, last)
		}
		if want, plainErr := strconv.ParseUint(text, 10, 64); plainErr == nil &&
			(err != nil || first != want || last != want) {
			t.Fatalf("got %d..%d, %v", first, last, err)
		}
	})
}
