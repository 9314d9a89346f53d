package kind

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/source"
	"threebythree/verify/random"
)

// A Series is a kind with settings and a name. A day holds at most one puzzle of each.
type Series struct {
	Name   string // in addresses, in the calendar and in players' saved games
	Title  string // for readers, or "" for the usual words
	Kind   *Kind
	Picker Picker

	From  date.Date // its first day, or 0 for the site's
	Until date.Date // its last day, or 0 for none
}

// Runs reports whether a date lies between the series' first day and its last.
func (s Series) Runs(on date.Date) bool { return on >= s.From && (s.Until == 0 || on <= s.Until) }

// Due reports whether the series has a puzzle on a date.
func (s Series) Due(on date.Date) bool { return s.Runs(on) && s.Picker.Due(on) }

// A Picker makes the puzzles of one series, and proves them. Threads share it.
type Picker interface {
	// Settings spells out all that its picks depend on, besides a Draw.
	Settings() string

	// Due reports whether the series has a puzzle on a date.
	Due(on date.Date) bool

	// Pick returns a date's first good puzzle that is not taken.
	Pick(Draw) (Puzzle, error)

	// Pin returns the puzzle of a seed that the publisher chose.
	Pin(on date.Date, seed uint64) (Puzzle, error)
}

// A Stocked picker can be spared its search, if the stock has a puzzle that it might have picked.
type Stocked interface {
	// Wants returns the rules of the records that suit a date, and a field that they must have, as key=value.
	Wants(on date.Date) (rules, field string)
}

// A Draw asks for the puzzle of one series on one date.
type Draw struct {
	Salt, Series string
	Date         date.Date
	Taken        func(Puzzle) bool
}

// dailySeeds is how many seeds a draw chooses from. Twelve digits are short enough to read out.
const dailySeeds = 1_000_000_000_000

// Seeds returns the draw's stream of candidate seeds.
func (d Draw) Seeds() func() uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s\x00%s\x00%s", d.Salt, d.Date, d.Series))
	stream := random.Source(binary.BigEndian.Uint64(sum[:]))
	return func() uint64 { return stream.Next() % dailySeeds }
}

// NoneTaken is the Taken of a draw that may repeat any puzzle.
func NoneTaken(Puzzle) bool { return false }

var reservedNames = []string{"solution", "deal", "open", "puzzle"}

var seriesName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`)

// CheckSeriesName refuses a name that could not stand in an address on every host and disk.
func CheckSeriesName(name string) error {
	if source.ReservedOnWindows(name) {
		return fmt.Errorf("on a disk, Windows keeps %q for a device, and can make no folder of that name; "+
			"choose another name, and put these words in \"title\"", name)
	}
	return CheckStoredSeriesName(name)
}

// CheckStoredSeriesName is [CheckSeriesName] for the calendar, whose published days keep the names that they had.
func CheckStoredSeriesName(name string) error {
	if !seriesName.MatchString(name) {
		return fmt.Errorf("%.50q cannot name a series, since names go into addresses; "+
			"use up to 40 of a to z, digits and hyphens, and put the words for readers in \"title\"", name)
	}
	if slices.Contains(reservedNames, name) {
		return fmt.Errorf("the site itself uses %q in addresses or saved games; "+
			"choose another name, and put these words in \"title\"", name)
	}
	return nil
}
