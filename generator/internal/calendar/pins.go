package calendar

import (
	"fmt"
	"slices"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
)

// checkPins proves the site's pins like any other puzzle, and returns those that are not yet stored.
func (u update) checkPins() (map[slot]kind.Puzzle, error) {
	pinned := map[slot]kind.Puzzle{}
	for _, pin := range u.Site.Pins {
		if u.isSettled(pin) {
			continue
		}
		composed, err := u.compositionOf(pin)
		if err != nil {
			return nil, err
		}
		puzzle, err := u.checkPin(pin, composed)
		for other, earlier := range pinned {
			if err == nil && earlier.Identity() == puzzle.Identity() {
				err = fmt.Errorf("the same puzzle is pinned to %s; remove one", other.date)
			}
		}
		if err != nil {
			return nil, pin.Place.Errorf("pins: %w", err)
		}
		pinned[slot{pin.Date, pin.Series}] = puzzle
	}
	return pinned, nil
}

// isSettled reports whether a pin leaves a build nothing to do.
func (u update) isSettled(pin config.Pin) bool {
	stored := u.days[pin.Date].Entry(pin.Series)
	if u.holdsPin(pin.Date, pin.Series) {
		if !u.shows(pin.Date, pin.Series) {
			where := "in site.yaml"
			if u.Site.SeriesIndex(pin.Series) >= 0 {
				where = "on the site on " + pin.Date.String()
			}
			u.Notes.At(pin.Place, "pins: the series %s is not %s, so this pin has no effect; "+
				"name another series, or remove it", pin.Series, where)
		}
		return true
	}
	// A position reads differently once its series has other rules, or none.
	if pin.Position != nil && stored != nil && u.frozen(pin.Date) && hasSeed(stored.Puzzle, kind.OwnSeed) {
		u.Notes.At(pin.Place, "pins: %s is published, and keeps the position that was pinned to it then; "+
			"remove the pin", pin.Date)
		return true
	}
	return false
}

func hasSeed(puzzle kind.Puzzle, seed any) bool {
	return slices.Contains(puzzle.Record().Fields, fmt.Sprint("seed=", seed))
}

func (u update) pinOf(on date.Date, series string) *config.Pin {
	if i := u.Site.PinIndex(on, series); i >= 0 {
		return &u.Site.Pins[i]
	}
	return nil
}

// holdsPin reports whether a slot is pinned, and stores the pin's puzzle.
func (u update) holdsPin(on date.Date, series string) bool {
	pin, stored := u.pinOf(on, series), u.days[on].Entry(series)
	if pin == nil || stored == nil {
		return false
	}
	if pin.Position == nil {
		return hasSeed(stored.Puzzle, pin.Seed)
	}
	composed, _ := u.compositionOf(*pin) // checkPins reports a fault
	return composed != nil && composed.Is(stored.Puzzle)
}

// compositionOf reads the position that a pin writes out. It returns nil for a seed.
func (u update) compositionOf(pin config.Pin) (kind.Composition, error) {
	if pin.Position == nil {
		return nil, nil
	}
	series, err := u.seriesNamed(pin.Series)
	if err != nil {
		return nil, pin.Place.Errorf("pins: %w", err)
	}
	return pin.Compose(series)
}

func (u update) checkPin(pin config.Pin, composed kind.Composition) (kind.Puzzle, error) {
	series, err := u.seriesNamed(pin.Series)
	switch {
	case err != nil:
		return nil, err
	case u.frozen(pin.Date):
		return nil, fmt.Errorf("%s is already published, as it has begun somewhere in the world; "+
			"pin %s or later, or remove the pin", pin.Date, u.Now.FirstUnpublished())
	case pin.Date < u.Site.Start:
		return nil, fmt.Errorf("%s is before the first day, %s; pin a later date", pin.Date, u.Site.Start)
	case pin.Date < series.From:
		return nil, fmt.Errorf("the series %s begins on %s; pin that date or a later one", pin.Series, series.From)
	case !series.Runs(pin.Date):
		return nil, fmt.Errorf("the series %s ends on %s; pin that date or an earlier one", pin.Series, series.Until)
	}
	noun := fmt.Sprint("seed ", pin.Seed)
	prove := func() (kind.Puzzle, error) { return series.Picker.Pin(pin.Date, pin.Seed) }
	key := [...]any{noun, pin.Date, series.Kind, series.Picker.Settings()}
	if composed != nil {
		noun, prove, key[0] = "the position", composed.Solve, composed.String()
	}
	puzzle, err := u.Preview.recall(key, prove)
	if err != nil {
		return nil, err
	}
	// The pin of a renamed series takes its puzzle along.
	if day := u.days[pin.Date]; day != nil {
		if holder := day.holderOf(puzzle); holder != "" && u.Site.SeriesIndex(holder) < 0 {
			u.remove(day, holder)
		}
	}
	// A pin may replace its own day's puzzle with a mirror image.
	own := u.days[pin.Date].Entry(pin.Series)
	if u.taken(puzzle) && (own == nil || own.Puzzle.Identity() != puzzle.Identity()) {
		on := u.identities()[puzzle.Identity()]
		err = fmt.Errorf("%s is already used on %s; choose another%s", noun, on, u.wayToFree(puzzle, u.days[on]))
	}
	return puzzle, err
}

// wayToFree says how to take a puzzle from its day, if that can be done.
func (u update) wayToFree(puzzle kind.Puzzle, day *Day) string {
	switch holder := day.holderOf(puzzle); {
	case u.Now.Published(day.Date):
		return ""
	case u.Site.SeriesIndex(holder) < 0:
		return ", or free it by deleting its line from " + u.pathOf(day.Date.Month())
	default:
		return fmt.Sprintf(", or free it with \"threebythree reject %s %s\"", day.Date, holder)
	}
}

// replacePinned puts pins in place of stored puzzles, and returns their dates. The
// other pins wait until their days are filled, so that no day is stored in part.
func (u update) replacePinned(pinned map[slot]kind.Puzzle) (dates []date.Date) {
	for _, pin := range u.Site.Pins {
		if puzzle := pinned[slot{pin.Date, pin.Series}]; puzzle != nil && u.days[pin.Date].Entry(pin.Series) != nil {
			u.put(u.Site, pin.Date, u.Site.Series[u.Site.SeriesIndex(pin.Series)], puzzle)
			u.notePin(pin.Date, pin.Series, puzzle)
			dates = append(dates, pin.Date)
		}
	}
	return dates
}

func (u update) notePin(on date.Date, series string, puzzle kind.Puzzle) {
	noun := "seed " + puzzle.Summary().Seed
	if hasSeed(puzzle, kind.OwnSeed) {
		noun = "your position"
	}
	u.Notes.Add("Pinned %s to %s, %s.", noun, on, series)
}

// barred keeps a pick from a puzzle that is stored, that was rejected, or that a later pin needs.
func (u update) barred(pinned map[slot]kind.Puzzle) func(kind.Puzzle) bool {
	return func(puzzle kind.Puzzle) bool {
		identity := puzzle.Identity()
		for _, other := range pinned {
			if other.Identity() == identity {
				return true
			}
		}
		return u.taken(puzzle) || u.ledger.hasRejected(puzzle)
	}
}
