package site

import (
	"strings"
	"testing"
)

const withCup = "series:\n  - {name: classic, variant: classic}\n  - {name: cup, endgame: tens, "

func TestAThemedSeriesHasItsOwnDaysAndCards(t *testing.T) {
	f := newEndgameSite(t, withCup+"cards: 4, from: 2026-12-31, until: 2027-01-01}\n")
	f.build()
	f.has("cup", "nyyn")
	holds(t, f.read("content/calendar/2026-12.txt")+f.read("content/calendar/2027-01.txt"), "cards=4")
	holds(t, f.read("public/index.html"), `data-during="2026-12-31/2027-01-01"`)

	f = newEndgameSite(t, withCup+"cards: [8, 8, 8, 8, 4, 5, 8], from: 2027-01-01}\n")
	f.build()
	holds(t, f.read("public/day/2027-01-01/solution/cup/index.html"), "The last 4 cards")
	holds(t, f.read("public/day/2027-01-02/solution/cup/index.html"), "The last 5 cards")

	for rest, want := range map[string]string{
		"cards: 9}": "from 4 to 8", "cards: [4, 5]}": "one number, or seven", "cards: []}": "one number, or seven",
		"from: 2027-01-02, until: 2027-01-01}":                                 "before it begins",
		"until: 2027-01-01}\npins: [{date: 2027-01-02, series: cup, seed: 5}]": "ends on 2027-01-01",
	} {
		newEndgameSite(t, withCup+rest+"\n").refuses("site.yaml:", want)
	}
}

func TestEndingASeriesLeavesPublishedDaysAsTheyWere(t *testing.T) {
	f := newEndgameSite(t, withCup+"cards: 4}\n")
	f.build()
	stored := f.read("content/calendar/2027-01.txt")
	f.write("content/site.yaml", endgameSite+withCup+"cards: 4, until: 2026-12-30}\n")
	notes := strings.Join(f.build().Notes, "\n")
	holds(t, notes, "cup leaves the coming days", "before 2027-01-02 are published")
	lacks(t, notes, "settings of the series")
	f.has("cup", "yyyn")
	holds(t, f.read("public/index.html"), `data-during="2026-12-30/2027-01-01"`)

	f.write("content/site.yaml", endgameSite+withCup+"cards: 4}\n")
	f.build()
	f.has("cup", "yyyy")
	holds(t, f.read("content/calendar/2027-01.txt"), stored)
	lacks(t, f.read("public/index.html"), "data-during")
}
