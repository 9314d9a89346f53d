package calendar

import (
	"context"
	"slices"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
)

// Unpin gives a coming day a picked puzzle again, if it has stored that of a pin which is about to leave site.yaml.
// Unlike a rejected puzzle, the pin's is then free for any other day. After an error the Calendar must be loaded again.
func (c *Calendar) Unpin(ctx context.Context, r Request, on date.Date, name string) error {
	u, err := c.begin(r)
	if err != nil {
		return err
	}
	stored := u.days[on].Entry(name)
	if stored == nil || u.Now.Published(on) || !u.holdsPin(on, name) && !kind.IsComposed(stored.Puzzle) {
		return nil
	}
	unpinned := *u.Site
	unpinned.Pins = slices.DeleteFunc(slices.Clone(unpinned.Pins), func(pin config.Pin) bool {
		return pin.Date == on && pin.Series == name
	})
	u.Site = &unpinned
	u.remove(u.days[on], name)
	if series, err := u.seriesNamed(name); err == nil && series.Due(on) {
		if err := u.refill(ctx, []want{u.firstWant(on, series)}); err != nil {
			return err
		}
	}
	return u.save([]date.Date{on})
}
