package site

import (
	"strings"
	"testing"
)

const draft = "---\ndraft: true\n---\n"

// everything returns the names and contents of all the built files.
func (f *fixture) everything() string {
	var all strings.Builder
	for name, text := range f.tree("public") {
		if strings.HasPrefix(name, "assets/") && strings.HasSuffix(name, ".wasm") {
			continue // the program's own bytes, and most of a small site
		}
		if strings.HasPrefix(name, "assets/practice-") && strings.HasSuffix(name, ".json") {
			continue // the same whatever the calendar holds, and some other position may be won by the same moves
		}
		all.WriteString(name + "\n" + text + "\n")
	}
	return all.String()
}

func TestAFileGoesOutOnlyIfSomethingPublicNeedsIt(t *testing.T) {
	texts := map[string]string{
		"articles/secret.md": draft + "![](secret.png) ![](shared.png) ![](/both.png) ![](/caf%C3%A9.png?v=2) [](/lab/)\n\n" +
			`<img src="/raw one.png"> ![[wiki.png]] ![](https://example.com/full.png) ![](/in-demo.png) ![](/in-head.png)`,
		"articles/open.md": "![](shared.png) ![](/both.png) [map](trip/map.png) [demo](trip/demo/) " +
			"[far](https://example.com/articles/far.pdf) <!-- ![](secret.png) -->",
		"articles/trip/index.md":        draft,
		"articles/trip/demo/index.html": `<script src="demo.js"></script>`,
		"articles/trip/demo/demo.js":    "fetch(`data.csv`)",
		"pages/about.md":                "![](me.png)",
		"pages/plans.md":                draft + "![](plan.png) Then edit CNAME and robots.txt.",
		"days/2026-12-31.md":            "![](cake.png)",
		"days/2027-01-02.md":            "![](prize.png) ![](/winner.png)",
		"static/lab/index.html":         `<img src="../in-lab.png">`,
		"static/demo.html":              `<img src="in-demo.png">`,
		"head.html":                     `<meta property="og:image" content="https://example.com/in-head.png">`,
		"site.css":                      "h1 { background: url(/articles/styled.png) }",
		"site.yaml":                     smallConfig + "base_url: https://example.com/\nnav: [{title: Menu, url: /articles/menu.pdf}]\n",
	}
	private := []string{
		"articles/secret.png", "articles/secret.md.save", "articles/secret.docx", "articles/_drafts/plan.txt",
		"articles/open.md.old", "articles/unused.png", "articles/trip/cover.png", "articles/trip/demo/notes.txt",
		"pages/plan.png", "pages/unused.png", "days/prize.png", "days/2027-01-02.md.save", "static/café.png",
		"static/raw one.png", "static/wiki.png", "static/full.png", "static/winner.png", "static/in-lab.png",
	}
	public := []string{
		"articles/shared.png", "articles/styled.png", "articles/menu.pdf", "articles/far.pdf", "articles/trip/map.png",
		"articles/trip/demo/data.csv", "pages/me.png", "days/cake.png", "static/both.png", "static/unused.pdf",
		"static/in-demo.png", "static/in-head.png", "static/CNAME", "static/robots.txt",
	}
	f := newSite(t, "")
	for name, text := range texts {
		f.write("content/"+name, text)
	}
	for _, name := range append(private, public...) {
		f.write("content/"+name, "<bytes of "+name+">")
	}
	holds(t, f.notes(), "Not published, as no published page links to them: ")
	built := f.everything()
	for _, name := range private {
		if strings.Contains(built, "<bytes of "+name+">") {
			t.Errorf("%s was published", name)
		}
	}
	for _, name := range public {
		if !strings.Contains(built, "<bytes of "+name+">") {
			t.Errorf("%s was held back", name)
		}
	}
	holds(t, f.read("public/about/index.html"), `src="../me.png"`)
	holds(t, f.read("public/api/2026-12-31.json"), "../../days/cake.png")

	f.Today, f.Ahead = "2027-01-01", 1
	f.build()
	holds(t, f.everything(), "<bytes of days/prize.png>", "<bytes of static/winner.png>")
}

func TestAHeldBackIndexHoldsItsFolder(t *testing.T) {
	for _, matter := range []string{
		draft, "---\nheadless: true\n---\n", "---\ncascade: {draft: true}\n---\n", "---\ndate: 2027-01-01\n---\n",
		"+++\n[[cascade]]\npublishDate = 2027-01-01\n[cascade.target]\npath = '/trip/**'\n+++\n", "+++\ndraft: true\n+++\n",
	} {
		f := newSite(t, "")
		for _, index := range []string{"articles/a/index.md", "articles/My B/_index.md", "articles/c.md", "pages/d/index.md"} {
			f.write("content/"+index, matter)
		}
		for _, inside := range []string{"articles/a/x.md", "articles/a/deep/index.md", "articles/My B/x.md", "articles/c/x.md", "pages/d/x.md"} {
			f.write("content/"+inside, "# The answers")
		}
		f.write("content/articles/ab/x.md", "# A neighbour")
		holds(t, f.buildForNotes(), "a/x.md: its folder is held back with ")
		if built := f.everything(); strings.Contains(built, "The answers") || !strings.Contains(built, "A neighbour") {
			t.Errorf("%q did not hold back just its folder", matter)
		}
		f.Today, f.Ahead = "2027-01-01", 1
		if f.build(); f.exists("public/d/x/index.html") != strings.Contains(matter, "2027-01-01") {
			t.Errorf("the folder did not follow its index, %q", matter)
		}
	}
}

func TestANoteIsHeldBackAsAnArticleIs(t *testing.T) {
	f := newSite(t, "-- days/_drafts/2026-12-31.md --\nUnready\n-- days/_drafts/some day.md --\nUnready\n")
	for matter, goesOut := range map[string]bool{
		"":                                    true,
		"---\ndate: 2026-12-31\n---\n":        true,
		draft:                                 false,
		"---\npublishDate: 2027-01-05\n---\n": false,
		"---\nexpiryDate: 2026-12-01\n---\n":  false,
		"+++\ndraft: true\n+++\n":             false,
	} {
		f.Today, f.Ahead = "2026-12-30", 1
		f.write("content/days/2026-12-31.md", matter+"Happy new year")
		f.build()
		if built := f.everything(); strings.Contains(built, "Happy new year") != goesOut || strings.Contains(built, "Unready") {
			t.Errorf("with %q, the note should go out: %v", matter, goesOut)
		}
	}
}

func TestNamesThatWindowsKeepsAreRefused(t *testing.T) {
	for _, name := range []string{"articles/con.md", "pages/legal/LPT1.md", "static/aux.png"} {
		newSite(t, "-- "+name+" --\n").refuses(name, "Windows keeps the name")
	}
}

func TestACompactSitesComingNoteMayLinkToAPuzzle(t *testing.T) {
	f := newSite(t, "-- site.yaml --\nsalt: tests\nstart: 2026-12-30\nlayout: compact\npublish_ahead: 1\n"+
		"series: [{name: end, endgame: tens}]\n-- days/2027-01-05.md --\n[Play](/day/2027-01-05/end/)\n")
	f.build()
	f.Today, f.Ahead = "2027-01-04", 1
	f.build()
	holds(t, f.read("public/api/2027-01-05.json"), "../../endgame/?date=2027-01-05")
}
