package patience

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
	markup "threebythree/templates/patience"
	"threebythree/templates/words"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

func TestOnlyTheWeightsOfASitesSeriesAreKeptAtOnce(t *testing.T) {
	series := []kind.Series{{Picker: newDealer(patience.Variant{Divisor: 10, Migrate: true, Jokers: true})},
		{Name: "retired"}}
	var kept []string
	for _, file := range files(wordstest.English(), series) {
		if len(file.Data) == 0 {
			t.Errorf("%s is empty", file.Name)
		}
		if file.Offline {
			kept = append(kept, file.Name)
		}
	}
	if want := []string{"cards.svg", "10.bin"}; !slices.Equal(kept, want) {
		t.Errorf("kept %v, want %v", kept, want)
	}
}

func solution(w *words.Catalogue) func(testing.TB) string {
	d := &Deal{Variant: patience.Variant{Divisor: 5, Diag: true, Jokers: true}, Seed: 1, Rating: Rating{1, 2}}
	d.Moves, _ = players.Play(deck.Game(d.Seed, d.Variant), players.New("coach"))
	return func(t testing.TB) string {
		var page strings.Builder
		if err := d.DrawSolution(templates.Page{Site: &templates.Site{Words: w}}, kind.Daily{}).Render(t.Context(),
			&page); err != nil {
			t.Fatal(err)
		}
		return page.String()
	}
}

func TestAPublishersWordsStayText(t *testing.T) {
	marked := wordstest.English().Messages()
	for key, message := range marked {
		marked[key] = words.Message{"other": "<i>&" + message["other"]}
	}
	w := wordstest.English().With(marked)
	for name, text := range map[string]string{"solution": solution(w)(t), "sprite": string(markup.CardSprite(w))} {
		if strings.Contains(text, "<i>") || !strings.Contains(text, "&lt;i&gt;&amp;K") {
			t.Errorf("the %s does not show the words as text", name)
		}
	}
	if err := xml.Unmarshal(markup.CardSprite(w), new(struct{})); err != nil {
		t.Error(err)
	}
}

func BenchmarkSolutionPage(b *testing.B) {
	draw := solution(wordstest.English())
	for b.Loop() {
		draw(b)
	}
}
