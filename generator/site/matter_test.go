package site

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// buildForNotes builds, and returns the notes with slashes in their paths.
func (f *fixture) buildForNotes() string {
	f.t.Helper()
	return filepath.ToSlash(strings.Join(f.build().Notes, "\n"))
}

func TestEveryWayToSayDoNotPublish(t *testing.T) {
	cases := []struct{ name, text, note string }{
		{"toml", "+++\ntitle = \"Plans\"\ndraft = true\n+++\n", "toml.md: it is a draft"},
		{"json", "{\n\t\"draft\": true\n}\n", "json.md: it is a draft"},
		{"comment", "<!-- to\ndo -->\n\n---\ndraft: true\n---\n", "comment.md: it is a draft"},
		{"capital", "---\nDraft: True\n...\n", "capital.md: it is a draft"},
		{"twice", "---\ndraft: true\ndraft: false\n---\n", `twice.md:3: "draft" is given twice`},
		{"jekyll", "---\npublished: false\n---\n", "jekyll.md: it is a draft"},
		{"obsidian", "---\npublish: false\n---\n", "obsidian.md: it is a draft"},
		{"status", "---\nstatus: Draft\n---\n", "status.md: it is a draft"},
		{"never", "+++\n[build]\nrender = 'never'\n+++\n", "never.md: it is a draft"},
		{"_drafts/idea", "", "idea.md: it is a draft"},
		{"soon", "+++\ndate = 2020-01-01\npublishDate = 2027-01-01T00:30:00+09:00\n+++\n", "soon.md: it is dated 2027-01-01"},
		{"gone", "---\nexpiry_date: 2026-12-31\n---\n", "gone.md: it expired on 2026-12-31"},
		{"2030-01-01-later", "", "later.md: it is dated 2030-01-01"},
		{"2030-01-02-trip/index", "", "index.md: it is dated 2030-01-02"},
		{"bad-toml", "+++\ntitle = 'A'\ndraft: true\n+++\n", "bad-toml.md:3: toml: "},
		{"bad-json", "\n{\n\"title\": \"A\",\n\"draft\": yes\n}\n", "bad-json.md:4: json: "},
		{"slip", "+++\n# why\ntitle = 'A'\ndrafts = true\n+++\n", `slip.md:4: unknown key "drafts"; did you mean "draft"?`},
	}
	f := newSite(t, "")
	for _, c := range cases {
		f.write("content/articles/"+c.name+".md", c.text+"Not ready.\n")
	}
	notes := f.buildForNotes()
	for _, c := range cases {
		holds(t, notes, c.note)
	}
	if published := f.tree("public/articles"); len(published) != 1 {
		t.Errorf("%d files were published beside the list", len(published)-1)
	}
}

func TestEveryFormOfFrontMatterGivesTheSamePage(t *testing.T) {
	const body = "\n## Text\n"
	f := newSite(t, "-- articles/a.md --\n---\ntitle: Café\ndate: 2026-03-04\n---\n"+body)
	f.build()
	for _, matter := range []string{
		"+++\ntitle = 'Café'\ndate = 2026-03-04T23:30:00-08:00\ndraft = false\n[params]\ntitle = 'Other'\n+++\n",
		"{\"title\": \"Caf\\u00e9\", \"date\": \"Mar 4, 2026\", \"description\": null, \"tags\": [1, {}]}\n",
		"<!-- a --> <!-- b -->\n---\nTitle: Café\ndate: 2026-03-04 09:30:00 +0100\n---\n",
		"---\ntitle: Café\npublished: 2026-03-04\ndate: ''\ndescription: ~\nversion: 2.1.0\nexpiryDate: 2027-01-01\n...\n---\n",
	} {
		f.write("content/articles/a.md", matter+body)
		if f.build().Written > 0 {
			t.Errorf("%q changed the site", matter)
		}
		f.write("content/articles/a.md", matter+"{{classic/nobody}}\n")
		f.refuses(fmt.Sprintf("a.md:%d: ", strings.Count(matter, "\n")+1))
	}
}

