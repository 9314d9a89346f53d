package pages

import (
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
	"threebythree/templates/words"
)

func (l *layout) first() date.Date { return l.Days[0].Date }
func (l *layout) last() date.Date  { return l.Days[len(l.Days)-1].Date }

// ifBuilt returns a day that the site has, or else the zero time.
func (l *layout) ifBuilt(day date.Date) time.Time {
	if day < l.first() || day > l.last() {
		return time.Time{}
	}
	return day.Time()
}

// playing returns the frame of a page that plays daily puzzles. It opens with the first of the kinds.
func playing(page templates.Page, kinds ...*kind.Kind) templates.Page {
	page.Script, page.Preload = "play.js", assets.KindScript(kinds[0].Folder)
	for _, k := range kinds {
		page.Also = strings.TrimSpace(page.Also + " " + k.Style)
	}
	return page
}

// addHome adds the pages that open with today's puzzle.
func (l *layout) addHome() {
	first, last, front := l.first().Time(), l.last().Time(), l.daily[0]
	heading := l.say("home.heading", "site", l.Config.Title, "puzzle", l.say("kind."+front.Name+".today"))
	l.place(nil, kind.Page{Page: playing(templates.Page{}, l.fronts...), Offline: true, Draw: func(p templates.Page) templ.Component {
		return templates.Play(p, templates.Stage{Heading: heading, First: first, Last: last}, front.Intro(p))
	}})
	l.addPage(playing(templates.Page{Path: "embed/", Unlisted: true}, l.daily...), func(p templates.Page) templ.Component {
		return templates.Embed(p, first, last)
	})
}

// addDay adds all the files of a day. Future days are built too, so that the site
// needs no daily rebuild, but nothing lists them.
func (l *layout) addDay(day *calendar.Day) {
	when, future, dailies := day.Date.Time(), day.Date > l.Today, l.dailies(day)
	front := l.frontOf(day)
	var others, solutions []templates.Link
	for _, d := range dailies {
		if !l.Config.Compact {
			l.addPuzzlePages(d, front, future)
		}
		if waits(d) {
			continue
		}
		solutions = append(solutions, l.solutionLink(d, words.Capital(d.Title)))
		if d.Kind != front {
			others = append(others, templates.Link{Text: l.named(d, l.say("kind."+d.Kind.Name+".that-day")), To: d.Page()})
		}
	}
	page := playing(templates.Page{Path: templates.DayPath(when), Title: words.Capital(l.site.Words.Date("date.long", when)), Coming: future}, front)
	l.addPage(page, func(p templates.Page) templ.Component {
		stage := templates.Stage{Heading: p.Title, Day: when, Before: l.ifBuilt(day.Date - 1), After: l.ifBuilt(day.Date + 1)}
		return templates.Play(p, stage, templates.DayLinks(p, when, others, solutions))
	})
	if l.Config.Compact {
		l.addAllSolutions(dailies, future)
	}
	l.addDayJSON(day)
}

// addPuzzlePages adds the pages that a puzzle has to itself in the full layout.
func (l *layout) addPuzzlePages(d kind.Daily, front *kind.Kind, future bool) {
	title := l.say("day.solution-title", "series", d.Title, "date", l.site.Words.Date("date.plain", d.Day))
	page := templates.Page{Path: d.SolutionPage(), Title: title, Style: d.Kind.Style, Also: d.Kind.Widgets, Coming: future || l.solutionWithheld(d)}
	l.addPage(page, func(p templates.Page) templ.Component { return l.solution(p, d) })
	if d.Kind.Home != "" {
		l.addOwnPage(d, front, future)
	}
}

// addOwnPage adds the page of a puzzle whose kind does not share the day's.
func (l *layout) addOwnPage(d kind.Daily, front *kind.Kind, future bool) {
	var links []templates.Link
	if !waits(d) {
		links = append(links, l.solutionLink(d, l.say("day.solution")))
	}
	if d.Kind != front && !waits(d) {
		links = append(links, templates.Link{Text: l.say("kind." + front.Name + ".that-day"), To: templates.DayPath(d.Day)})
	}
	l.addPage(playing(templates.Page{Path: d.Page(), Title: l.titleOf(d), Coming: future}, d.Kind), func(p templates.Page) templ.Component {
		return templates.Play(p, templates.Stage{Heading: p.Title, Day: d.Day, Series: d.Series}, templates.PuzzleLinks(p, d.Day, links))
	})
}

// titleOf returns the title of the page that plays a puzzle.
func (l *layout) titleOf(d kind.Daily) string {
	return l.named(d, l.say("kind."+d.Kind.Name+".title", "date", l.site.Words.Date("date.long", d.Day)))
}

// named adds the series to a puzzle's words, where its kind has several pages a day.
func (l *layout) named(d kind.Daily, text string) string {
	if d.Kind.Home == "" || !slices.ContainsFunc(l.series, func(s kind.Series) bool { return s.Kind == d.Kind && s.Name != d.Series }) {
		return text
	}
	return l.say("day.named", "puzzle", text, "series", d.Title)
}
