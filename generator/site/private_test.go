package site

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"threebythree/generator/internal/date"
)

// A planted text carries markers in itself, in its pictures and in its backups.
type planted struct {
	file   string    // from content/
	day    date.Date // for a note
	index  *planted  // the text that stands for its folder
	matter string
	exists bool
}

// holdings gives, for some front matter, the days on which it lets a text out. The first day is 0.
var holdings = map[string]func(day int) bool{
	"":                                       func(int) bool { return true },
	"---\ndraft: true\n---\n":                func(int) bool { return false },
	"---\nheadless: true\n---\n":             func(int) bool { return false },
	"---\ncascade: {draft: true}\n---\n":     func(int) bool { return false },
	"+++\ndraft: true\n+++\n":                func(int) bool { return false },
	"---\npublishDate: 2027-01-01\n---\n":    func(day int) bool { return day >= 2 },
	"{\"expiryDate\": \"2027-01-02\"}\n":     func(day int) bool { return day < 3 },
	"+++\npublishDate = 2027-01-03\n+++\n\n": func(day int) bool { return day >= 4 },
}

// A plot is a site under random edits, with a plain model of what it may show.
type plot struct {
	*fixture
	first, today date.Date
	publishAhead int // 0 if it is not set
	layout       string
	texts        []*planted
}

const (
	plotSeries = "salt: tests\nstart: 2026-12-30\nseries:\n  - {name: easy, variant: easy}\n  - {name: end, endgame: tens}\n"
	plotPin    = "pins: [{date: 2027-01-03, series: end, grid: 5D 7S 2S 6S . TH 8D JD 5S, deck: JH 2D AH 4D}]\n"
	plotDays   = 6
)

func newPlot(t *testing.T) *plot {
	first, _ := date.Parse("2026-12-30")
	trip, legal := &planted{file: "articles/trip/index.md"}, &planted{file: "pages/legal.md"}
	return &plot{fixture: newSite(t, ""), first: first, today: first, layout: "full", texts: []*planted{
		trip, legal,
		{file: "articles/post.md"}, {file: "articles/_drafts/idea.md"}, {file: "articles/trip/answers.md", index: trip},
		{file: "pages/about.md"}, {file: "pages/legal/terms.md", index: legal},
		{file: "days/2027-01-01.md", day: first + 2}, {file: "days/2027-01-04.md", day: first + 5},
		{file: "days/_drafts/2026-12-31.md", day: first + 1},
	}}
}

func (p *plot) save(i int) {
	text := p.texts[i]
	folder := text.file[:strings.LastIndex(text.file, "/")+1]
	p.write("content/"+text.file, fmt.Sprintf("%sMarkText%d. ![](beside%[2]d.png) ![](/static%[2]d.png) <!-- MarkNever -->\n", text.matter, i))
	p.write(fmt.Sprintf("content/%sbeside%d.png", folder, i), fmt.Sprintf("MarkBeside%d.", i))
	p.write(fmt.Sprintf("content/static/static%d.png", i), fmt.Sprintf("MarkStatic%d.", i))
	for _, litter := range []string{".save", ".old", "~", ".docx"} {
		p.write("content/"+text.file+litter, "MarkNever")
	}
	text.exists = true
}

func (p *plot) editorsWorkIsOut(day date.Date) bool {
	return day <= p.today+date.Date(max(p.publishAhead, 1))
}

func (p *plot) isOut(text *planted) bool {
	return text.exists && holdings[text.matter](int(p.today-p.first)) && !strings.Contains(text.file, "_drafts") &&
		(text.day == 0 || p.editorsWorkIsOut(text.day)) &&
		(text.index == nil || !text.index.exists || p.isOut(text.index))
}

func (p *plot) buildAndSearch(t *rapid.T) {
	settings := plotSeries + plotPin + "layout: " + p.layout + "\n"
	if p.publishAhead > 0 {
		settings += fmt.Sprintln("publish_ahead:", p.publishAhead)
	}
	p.write("content/site.yaml", settings)
	setClock(p.t, p.today.String()+" 06:00:00")
	p.Today, p.Ahead = "", int(p.first+plotDays-p.today)
	p.build()

	built := p.everything()
	search := func(marker string, want bool) {
		if strings.Contains(built, marker) != want {
			t.Fatalf("on %s, %q should be in a built file: %v", p.today, marker, want)
		}
	}
	search("MarkNever", false)
	search("threebythree files", false)
	for i, text := range p.texts {
		for _, place := range []string{"Text", "Beside", "Static"} {
			search(fmt.Sprintf("Mark%s%d.", place, i), p.isOut(text))
		}
	}
	search("JH 2D AH 4D", p.editorsWorkIsOut(p.first+4))
	puzzles, err := Calendar(p.Dir, "", "")
	if err != nil {
		t.Fatal(err)
	}
	for _, z := range puzzles {
		search(`"`+z.Solution+`"`, z.Date <= (p.today+1).String())
	}
}

func TestNothingPrivateIsInAnyBuiltFile(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "6", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	matters := rapid.SampledFrom(slices.Sorted(maps.Keys(holdings)))
	rapid.Check(t, func(rt *rapid.T) {
		p := newPlot(t)
		for p.today < p.first+plotDays {
			for i, text := range p.texts {
				if rapid.Bool().Draw(rt, "edit "+text.file) {
					text.matter = matters.Draw(rt, "front matter")
					p.save(i)
				}
			}
			p.publishAhead = rapid.SampledFrom([]int{0, 0, 1, 3}).Draw(rt, "publish_ahead")
			p.layout = rapid.SampledFrom([]string{"full", "compact"}).Draw(rt, "layout")
			p.buildAndSearch(rt)
			p.today += date.Date(rapid.IntRange(1, 2).Draw(rt, "days"))
		}
	})
}
