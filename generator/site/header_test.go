package site

import (
	"html"
	"testing"
)

func TestAnOwnHeaderWorksOnEveryPage(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+addressed+`
-- static/mark.svg --
-- static/mark2.svg --
-- static/menu.js --
-- articles/a.md --
Words.
-- articles/later.md --
---
draft: true
---
![The mark](/mark.svg) ![Twice the size](/mark2.svg) [Its script](/menu.js)
-- header.html --
<header style="color: red">The Gazette
<a href="/"><img src="mark.svg" srcset="/mark.svg 1x, mark2.svg 2x" alt=""></a>
<svg viewBox="0 0 1 1"><title>Dot</title><path d="M0 0"/></svg>
<ul><li><a href="archive/">Earlier</a><li><a href="https://news.example/">News</a><li><a href="#main">Skip</a>
<li><a href="/sport/">Sport</a></ul>
<script>import("/menu.js")</script></header>
`)
	holds(t, f.buildForNotes(), `header.html:5: "/sport/" is not among the site's files`)
	for name, root := range map[string]string{"index.html": "./", "articles/a/index.html": "../../", "404.html": "/p/"} {
		page := html.UnescapeString(f.read("public/" + name))
		holds(t, page, "The Gazette", `<a href="`+root+`"><img src="`+root+`mark.svg"`,
			`srcset="`+root+`mark.svg 1x, `+root+`mark2.svg 2x"`, `<a href="`+root+`archive/">Earlier`,
			`href="https://news.example/"`, `<a href="#main">Skip`, `href="/sport/"`, `id="menu"`, `id="theme"`,
			"'wasm-unsafe-eval' 'sha256-", "style-src 'self' 'unsafe-hashes' 'sha256-")
		lacks(t, page, `class="brand"`)
	}
	lacks(t, f.read("public/embed/index.html")+f.read("public/embed/teaser/index.html"), "The Gazette")
	for _, name := range []string{"mark.svg", "mark2.svg", "menu.js"} {
		if !f.exists("public/" + name) {
			t.Errorf("%s is not published", name)
		}
	}

	for text, want := range map[string]string{
		"<header>\n<div></header>":                     "header.html:2: <div> never ends",
		"<div/>":                                       "<div> never ends",
		"<p>a</p></div>":                               "</div> closes nothing",
		"<body>":                                       "<body> cannot be part of a header",
		"<ul id=menu></ul>":                            `already use the id "menu"`,
		"<a href=gone/>a</a>":                          "dead link",
		"<a href='javascript:go()'>a</a>":              "the security policy blocks",
		"<img src=//cdn.example/a.png>":                "would block https://cdn.example",
		"<img srcset='//cdn.example/a.png 2x'>":        "would block https://cdn.example",
		"<p style='background: url(//cdn.example/a)'>": "would block https://cdn.example",
		"<p style='background: url(/mark.svg)'>":       "would not load on every page",
		"<form action=//find.example/></form>":         "blocks forms that go to https://find.example",
	} {
		f.write("content/header.html", text)
		f.refuses(want)
	}
}
