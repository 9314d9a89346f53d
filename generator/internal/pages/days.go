package pages

import (
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
	"threebythree/templates/words"
)

// ifBuilt returns a day that the site has, or else the zero time.
func (o *outline) ifBuilt(day date.Date) time.Time {
	if day < o.first() || day > o.last() {
		return time.Time{}
	}
	return day.Time()
}

// playing returns the frame of a page that plays daily puzzles. It opens with the first of the kinds.
func playing(page templates.Page, kinds ...*kind.Kind) templates.Page {
	page.Script, page.Preload = "play.js", assets.KindScript(kinds[0].Name)
	for _, k := range kinds {
		page.Also = strings.TrimSpace(page.Also + " " + k.Style)
	}
	return page
}

// addHome adds the pages that open with today's puzzle.
func (o *outline) addHome() {
	first, last, front := o.first().Time(), o.last().Time(), o.daily[0]
	heading := o.say("home.heading", "site", o.Config.Title, "puzzle", o.say("kind."+front.Name+".today"))
	o.place(nil, kind.Page{Page: playing(templates.Page{}, o.fronts...), Offline: true, Draw: func(p templates.Page) templ.Component {
		return templates.Play(p, templates.Stage{Heading: heading, First: first, Last: last}, front.Intro(p))
	}})
	o.addEmbeds()
}

// addDay adds all the files of a day. Future days are built too, so that the site
// needs no daily rebuild, but nothing lists them.
func (o *outline) addDay(day publicDay) {
	when, future, dailies := day.date.Time(), day.date > o.Today, day.dailies
	front := day.front(o.Kinds, o.daily[0])
	withCard := o.addDayCard(day)
	var others, solutions []templates.Link
	for _, d := range dailies {
		if !o.Config.Compact {
			o.addSolutionPage(d, future)
			if !d.Kind.OnDayPage {
				o.addOwnPage(d, front, future, withCard)
			}
		}
		if waits(d) {
			continue
		}
		solutions = append(solutions, o.solutionLink(d, words.Capital(d.Title)))
		if d.Kind != front {
			others = append(others, templates.Link{Text: o.named(d, o.say("kind."+d.Kind.Name+".that-day")), To: d.Page()})
		}
	}
	page := playing(templates.Page{
		Path: templates.DayPath(when), Title: words.Capital(o.longDate(day.date)), Description: o.invitationTo(day),
		Coming: future,
	}, front)
	o.addPage(page, func(p templates.Page) templ.Component {
		stage := templates.Stage{Heading: p.Title, Day: when, Before: o.ifBuilt(day.date - 1), After: o.ifBuilt(day.date + 1)}
		return templates.Play(withCard(p), stage, templates.DayLinks(p, when, others, solutions))
	})
	if o.Config.Compact {
		o.addAllSolutions(dailies, future)
	}
	o.addDayJSON(day)
}

// addSolutionPage adds the page that a solution has to itself in the full layout.
func (o *outline) addSolutionPage(d kind.Daily, future bool) {
	title := o.say("day.solution-title", "series", d.Title, "date", o.Config.Words.Date("date.plain", d.Day))
	page := templates.Page{Path: d.SolutionPage(), Title: title, Style: d.Kind.Style, Also: d.Kind.Widgets, Coming: future || o.solutionWithheld(d)}
	o.addPage(page, func(p templates.Page) templ.Component { return o.solution(p, d) })
}

// addOwnPage adds the page of a puzzle whose kind does not share the day's.
func (o *outline) addOwnPage(d kind.Daily, front *kind.Kind, future bool,
	withCard func(templates.Page) templates.Page) {
	var links []templates.Link
	page := templates.Page{Path: d.Page(), Title: o.titleOf(d), Coming: future}
	if !waits(d) {
		page.Description = d.Kind.Announce(o.Config.Words, d)
		links = append(links, o.solutionLink(d, o.say("day.solution")))
	}
	if d.Kind != front && !waits(d) {
		links = append(links, templates.Link{Text: o.say("kind." + front.Name + ".that-day"), To: templates.DayPath(d.Day)})
	}
	o.addPage(playing(page, d.Kind), func(p templates.Page) templ.Component {
		stage := templates.Stage{Heading: p.Title, Day: d.Day, Series: d.Series}
		return templates.Play(withCard(p), stage, templates.PuzzleLinks(p, d.Day, links))
	})
}

// titleOf returns the title of the page that plays a puzzle.
func (o *outline) titleOf(d kind.Daily) string {
	return o.named(d, o.say("kind."+d.Kind.Name+".title", "date", o.Config.Words.Date("date.long", d.Day)))
}

// named adds the series to a puzzle's words, where its kind has several pages a day.
func (o *outline) named(d kind.Daily, text string) string {
	if d.Kind.OnDayPage || !o.hasSiblings(d) {
		return text
	}
	return o.say("day.named", "puzzle", text, "series", d.Title)
}

// hasSiblings reports whether the site has another series of a puzzle's kind.
func (o *outline) hasSiblings(d kind.Daily) bool {
	return slices.ContainsFunc(o.Series, func(s kind.Series) bool { return s.Kind == d.Kind && s.Name != d.Series })
}
