// Package date is a calendar date with no clock and no time zone, so that a
// build gives the same days wherever it runs.
package date

import (
	"fmt"
	"time"
)

// A Date counts days from 1970-01-01. Adding n gives the date n days later.
type Date int

const secondsPerDay = 24 * 60 * 60

// Of returns the date of t in UTC.
func Of(t time.Time) Date { return Date(t.Unix() / secondsPerDay) }

// ParseISO reads a date written exactly as 2026-12-01, as stored files have it.
func ParseISO(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, notADate(text)
	}
	if t.Year() < 1971 || t.Year() > 2999 {
		return 0, fmt.Errorf("%s is outside the years 1971 to 2999", text)
	}
	return Of(t), nil
}

func notADate(text string) error {
	return fmt.Errorf("%.40q is not a date; write a real day as YYYY-MM-DD, such as 2026-12-01", text)
}

// Time returns the midnight, UTC, that starts d.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// Month returns the year and month, such as "2026-12".
func (d Date) Month() string { return d.String()[:len("2006-01")] }

// Weekday runs from 0 for Monday to 6 for Sunday.
func (d Date) Weekday() int { return (int(d.Time().Weekday()) + 6) % 7 }
