package site

import (
	"strings"
	"testing"

	"threebythree/generator/internal/date"
)

func TestCompactLayout(t *testing.T) {
	f := newSite(t, "-- site.yaml --\nlayout: compact\nbase_url: https://example.com/repo/\n"+everyKind+
		"-- articles/old.md --\n# Old\n\n[A solution](/day/2026-12-30/solution/easy/)\n")
	f.Today, f.Ahead = "2026-12-30", 0
	oneDay := f.build().Files
	f.Today = "2026-12-31"
	perDay := f.build().Files - oneDay
	// The guides that init copies are allowed for.
	if total := oneDay + 200 + perDay*11*366 + 11*12; perDay != 4 || total >= 17_000 {
		t.Errorf("%d files a day come to %d in eleven years", perDay, total)
	}
	page := f.read("public/day/2026-12-30/solution/index.html")
	holds(t, page, `/assets/cards-`, `id="of-easy"`, `id="of-ending"`, `id="of-stones"`, "lines/?date=2026-12-30&amp;series=stones")
	if strings.Count(page, "<h1") != 1 || strings.Count(page, "<main") != 1 || strings.Count(page, `class="spoiler"`) != 3 {
		t.Errorf("want one frame around three solutions:\n%.3000s", page)
	}
	holds(t, f.read("public/api/2026-12-30.json"), `"solution_page":"day/2026-12-30/solution/#of-easy"`, `"page":"endgame/?date=2026-12-30`)
	holds(t, f.read("public/feed.xml"), "https://example.com/repo/lines/?date=2026-12-30&amp;amp;series=stones")
	holds(t, f.read("public/_redirects"), "/repo/day/:date/solution/easy/ /repo/day/:date/solution/#of-easy 302\n",
		"/repo/day/:date/stones/ /repo/lines/?date=:date&series=stones 302\n")

	f.write("content/site.yaml", "layout: compact\nsolutions_after: 1\n"+everyKind)
	f.build()
	lacks(t, f.read("public/day/2026-12-31/solution/index.html"), "data-moves")
	f.write("content/site.yaml", "layout: small\n"+everyKind)
	f.refuses("site.yaml:1", "write full or compact")
}

func TestLimitNotes(t *testing.T) {
	today, _ := date.ParseISO("2030-01-01")
	for _, c := range []struct {
		files      int
		firstBuild bool
		want       string
	}{
		{200, true, ""},
		{979, false, "by about 2030-01-04 it will pass the 1,000"},
		{4000, true, "more than the 1,000"},
		{4000, false, ""},
		{19_000, false, "by about 2030-04-11 it will pass the 20,000"},
		{20_001, false, "more than the 20,000"},
	} {
		got := strings.Join(growth{c.files, 10}.limitNotes(today, c.firstBuild), "\n")
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%d files: got %q, want %q", c.files, got, c.want)
		}
	}
}
