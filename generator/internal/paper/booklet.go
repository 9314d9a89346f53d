package paper

import (
	"fmt"
	"html/template"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/practice"
)

// grades is how many equal parts a kind's puzzles fall into, by rating.
const grades = 5

type cover struct {
	Count, Grades, Address string
	Picture                template.HTML
}

// Booklet returns, by name, a booklet for each size of paper. Its puzzles are spread evenly over a set's ratings.
func Booklet(site *config.Site, set *practice.Set, count int) (map[string][]byte, error) {
	items, err := set.Items()
	if err != nil {
		return nil, err
	}
	if count < 1 || count > len(items) {
		return nil, fmt.Errorf("--count: %d is outside 1 to %d, which is how many %s puzzles there are",
			count, len(items), set.Name)
	}
	w := site.Words
	booklet := document{Words: w, Title: set.Title(w), Subtitle: site.Title}
	for i := range count {
		// Each stands for an equal share of the set, and comes from the middle of it.
		rank, grade := (2*i+1)*len(items)/(2*count), 1+(2*i+1)*grades/(2*count)
		heading := w.Say("paper.booklet.heading", "number", i+1, "grade", grade, "grades", grades)
		if err := booklet.add(items[rank].Print(w), heading, w.Say("paper.booklet.answer", "number", i+1)); err != nil {
			return nil, err
		}
	}
	booklet.Cover = &cover{
		Count: w.Say("paper.booklet.count", "count", count), Grades: w.Say("paper.booklet.grades"),
		Address: site.BaseURL, Picture: booklet.Puzzles[count-1].SVG,
	}
	return booklet.files("booklet-" + set.Name)
}
