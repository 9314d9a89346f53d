package config

import (
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/source"
)

// maxEmbargoDays is as long as a calendar can be.
const maxEmbargoDays = 50 * 366

// An Embargo keeps what is stored out of the built site until its time. The zero value keeps nothing out.
type Embargo struct {
	PublishAhead   *int // days past today that are written out
	SolutionsAfter *int // days from a puzzle's date until its solution is written out
}

// Withholds reports whether a build for today leaves a day out.
func (e Embargo) Withholds(day, today date.Date) bool {
	return e.PublishAhead != nil && day > today+date.Date(*e.PublishAhead)
}

// EditorsWorkOpens returns the first date, in UTC, on which a build writes out a day's note and composed puzzles.
// By default that is the day before, when the day first begins somewhere.
func (e Embargo) EditorsWorkOpens(day date.Date) date.Date {
	if e.PublishAhead == nil {
		return day - 1
	}
	return day - date.Date(*e.PublishAhead)
}

// SolutionOpens returns the date on which a day's solutions are first written out, or 0 if a build for today writes them.
func (e Embargo) SolutionOpens(day, today date.Date) date.Date {
	if e.SolutionsAfter == nil || day+date.Date(*e.SolutionsAfter) <= today {
		return 0
	}
	return day + date.Date(*e.SolutionsAfter)
}

func (e *Embargo) readPublishAhead(v source.Value) (err error) {
	if e.PublishAhead, err = readDays(v); err == nil && *e.PublishAhead == 0 {
		return v.Errorf("0 would leave players east of UTC with no puzzle, as their day begins up to 14 hours earlier; write 1 or more")
	}
	return err
}

func (e *Embargo) readSolutionsAfter(v source.Value) (err error) {
	e.SolutionsAfter, err = readDays(v)
	return err
}

func readDays(v source.Value) (*int, error) {
	var days int
	if err := source.Int(&days)(v); err != nil {
		return nil, err
	}
	if days < 0 || days > maxEmbargoDays {
		return nil, v.Errorf("%d is outside 0 to %d days; write a number such as 2, or remove the key", days, maxEmbargoDays)
	}
	return &days, nil
}
