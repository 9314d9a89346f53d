package paper

import (
	"fmt"
	"maps"
	"time"

	"threebythree/generator/internal/kind"
	"threebythree/templates/words"
)

// Sheets returns, by name, the sheets and diagrams of one or more puzzles that are in order of date.
func Sheets(w *words.Catalogue, title string, dailies []kind.Daily) (map[string][]byte, error) {
	first, last := dailies[0].Day, dailies[len(dailies)-1].Day
	sheet := document{Words: w, Title: title, Subtitle: w.Date("date.long", first)}
	if !first.Equal(last) {
		sheet.Subtitle = w.Say("paper.dates", "first", w.Date("date.plain", first), "last", w.Date("date.plain", last))
	}
	files := map[string][]byte{}
	for _, d := range dailies {
		drawn, day := d.Print(w), d.Day.Format(time.DateOnly)
		files[fmt.Sprintf("%s-%s.svg", day, d.Series)] = []byte(drawn.Puzzle)
		files[fmt.Sprintf("%s-%s.answer.svg", day, d.Series)] = []byte(drawn.Answer)
		heading := w.Say("paper.heading", "date", w.Date("date.short", d.Day), "series", d.Title)
		if err := sheet.add(drawn, heading, heading); err != nil {
			return nil, err
		}
	}
	pages, err := sheet.files("sheet-" + first.Format(time.DateOnly))
	maps.Copy(files, pages)
	return files, err
}
