package calendar

import (
	"time"

	"threebythree/generator/internal/date"
)

// firstZone is how far ahead of UTC each day first begins, on Kiritimati.
const firstZone = 14 * time.Hour

// A Now is the moment of a build. Nothing that is stored depends on it, so the next build is not bound by it.
type Now struct {
	Clock time.Time
	Today date.Date // the date that the build was told to act on, or 0
}

// Published reports whether a day has begun anywhere, by the later of the clock and
// Today. Somebody may then be playing it, so nothing may change it.
func (n Now) Published(on date.Date) bool { return on < n.FirstUnpublished() }

// FirstUnpublished returns the first day that is not Published.
func (n Now) FirstUnpublished() date.Date {
	// Today comes with no hour, and before it ends in UTC the next day has begun.
	return max(date.Of(n.Clock.Add(firstZone)), n.Today+1) + 1
}

// Pretends reports whether Today is a date that has not begun anywhere.
func (n Now) Pretends() bool { return n.Today > date.Of(n.Clock.Add(firstZone)) }
