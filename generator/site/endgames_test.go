package site

import (
	"regexp"
	"strings"
	"testing"
)

const endgameSite = "title: T\nsalt: endgames\nstart: 2026-12-30\n"

func newEndgameSite(t *testing.T, settings string) *fixture {
	f := newSite(t, "")
	f.write("content/site.yaml", endgameSite+settings)
	return f
}

func TestASeriesBeginsFromItsDate(t *testing.T) {
	const series = "series:\n  - {name: early, endgame: tens}\n  - {name: endgame, endgame: tens, from: 2027-01-01}\n"
	f := newEndgameSite(t, series)
	f.build()
	f.has("early", "yyyy")
	f.has("endgame", "nnyy")
	holds(t, f.read("public/day/2027-01-01/solution/endgame/index.html"), "The last 6 cards", "which cards are cleared together", "but it loses")
	holds(t, f.read("content/calendar/2027-01.txt"), "calendar 2", "2027-01-02 endgame tens seed=", "cards=7")

	f = newEndgameSite(t, series+"pins: [{date: 2026-12-31, series: endgame, seed: 5}]\n")
	f.refuses("site.yaml:7", "begins on 2027-01-01")
}

func TestTheShortKeyAddsEndgames(t *testing.T) {
	for key, want := range map[string]string{"": "n", "endgame: false\n": "n", "endgame: true\n": "y", "endgame: Hard\n": "y"} {
		f := newEndgameSite(t, "presets: [easy]\nlines: false\n"+key)
		f.Today, f.Ahead = "2026-12-30", 0
		f.build()
		f.has("endgame", want)
	}
	newEndgameSite(t, "endgame: easy\n").refuses("site.yaml:4", "slide")
	newEndgameSite(t, "endgame: false\nseries: [{name: a, endgame: tens}]\n").refuses("site.yaml:4", "turns off")
}

func TestAStoredEndgameIsCheckedAgainstItsSeed(t *testing.T) {
	f := newEndgameSite(t, "series: [{name: endgame, endgame: tens}]\n")
	f.Ahead = 0
	f.build()
	const month = "content/calendar/2026-12.txt"
	stored := f.read(month)
	f.write(month, regexp.MustCompile(`seed=\d+`).ReplaceAllString(stored, "seed=7"))
	f.refuses("2026-12.txt:3", "fails the check")
	f.write(month, strings.Replace(stored, "cards=5", "cards=8", 1))
	f.refuses("2026-12.txt:3", "leave 5 to come")
}

func TestAnEndgameInAnArticle(t *testing.T) {
	f := newSite(t, "")
	f.Ahead = 0
	f.write("content/articles/a.md", fenced("endgame", "seed: 5\ncaption: <Mine>"))
	f.build()
	holds(t, f.read("public/articles/a/index.html"), `data-widget="endgame"`, "&lt;Mine&gt;", "To come, in order: ", "endgame-widgets")
	for block, want := range map[string]string{"cards: 4": "needs a seed", "seed: 5\ncards: 9": "from 4 to 8", "seed: 2\ncards: 6": "found no endgame"} {
		f.write("content/articles/a.md", fenced("endgame", block))
		f.refuses("a.md:", want)
	}
}
