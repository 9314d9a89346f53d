package config

import (
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/source"
)

// maxEmbargoDays is as long as a calendar can be.
const maxEmbargoDays = 50 * 366

// An Embargo says when each part of a stored day goes into the built site. A coming day gives away only its
// picked puzzles: all else waits until the day before it, in UTC, when the day first begins somewhere.
// The zero value is that rule, and the settings move its dates.
type Embargo struct {
	PublishAhead   *int // days past today that are written out, with their notes and composed puzzles
	SolutionsAfter *int // days from a puzzle's date until its solution is written out

	lifted bool
}

// NoEmbargo keeps nothing back. It is for the editor's desk, which is never built into a site.
var NoEmbargo = Embargo{lifted: true}

// Withholds reports whether a build for today leaves a day out altogether.
func (e Embargo) Withholds(day, today date.Date) bool {
	return e.PublishAhead != nil && day > today+date.Date(*e.PublishAhead)
}

// EditorsWorkOpens returns the first date, in UTC, on which a build writes out a day's note and composed puzzles.
func (e Embargo) EditorsWorkOpens(day date.Date) date.Date {
	switch {
	case e.lifted:
		return 0
	case e.PublishAhead != nil:
		return day - date.Date(*e.PublishAhead)
	}
	return day - 1
}

// WithholdsSolutions reports whether a build for today leaves a day's solutions out.
func (e Embargo) WithholdsSolutions(day, today date.Date) bool {
	if e.SolutionsAfter != nil {
		return today < e.SolutionsOpen(day)
	}
	return !e.lifted && today < day-1
}

// SolutionsOpen returns the date, by the reader's own calendar, from which pages show a day's solutions.
// If no build has written them out by then, the reader's device works them out.
func (e Embargo) SolutionsOpen(day date.Date) date.Date { return day + date.Date(e.SolutionDelay()) }

// SolutionDelay returns the days from a puzzle's date until pages show its solution.
func (e Embargo) SolutionDelay() int {
	if e.SolutionsAfter == nil {
		return 0
	}
	return *e.SolutionsAfter
}

// refuseBlankEmbargo refuses a key with no number. Elsewhere that means the default, but here
// the default would publish what the key was written to hold back.
func refuseBlankEmbargo(root source.Value) error {
	for field := range root.All() {
		if (field.Name == "publish_ahead" || field.Name == "solutions_after") && field.Value.Empty() {
			return field.Key.Errorf("%s has no value; write a number of days, such as 2, or remove the key", field.Name)
		}
	}
	return nil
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
