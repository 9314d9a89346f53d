package site

import (
	"strings"
	"testing"
	"unicode/utf16"
)

const cleanArticle = "---\ntitle: Café & co\n---\n\n## Déjà vu\n\nSee [it](#déjà-vu).[^1]\n\n| a | b |\n|--:|---|\n| 1 | 2 |\n\n[^1]: A note.\n"

func TestAnArticleAsPeopleSaveIt(t *testing.T) {
	f := newSite(t, "-- articles/Mon Été.md --\n"+cleanArticle)
	f.build()
	clean := f.read("public/articles/mon-été/index.html")
	holds(t, clean, "<h1>Café &amp; co</h1>", `<h2 id="déjà-vu">`, `<td align="right">1</td>`, `class="footnotes"`)

	notepad := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(cleanArticle)) {
		notepad += string([]byte{byte(unit), byte(unit >> 8)})
	}
	for name, saved := range map[string]string{
		"BOM":          "\ufeff" + cleanArticle,
		"CRLF":         strings.ReplaceAll(cleanArticle, "\n", "\r\n"),
		"fence spaces": strings.ReplaceAll(cleanArticle, "---\n", "--- \n"),
		"pasted space": strings.Replace(cleanArticle, "title: ", "title:\u00a0", 1),
		"blank first":  "\n" + cleanArticle,
		"decomposed":   strings.ReplaceAll(cleanArticle, "é", "e\u0301"),
		"UTF-16":       notepad,
	} {
		f.write("content/articles/Mon Été.md", saved)
		if summary := f.build(); summary.Written+summary.Removed > 0 {
			t.Errorf("%s changed the page", name)
		}
	}
}

func TestWithoutFrontMatter(t *testing.T) {
	f := newSite(t, "-- articles/a.md --\n\ufeff# It's *here*\n\nText.\n-- articles/my_notes.md --\nText.\n")
	f.build()
	holds(t, f.read("public/articles/index.html"), ">It’s here</a>", ">My notes</a>")
	if n := strings.Count(f.read("public/articles/a/index.html"), "It’s here</h"); n != 1 {
		t.Errorf("the heading appears %d times", n)
	}
}

func TestDraftsAndFutureArticlesAreHeldBack(t *testing.T) {
	f := newSite(t, "-- articles/soon.md --\n---\ndate: 2027-01-01T23:30:00-08:00\n---\n-- articles/rough.md --\n---\ndraft: yes\n---\n")
	holds(t, strings.Join(f.build().Notes, "\n"), "soon.md: it is dated 2027-01-01", "rough.md: it is a draft")
	if f.exists("public/articles/soon") || f.exists("public/articles/rough") {
		t.Error("a held-back article was published")
	}
	f.Today = "2027-01-01"
	if f.build(); !f.exists("public/articles/soon/index.html") {
		t.Error("the article did not appear on its date")
	}
}

func fenced(kind, yaml string) string { return "```" + kind + "\n" + yaml + "\n```\n" }

func TestBlocksAndFiguresReadWithoutJavaScript(t *testing.T) {
	f := newSite(t, "-- articles/a.md --\nPerfect: {{packed/perfect}}, `{{packed/perfect}}` {{plain}}.\n\n"+
		fenced("position", "grid: |\n  . . .\n  . . .\n  4C 9D .\ncard: 2H\nmark: c1")+
		fenced("replay", "deck: 7H 3S KD\nmoves: a1 b1 c1 x1")+
		fenced("exercise", "grid: . . . / . . . / 4C . .\ncard: 6S\nvariant: hard\nanswer: outs")+
		fenced("chart", "bars:\n  - {label: Best, figure: classic/perfect}")+
		fenced("go", "code()"))
	f.build()
	holds(t, f.read("public/articles/a/index.html"),
		"Perfect: 90.7%, <code>{{packed/perfect}}</code> {{plain}}.",
		"a1 four of clubs, b1 nine of diamonds, c1 empty (marked). Face up: two of hearts.",
		"completes row 1 with a sum of 20", "empties the grid and wins",
		`data-moves="b1 c1 a2 a3"`, "keeps 15 of 49 cards as outs",
		"<b>99.923%</b>", `<code class="language-go">`)
}

