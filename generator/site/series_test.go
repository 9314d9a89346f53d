package site

import (
	"testing"
)

const seriesHead = "salt: tests\nstart: 2026-12-30\nseries:\n"

func TestSeriesOfAnyVariantNameAndTitle(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+seriesHead+
		"  - {name: classic, variant: classic}\n"+
		"  - {name: jokers, title: Mit <Jokern>, variant: 10-diag-jokers}\n"+
		"  - {name: small, lines: [{game: 4x3-k3, win_in: 2}, {game: 4x4-k3, win_in: 2}]}\n"+
		"  - {name: lines, lines: {friday: {game: 5x4-k4, win_in: 2}}}\n")
	f.build()
	holds(t, f.read("content/calendar/2027-01.txt"), "threebythree calendar 2\n", "2027-01-01 patience classic seed=",
		"2027-01-01 patience 10-diag-jokers series=jokers seed=", "lines 4x3-k3 series=small ", "lines 4x4-k3 series=small ", "2027-01-01 lines 5x4-k4 seed=")
	holds(t, f.read("public/day/2026-12-30/solution/jokers/index.html"), "Solution: Mit &lt;Jokern&gt;, 30 December 2026", "?preset=jokers", "variant=10-diag-jokers")
	holds(t, f.read("public/day/2027-01-01/index.html"), "day/2027-01-01/small/", "day/2027-01-01/lines/", "That day’s line puzzle (small)")
	holds(t, f.read("public/api/2027-01-01.json"), `"preset":"jokers"`, `"variant":"10-diag-jokers"`, `"series":"small"`, `"kind":"lines"`)
	holds(t, f.read("public/feed.xml"), "Patience (Mit &amp;lt;Jokern&amp;gt;)", "Line puzzle (small)")
	f.has("lines", "nnyn")
	if summary := f.build(); summary.Added+summary.Written != 0 {
		t.Errorf("a second build changed the site: %+v", summary)
	}
}

func TestTheShortKeysMeanTheSameSeries(t *testing.T) {
	short := newSite(t, "-- site.yaml --\nsalt: tests\nstart: 2026-12-30\npresets: [hard, easy]\nlines: {friday: {game: 4x3-k3, win_in: 2}}\n")
	long := newSite(t, "-- site.yaml --\n"+seriesHead+
		"- {name: hard, variant: '10'}\n- {name: Easy, variant: easy}\n- {name: lines, lines: {friday: {game: 4x3-k3, win_in: 2}}}\n")
	short.build()
	long.build()
	long.same(short.tree("public"), "public")
	long.same(short.tree("content/calendar"), "content/calendar")
	holds(t, long.read("content/calendar/2027-01.txt"), "2027-01-01 patience hard seed=")
}

func TestASiteOfLinePuzzlesAlone(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+seriesHead+"  - {name: daily, lines: {thursday: {game: 4x3-k3, win_in: 2}}}\n-- articles/a.md --\nText.\n")
	f.build()
	home := f.read("public/index.html")
	holds(t, home, "today’s line puzzle", "Find the win", "assets/lines-")
	lacks(t, home+f.read("public/articles/a/index.html")+f.read("public/404.html"), "today’s Patience", ">Patience<")
	holds(t, f.read("public/api/2026-12-30.json"), `"patience":[]`, `"puzzles":[]`)
	f.has("daily", "nynn")
}

func TestMistakesInSeries(t *testing.T) {
	f := newSite(t, "")
	for list, want := range map[string]string{
		"  - classic": "site.yaml:4: series: a series needs exactly one of the keys variant, ",
		"  - {name: a, variant: easy, lines: [gomoku]}":         "exactly one of the keys",
		"  - {variant: easy}":                                   "site.yaml:4: series: the series needs a name",
		"  - {name: Mit Jokern, variant: easy}":                 `"mit jokern" cannot name a series`,
		"  - {name: ../x, variant: easy}":                       "cannot name a series",
		"  - {name: solution, lines: [gomoku]}":                 `the site itself uses "solution"`,
		"  - {name: a, variant: 7}":                             "site.yaml:4: variant: unknown variant",
		"  - {name: a, titel: A, variant: easy}":                `did you mean "title"?`,
		"  - {name: a, lines: []}":                              "a: it has no games",
		"  - {name: a, variant: 5}\n  - {name: A, variant: 10}": "site.yaml:5: series: a is listed twice",
		"  - {name: a, variant: easy}\npresets: [hard]":         `site.yaml:5: "presets" is a short way to write "series"`,
		"  []": "the list is empty",
	} {
		f.write("content/site.yaml", seriesHead+list+"\n")
		f.refuses(want)
	}
}

func TestASitesOwnWords(t *testing.T) {
	f := newSite(t, "-- words.yaml --\narchive.title: <b>Old</b> days\ndate.long: '{month} {day}, {year}'\nseries.classic: the usual\n")
	f.build()
	holds(t, f.read("public/archive/index.html"), "<h1>&lt;b&gt;Old&lt;/b&gt; days</h1>")
	holds(t, f.read("public/day/2026-12-30/index.html"), "Solutions for December 30, 2026", ">The usual<")
	for text, want := range map[string]string{
		"archive.titel: A":         `words.yaml:1: unknown key "archive.titel"; did you mean "archive.title"?`,
		"day.more: More of {moth}": `words.yaml:1: day.more: this message has no placeholder {moth}; did you mean "month"?`,
		"day.more: {month}":        "put it in quotes",
	} {
		f.write("content/words.yaml", text)
		f.refuses(want)
	}
}
