package site

import (
	"html"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"github.com/mmcdole/gofeed"
)

const atAnAddress = "base_url: https://example.com/repo/\n"

func (f *fixture) feed() []*gofeed.Item {
	f.t.Helper()
	feed, err := gofeed.NewParser().ParseString(f.read("public/feed.xml"))
	if err != nil {
		f.t.Fatal(err)
	}
	return feed.Items
}

func TestTheFeedHasOneWholeEntryADay(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+atAnAddress+everyKind+
		"-- days/2026-12-31.md --\nSee [the archive](/archive/) & ![a map](map.png).\n-- days/map.png --\nmap\n")
	f.Ahead = 1
	f.build()
	entries := f.feed()
	if len(entries) != 2 {
		t.Fatalf("got %d entries, want two days", len(entries))
	}
	const day = "https://example.com/repo/day/2026-12-31/"
	entry := entries[0]
	holds(t, entry.Title, "#2 · Thursday 31 December 2026")
	holds(t, entry.Content, `<img src="`+day+`card.png" alt="`, "How many can you solve?",
		`<a href="https://example.com/repo/archive/">the archive</a> &amp; `, `"https://example.com/repo/days/map.png"`,
		`"`+day+`?preset=easy"`, `"`+day+`ending/"`, `"`+day+`stones/"`)
	enclosed, media := entry.Enclosures[0].URL, entry.Extensions["media"]["content"][0].Attrs["url"]
	if entry.Link != day || enclosed != day+"card.png" || media != enclosed {
		t.Errorf("the entry leads to %s, with the pictures %s and %s", entry.Link, enclosed, media)
	}
	for _, match := range regexp.MustCompile(`(?:href|src)="([^"?]*)`).FindAllStringSubmatch(entry.Content, -1) {
		path, isFull := strings.CutPrefix(html.UnescapeString(match[1]), "https://example.com/repo/")
		if !isFull || !f.exists("public/"+path) {
			t.Errorf("%s does not open", match[1])
		}
	}
}

func TestNoDayIsSentAgainWhenTheSeriesChangePlaces(t *testing.T) {
	const deal, ending = "  - {name: easy, variant: easy}\n", "  - {name: ending, endgame: classic}\n"
	f, ids := newSite(t, ""), map[string]bool{}
	f.Today, f.Ahead = "2026-12-30", 0
	for _, series := range []string{deal + ending, ending + deal, ending} {
		f.write("content/site.yaml", seriesHead+series)
		f.build()
		ids[f.feed()[0].GUID] = true
	}
	if len(ids) != 1 {
		t.Errorf("one day had the ids %v", ids)
	}
}

func TestADayHasAPictureOfThePuzzleThatItOpensWith(t *testing.T) {
	for series, position := range map[string]string{
		"{name: a, variant: easy}":                      "Face up: ",
		"{name: a, endgame: tens}":                      "To come, in order: ",
		"{name: a, lines: [{game: 4x3-k3, win_in: 2}]}": "4×3",
	} {
		settings := atAnAddress + seriesHead + "  - " + series + "\n"
		f := newSite(t, "-- site.yaml --\n"+settings)
		f.Ahead = 0
		f.build()
		const name = "day/2026-12-31/card.png"
		file := f.read("public/" + name)
		card, err := png.Decode(strings.NewReader(file))
		if err != nil || card.Bounds().Dx() != 1200 || card.Bounds().Dy() != 630 || len(file) > 300_000 {
			t.Fatalf("%s: the picture of %d bytes is unsound: %v", series, len(file), err)
		}
		holds(t, f.read("public/api/2026-12-31.json"), `"picture":"`+name+`"`)
		page := f.read("public/day/2026-12-31/index.html")
		holds(t, page, `og:image" content="https://example.com/repo/`+name,
			`og:description" content="There is a new puzzle for Thursday 31 December 2026.`)
		holds(t, regexp.MustCompile(`og:image:alt" content="[^"]*`).FindString(page), "#2 · Thursday", position)

		f.write("content/site.yaml", "colors: {table: \"#102030\"}\n"+settings)
		if f.build(); f.read("public/"+name) == file {
			t.Errorf("%s: the picture kept its old colours", series)
		}
	}
}

func TestAPictureHasNothingOfAPuzzleThatWaits(t *testing.T) {
	var pictures []string
	for _, setup := range []string{"d2 e1 c3 d3 a2 e2 d4 a5", "b2 a1 c3 b3 e2 a2 b4 e5"} {
		f := newSite(t, "-- site.yaml --\n"+atAnAddress+seriesHead+"  - {name: a, lines: [{game: 4x3-k3, win_in: 2}]}\n"+
			"pins: [{date: 2027-01-09, series: a, game: 5x5-k4, moves: "+setup+"}]\n")
		f.Ahead = 9
		f.build()
		holds(t, f.read("public/api/2027-01-09.json"), `"waiting"`)
		holds(t, f.read("public/day/2027-01-09/index.html"), `Saturday 9 January 2027."`)
		pictures = append(pictures, f.read("public/day/2027-01-09/card.png"))
	}
	if pictures[0] != pictures[1] {
		t.Error("the picture depends on the puzzle that waits")
	}
}

func TestASiteShowsOnlyItsOwnGamesAndNews(t *testing.T) {
	f := newSite(t, "")
	f.remove("content")
	if err := Init(f.Dir, "2026-12-30", "en"); err != nil {
		t.Fatal(err)
	}
	f.write("content/articles/how-often.md", "# How often we meet\n")
	f.Today, f.Ahead = "2026-12-30", 0
	offers := map[string][]string{
		"variant: easy":                      {"/free/", "/odds/", "/articles/outs/"},
		"endgame: tens":                      {"/endgame/", "/articles/endgames/"},
		"lines: [{game: 4x3-k3, win_in: 2}]": {"/lines/", "/articles/never-lose/", "/articles/variants/"},
	}
	for series := range offers {
		f.remove("content/calendar")
		f.remove("public")
		f.write("content/site.yaml", atAnAddress+seriesHead+"  - {name: a, "+series+"}\n")
		f.build()
		for _, listing := range []string{"articles/index.html", "sitemap.xml"} {
			text := f.read("public/" + listing)
			holds(t, text, "/articles/how-often/")
			for game, paths := range offers {
				for _, path := range paths {
					if strings.Contains(text, path) != (game == series) || !f.exists("public"+path+"index.html") {
						t.Errorf("with %q, %s is wrong about %s, or that does not open", series, listing, path)
					}
				}
			}
		}
		if entries := f.feed(); len(entries) != 2 || entries[1].Title != "How often we meet" {
			t.Errorf("want the day and the publisher's article, got %v", entries)
		}
	}
}
