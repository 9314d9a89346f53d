package stock

import (
	"io/fs"
	"testing"

	"threebythree/content"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/kinds"
)

func stockSite(t *testing.T) *config.Site {
	site, err := config.Load("../../../content/stock/site.yaml", kinds.All, nil)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func itemsOf(t *testing.T, series kind.Series) []Item {
	text, err := fs.ReadFile(content.Files, "stock/"+series.Name+".txt")
	if err != nil {
		t.Fatal(err)
	}
	items, err := Parse(string(text))
	if err != nil || len(items) != Days {
		t.Fatalf("%s has %d puzzles (%v), want %d; run \"make stock\"", series.Name, len(items), err, Days)
	}
	return items
}

func TestTheStockHasTwoYearsOfEachDefaultSeries(t *testing.T) {
	site, used, size := stockSite(t), map[string]bool{}, 0
	for _, series := range site.Series {
		for _, item := range itemsOf(t, series) {
			size += len(item.Kind + " " + item.String() + "\n")
		}
		// The days are those of some other site, which starts on another weekday.
		first := site.Start + 9500
		for on := first; on < first+104*7; on++ {
			puzzle, err := Take(series, kind.Draw{Salt: "any", Series: series.Name, Date: on, Taken: func(z kind.Puzzle) bool {
				return used[z.Identity()]
			}})
			if puzzle == nil {
				t.Fatalf("%s has nothing left for %s (%v)", series.Name, on, err)
			}
			used[puzzle.Identity()] = true
		}
	}
	if size > 2_000_000 {
		t.Errorf("the stock takes %d bytes", size)
	}
}

// Making a puzzle again from its seeds also repeats its proof, or its fresh tries.
func TestASampleIsMadeAndProvedAgain(t *testing.T) {
	site := stockSite(t)
	for i, series := range site.Series {
		items := itemsOf(t, series)
		for _, day := range []int{100*i + 3, 100*i + 6} {
			draw := kind.Draw{Salt: site.Salt, Series: series.Name, Date: site.Start + date.Date(day), Taken: kind.NoneTaken}
			puzzle, err := Make(series, draw)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := puzzle.Record().String(), items[day].String(); got != want {
				t.Errorf("%s, day %d: made\n%s\nbut the stock has\n%s", series.Name, day, got, want)
			}
		}
	}
}