func TestTextThatOnlyLooksLikeFrontMatter(t *testing.T) {
	f := newSite(t, "-- articles/a.md --\n<!-- c -->\n---\nBetween rules\n\n---\n-- articles/b.md --\n{{Packed/Perfect}} win.\n")
	f.build()
	holds(t, f.read("public/articles/a/index.html"), "Between rules")
	holds(t, f.read("public/articles/b/index.html"), "90.7% win.")
}

func TestOtherBuildersKeysGetOneNoteAndSlipsAreRefused(t *testing.T) {
	f := newSite(t, "-- articles/a.md --\n---\ntitle: A\nlayout: post\ndata: x\npublisher: P\ntags: #tips\nstatus: done\n---\n")
	holds(t, f.buildForNotes(), `a.md:3: ignored front matter that has no use here: "layout", "data", "publisher", "tags", "status"`)
	for slip, meant := range map[string]string{"drafts": "draft", "darft": "draft", "Titel": "title", "publishDat": "publishDate", "desciption": "description"} {
		f.write("content/articles/a.md", "---\n"+slip+": true\n---\n")
		f.refuses(fmt.Sprintf("a.md:2: unknown key %q; did you mean %q?", slip, meant))
	}
}

func TestTextCutShortByACommentGetsANote(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+smallConfig+"title: The #1 puzzle site\ndescription: Plain # a remark\n"+
		"-- articles/a.md --\n---\ntitle: \"Deal #42\" #quoted\ndescription: Why deal #42 is hard\n---\n"+
		fenced("position", "game: tictactoe\ncaption: Move #1 takes the centre")+
		"-- articles/b.md --\n---\ntitle: #1 tips\n---\n")
	notes := f.buildForNotes()
	holds(t, notes, `site.yaml:5: title: YAML takes "#1 puzzle site" for a comment, which leaves "The"; to keep it, put the whole text in quotes`,
		"a.md:3: description: YAML takes", "a.md:7: caption: YAML takes", `b.md:2: the value of "title" starts with #`)
	lacks(t, notes, "site.yaml:6", "a.md:2")
}

func TestConflictMarkersAreNamed(t *testing.T) {
	merge := func(mine, theirs string) string {
		return "<<<<<<< HEAD\n" + mine + "\n=======\n" + theirs + "\n>>>>>>> feature\n"
	}
	const named = ": <<<<<<< is a conflict marker"
	f := newSite(t, "-- articles/a.md --\n---\ntitle: A\n---\n"+fenced("text", merge("a", "b"))+merge("Mine", "Theirs")+
		"-- articles/b.md --\nHeading\n=======\n-- site.css --\na { color:\n"+merge("red", "blue")+"}\n")
	notes := f.buildForNotes()
	holds(t, notes, "a.md:12"+named, "site.css:2"+named)
	lacks(t, notes, "b.md")
	for _, c := range []struct{ file, text, want string }{
		{"site.yaml", smallConfig + merge("title: A", "title: B"), "site.yaml:5"},
		{"site.css", merge("a {}", "b {}"), "site.css:1"},
		{"articles/a.md", "---\n" + merge("title: A", "title: B") + "---\n", "a.md:2"},
		{"articles/a.md", fenced("position", merge("seed: 1", "seed: 2")), "a.md:2"},
		{"calendar/2026-12.txt", merge("", ""), "2026-12.txt:1"},
	} {
		before := f.read("content/" + c.file)
		f.write("content/"+c.file, c.text)
		f.refuses(c.want + named)
		f.write("content/"+c.file, before)
	}
}

