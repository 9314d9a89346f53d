package input

import (
	"errors"
	"math"
	"strings"

	"threebythree/verify/fact"
)

// Seed reads a seed as people write it: "42", " #42", "0042" or "1,000".
// Separators must group the digits by three, so "1,0" is refused, not guessed at.
func Seed(text string) (uint64, error) {
	refuse := func(key string) (uint64, error) {
		return 0, fact.Refuse(key, "typed", Quote(text), "rule", fact.New("bad-seed.rule"))
	}
	digits := Trim(strings.TrimPrefix(Trim(text), "#"))
	if digits == "" {
		return refuse("bad-seed.empty")
	}
	if strings.HasPrefix(digits, "-") || strings.HasPrefix(digits, "−") {
		return refuse("bad-seed.negative")
	}
	var seed uint64
	group, grouped, badGroup := 0, false, false
	for _, r := range digits {
		switch {
		case '0' <= r && r <= '9':
			digit := uint64(r - '0')
			if seed > (math.MaxUint64-digit)/10 {
				return refuse("bad-seed.large")
			}
			seed = seed*10 + digit
			group++
		case r == ',' || r == '_' || r == '\u00a0' || r == '\u2009' || r == '\u202f':
			badGroup = badGroup || group == 0 || group > 3 || (grouped && group < 3)
			group, grouped = 0, true
		default:
			return refuse("bad-seed.digits")
		}
	}
	if badGroup || (grouped && group != 3) {
		return refuse("bad-seed.separator")
	}
	return seed, nil
}

// SeedRange reads one seed, or an inclusive range written A..B.
func SeedRange(text string) (first, last uint64, err error) {
	from, to, isRange := strings.Cut(text, "..")
	if !isRange {
		if strings.IndexByte(Trim(strings.TrimPrefix(Trim(text), "#")), '-') > 0 {
			return 0, 0, errors.New(Quote(text) +
				" is not a seed or a range; write a range with two dots, as in 1..100")
		}
		first, err = Seed(text)
		return first, first, err
	}
	if first, err = Seed(from); err == nil {
		last, err = Seed(to)
	}
	switch {
	case err != nil:
		return 0, 0, errors.New("range " + Quote(text) + ": " + err.Error())
	case first > last:
		return 0, 0, errors.New("range " + Quote(text) + " runs backward; put the smaller seed first")
	}
	return first, last, nil
}
