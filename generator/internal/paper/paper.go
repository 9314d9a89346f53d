// Package paper lays out daily puzzles as sheets to print, and as one SVG file for each diagram.
package paper

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"strings"
	"time"

	"threebythree/generator/internal/kind"
	"threebythree/templates/words"
)

//go:embed sheet.html
var sheetSource string

var sheetTemplate = template.Must(template.New("sheet").Parse(sheetSource))

type sheet struct {
	Language, Size, Title, Dates, Answers string
	Items                                 []item
}

type item struct {
	Heading, Task, Key string
	Puzzle, Answer     template.HTML // the kinds have escaped their words
	Tall               bool
}

// Files returns, by name, the sheets and diagrams of one or more puzzles that are in order of date.
func Files(w *words.Catalogue, title string, dailies []kind.Daily) (map[string][]byte, error) {
	first, last := dailies[0].Day, dailies[len(dailies)-1].Day
	s := sheet{Language: w.Language(), Title: title, Dates: w.Date("date.long", first), Answers: w.Say("paper.answers")}
	if !first.Equal(last) {
		s.Dates = w.Say("paper.dates", "first", w.Date("date.plain", first), "last", w.Date("date.plain", last))
	}
	files := map[string][]byte{}
	for _, d := range dailies {
		drawn, day := d.Print(w), d.Day.Format(time.DateOnly)
		files[fmt.Sprintf("%s-%s.svg", day, d.Series)] = []byte(drawn.Puzzle)
		files[fmt.Sprintf("%s-%s.answer.svg", day, d.Series)] = []byte(drawn.Answer)
		s.Items = append(s.Items, item{
			Heading: w.Say("paper.heading", "date", w.Date("date.short", d.Day), "series", d.Title),
			Task:    drawn.Task, Key: drawn.Key, Puzzle: template.HTML(drawn.Puzzle),
			Answer: template.HTML(drawn.Answer), Tall: drawn.Tall,
		})
	}
	for _, s.Size = range []string{"A4", "letter"} {
		var page bytes.Buffer
		if err := sheetTemplate.Execute(&page, s); err != nil {
			return nil, err
		}
		files[fmt.Sprintf("sheet-%s-%s.html", first.Format(time.DateOnly), strings.ToLower(s.Size))] = page.Bytes()
	}
	return files, nil
}
