package pages

import (
	"slices"

	"github.com/a-h/templ"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
)

func (o *outline) addArchive() {
	draw := func(month date.Date) func(templates.Page) templ.Component {
		archive := templates.Archive{Month: month.Time(), First: o.first().Time(), Today: min(o.Today, o.last()).Time(), Last: o.last().Time()}
		return func(p templates.Page) templ.Component { return templates.ArchiveMonth(p, archive) }
	}
	title := o.say("archive.title")
	o.place(nil, kind.Page{
		Page: templates.Page{Path: "archive/", Title: title, Script: "archive.js"},
		Draw: draw(min(max(o.Today, o.first()), o.last())), Menu: title, Rank: kind.AtArchive, Offline: true,
	})
	sameMonth := func(a, b publicDay) bool { return a.date.Month() == b.date.Month() }
	for _, day := range slices.CompactFunc(slices.Clone(o.days), sameMonth) {
		title := o.say("archive.month-title", "month", o.Config.Words.Date("date.month-year", day.date.Time()))
		o.addPage(templates.Page{Path: templates.MonthPath(day.date.Time()), Title: title, Script: "archive.js", Coming: day.date > o.Today}, draw(day.date))
	}
}
