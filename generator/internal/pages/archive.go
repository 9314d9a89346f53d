package pages

import (
	"slices"

	"github.com/a-h/templ"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
)

func (l *layout) addArchive() {
	draw := func(month date.Date) func(templates.Page) templ.Component {
		archive := templates.Archive{Month: month.Time(), First: l.first().Time(), Today: min(l.Today, l.last()).Time(), Last: l.last().Time()}
		return func(p templates.Page) templ.Component { return templates.ArchiveMonth(p, archive) }
	}
	title := l.say("archive.title")
	l.place(nil, kind.Page{
		Page: templates.Page{Path: "archive/", Title: title, Script: "archive.js"},
		Draw: draw(min(max(l.Today, l.first()), l.last())), Menu: title, Rank: kind.AtArchive, Offline: true,
	})
	sameMonth := func(a, b *calendar.Day) bool { return a.Date.Month() == b.Date.Month() }
	for _, day := range slices.CompactFunc(slices.Clone(l.Days), sameMonth) {
		title := l.say("archive.month-title", "month", l.site.Words.Date("date.month-year", day.Date.Time()))
		l.addPage(templates.Page{Path: templates.MonthPath(day.Date.Time()), Title: title, Script: "archive.js", Coming: day.Date > l.Today}, draw(day.Date))
	}
}
