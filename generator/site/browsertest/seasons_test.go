package browsertest

import (
	"path/filepath"
	"testing"

	"threebythree/generator/site"
)

func TestAThemedSeriesComesAndGoesWithNoRebuild(t *testing.T) {
	t.Parallel()
	s := newOwnSite(t, map[string]string{"site.yaml": "salt: cup\nstart: 2027-03-10\npractice: false\nseries:\n" +
		"- {name: classic, variant: classic}\n" +
		"- {name: cup, title: The Cup, endgame: tens, cards: 4, from: 2027-03-11, until: 2027-03-11}\n"})
	if _, err := site.Build(t.Context(), site.Options{Dir: s.dir, Today: "2027-03-10", Ahead: 2}); err != nil {
		t.Fatal(err)
	}
	b := newTabOn(t, hostOf(t, filepath.Join(s.dir, "public")))
	for day, running := range map[string]bool{"2027-03-10": false, "2027-03-11": true, "2027-03-12": false} {
		b.setClock(day + "T12:00:00Z")
		b.open("stats/")
		b.see("main", "Classic")
		b.await(`$("#menu [href$='endgame/']").hidden !== %t && $("main").innerText.includes("The Cup") === %[1]t`, running)
	}
	b.setClock("2027-03-12T12:00:00Z")
	b.open("endgame/")
	b.see("#game", "The last of these puzzles was on 11 March")
}