func TestAMistakeNamesItsPlaceAndLeavesTheOldSiteWhole(t *testing.T) {
	f := newSite(t, "-- articles/outs.md --\n## Heading\n")
	f.build()
	before := f.tree("public")
	const a, yaml = "articles/a.md", "site.yaml"
	for _, c := range []struct{ file, text, want string }{
		{yaml, smallConfig + "titel: x\n", `site.yaml:5: unknown key "titel"; did you mean "title"?`},
		{yaml, "salt: s\nstart: 2026-02-30\n", `site.yaml:2: start: "2026-02-30" is not a date; write a real day as YYYY-MM-DD`},
		{yaml, "salt: s\nstart: 2026-12-30\npresets:\n  - clasic\n", `site.yaml:4: presets: unknown preset "clasic"; did you mean "classic"?`},
		{yaml, smallConfig + "title: a: b\n", "site.yaml:5: "},
		{yaml, smallConfig + "salt: again\n", `site.yaml:5: "salt" is given twice`},
		{yaml, smallConfig + "version: 2\n", "site.yaml:5: version: this release reads format 1, not 2"},
		{yaml, smallConfig + "colors:\n  accent: #ff0000\n", "site.yaml:6: colors: the value of \"accent\" starts with #"},
		{yaml, smallConfig + "base_url: example.com\n", "site.yaml:5: base_url: \"example.com\" is not a site's address"},
		{yaml, smallConfig + "nav:\n  - {title: A, url: /archiv/}\n", `site.yaml:6: nav: dead link "/archiv/"`},
		{yaml, smallConfig + "nav:\n  - {title: A, url: 'javascript:alert(1)'}\n", "site.yaml:6: nav: the link \"javascript:alert(1)\" is not allowed"},
		{yaml, smallConfig + strings.Repeat("# padding\n", 30_000), "larger than the limit of 256 KB"},
		{a, "---\ntitle: A\ndat: 2027-01-01\n---\n", `a.md:3: unknown key "dat"; did you mean "date"?`},
		{a, "---\ntitle: A\n", "a.md:1: the front matter never ends"},
		{a, "---\ntitle: A\n---\n\nOne\ntwo [x](out.md).\n", `a.md:6: dead link "out.md": the site has no /articles/out/; did you mean "/articles/outs/"?`},
		{a, "[x](outs.md#heding)", `a.md:1: dead link "outs.md#heding": /articles/outs/ has no such heading; did you mean "heading"?`},
		{a, "\n![x](gone.png)", `a.md:2: dead link "gone.png"`},
		{a, "\n\n{{classic/coch}}", `a.md:3: no figure is called "5-diag/coch"; did you mean "5-diag/coach"?`},
		{a, "Text.\n\n" + fenced("replay", "seed: 1\nmoves: a1 a1"), "a.md:5: moves: move 2 (a1): a1 already holds the five of spades; the legal moves there are b1 c1"},
		{a, fenced("position", "grid: 4C 4C . . . . . . ."), "a.md:2: grid: the four of clubs appears twice"},
		{a, fenced("exercise", "seed: 1\nanswer: x1"), "a.md:3: answer: x1: row 1 does not hold three cards"},
		{a, strings.Repeat("long ", 120_000), "larger than the limit of 512 KB"},
		{"articles/OUTS.markdown", "", "is also that of"},
		{"site.css", "\nbody { background: url(gone.png) }", `site.css:2: dead link "gone.png"`},
		{"static/archive", "", "the site already has /archive/"},
	} {
		f.write("content/"+c.file, c.text)
		f.refuses(c.want)
		f.remove("content/" + c.file)
		f.write("content/site.yaml", smallConfig)
	}
	f.same(before, "public")
}
