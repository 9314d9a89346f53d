package pages

import (
	"slices"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/practice"
	"threebythree/templates"
)

// A public is what one build may show. Every page and file gets its puzzles and text from here,
// so none can give away more.
type public struct {
	Content
	roster
	days []publicDay
	text selection

	practiceSets []*practice.Set // the kinds of practice that the site offers
}

// A publicDay is a day's puzzles as they are released.
type publicDay struct {
	date    date.Date
	dailies []kind.Daily // one that waits for a build has its place, but no Puzzle
}

func publicOf(c Content) *public {
	p := &public{Content: c, text: selectText(c), practiceSets: practiceOf(c)}
	for _, day := range c.Days {
		dailies := day.Dailies(c.Series)
		for i := range dailies {
			dailies[i].Puzzle = released(dailies[i].Puzzle, day.Date, c.Today, c.Config.Embargo)
		}
		p.days = append(p.days, publicDay{day.Date, dailies})
	}
	p.roster = rosterOf(c, p.days)
	p.Days, p.Text = nil, article.Library{} // so that no later stage can reach past the embargo
	return p
}

// released returns as much of a stored puzzle as a build may write out: all of it, all but its solution, or nil.
func released(z kind.Puzzle, day, today date.Date, embargo config.Embargo) kind.Puzzle {
	switch {
	case today < embargo.EditorsWorkOpens(day) && kind.IsComposed(z):
		return nil
	case embargo.WithholdsSolutions(day, today):
		return z.WithoutSolution()
	}
	return z
}

func waits(d kind.Daily) bool { return d.Puzzle == nil }

// playable leaves out the puzzles that wait for a build.
func (day publicDay) playable() []kind.Daily {
	return slices.DeleteFunc(slices.Clone(day.dailies), waits)
}

func (p *public) first() date.Date { return p.days[0].date }
func (p *public) last() date.Date  { return p.days[len(p.days)-1].date }

func (p *public) say(key string, pairs ...any) string { return p.Config.Words.Say(key, pairs...) }

// A Wait is a note or a composed puzzle that is left to a later build.
type Wait struct {
	What     string
	Day, Due date.Date // its own day, and the first on which a build writes it out
}

func (p *public) waiting() (all []Wait) {
	for _, day := range p.days {
		if due := p.text.notesDue[day.date]; due != 0 {
			all = append(all, Wait{What: "the note", Day: day.date, Due: due})
		}
		for _, d := range day.dailies {
			if waits(d) {
				due := p.Config.Embargo.EditorsWorkOpens(day.date)
				all = append(all, Wait{What: "the composed " + d.Series + " puzzle", Day: day.date, Due: due})
			}
		}
	}
	return all
}

// hasOthers reports whether the day of a puzzle that waits has any to play.
func (p *public) hasOthers(d kind.Daily) bool {
	return len(p.days[date.Of(d.Day)-p.first()].playable()) > 0
}

func (p *public) solutionWithheld(d kind.Daily) bool {
	return p.Config.Embargo.WithholdsSolutions(date.Of(d.Day), p.Today)
}

// solutionOpens returns the date from which a page shows a solution.
func (p *public) solutionOpens(d kind.Daily) date.Date {
	return p.Config.Embargo.SolutionsOpen(date.Of(d.Day))
}

// solutionLink leads to a solution, and says when it opens if that is after its day.
func (p *public) solutionLink(d kind.Daily, text string) templates.Link {
	link := templates.Link{Text: text, To: d.SolutionPage()}
	if p.Config.Embargo.SolutionDelay() > 0 {
		link.Opens = p.solutionOpens(d).Time()
	}
	return link
}