func TestAnIndexTakesItsFoldersAddressAndKeepsItsOwn(t *testing.T) {
	f := newSite(t, `-- articles/trip/index.md --
## Day one
![a](card.png) ![b](../map.png) [c](#day-one)
-- articles/trip/card.png --
-- articles/trip/map.png --
-- articles/été/_index.md --
-- articles/a.md --
[x](trip/index.md#day-one) [y](été/_index.md) [z](both/index.md)
-- articles/both.md --
-- articles/both/index.md --
-- articles/_index.md --
-- articles/own/index.md --
-- static/articles/own/index.html --
`)
	holds(t, f.buildForNotes(), "both/index.md: its address is /articles/both/index/, as /articles/both/ belongs to",
		"belongs to the list of articles", "own/index.md: its address is /articles/own/index/")
	holds(t, f.read("public/articles/trip/index.html"), "<h1>Trip</h1>", `id="day-one"`, `src="../../articles/trip/map.png"`)
	holds(t, f.read("public/articles/trip/index/index.html"), `id="day-one"`, `src="../../../articles/trip/map.png"`, "noindex")
	holds(t, f.read("public/articles/a/index.html"), `articles/trip/#day-one"`, `articles/%C3%A9t%C3%A9/"`, `articles/both/index/"`)
	lacks(t, f.read("public/articles/index.html"), "trip/index")

	// With its folder's address taken, the article is at its file's, under the same feed id.
	idOfTrip := func() string {
		return regexp.MustCompile(`<id>[^<]*</id><title>Trip<`).FindString(f.read("public/feed.xml"))
	}
	moved := idOfTrip()
	f.remove("content/articles/trip/card.png")
	f.write("content/articles/trip/index.md", "")
	f.write("content/articles/a.md", "")
	f.write("content/articles/trip.md", "# Other\n")
	if f.build(); moved == "" || idOfTrip() != moved {
		t.Errorf("the feed id went from %q to %q", moved, idOfTrip())
	}
}

func TestMarkdownThatGetsNoPageGetsANote(t *testing.T) {
	f := newSite(t, "-- articles/#1 tips.md --\n-- about.md --\n-- posts/a.md --\n-- articles/a.mdown --\n"+
		"-- articles/#a.md# --\n-- articles/.trash/old.md --\n-- README.md --\n-- static/raw.md --\n")
	notes := f.buildForNotes()
	holds(t, notes, "#1 tips.md: not published, as", "content/about.md: not published, as articles are read from", "content/posts: not published", "a.mdown: not published")
	lacks(t, notes, "#a.md#", "old.md", "README", "raw.md")
}

func TestNamesAndDatesAsPeopleTypeThem(t *testing.T) {
	f := newSite(t, "-- site.yaml --\nSalt: tests\nStart: Dec 28, 2026\npresets: [Classic]\nLines:\n  Monday: [5x5-K4]\n"+
		"-- articles/a.md --\n"+fenced("replay", "Seed: 1\nmoves: Greedy")+fenced("exercise", "seed: 1\nanswer: Outs"))
	f.Today, f.Ahead = "2026/12/29", 0
	if summary := f.build(); summary.Days != 2 || summary.Added != 3 {
		t.Errorf("got %d days and %d puzzles, want 2 deals and Monday's line puzzle", summary.Days, summary.Added)
	}
}

func TestALinkToHeldBackTextIsPlainText(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+smallConfig+"nav: [{title: Plans, url: /articles/plans/}, {title: Home, url: /}]\n"+
		"-- articles/plans.md --\n+++\ndraft = true\n+++\n-- articles/2030-01-01-later.md --\n-- articles/rough.md --\n---\ndraft: true\n---\n"+
		"-- articles/a.md --\nSee [the plans](plans.md#spring) and [more](/articles/2030-01-01-later/).\n")
	holds(t, f.buildForNotes(), "site.yaml:5: nav: ", "a.md:1: ", "leads to something that is held back")
	page := f.read("public/articles/a/index.html")
	holds(t, page, "See the plans and more.")
	lacks(t, page, "articles/plans")

	f.write("content/articles/rough.html", "An export of the draft")
	f.write("content/pages/team.md", "---\nexpiryDate: 2026-12-01\n---\n")
	f.write("content/articles/a.md", "[One](rough.md), [two](/articles/rough/) and [three](/team/).")
	f.build()
	holds(t, f.read("public/articles/a/index.html"), "One, two and three.")
	if f.exists("public/articles/rough.html") {
		t.Error("the draft's export was published")
	}
}
