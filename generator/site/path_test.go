package site

import (
	"regexp"
	"strings"
	"testing"
)

const editedGuides = `
-- articles/welcome.md --
---
order: 0
---
-- articles/rules.md --
---
order: 1
---
-- articles/house-rules.md --
---
order: 2
---
-- articles/outs.md --
---
order: 3
---
Our own words.
-- articles/renju-fouls.md --
---
order: 13
---
-- articles/news.md --
Ours.
`

func TestGuidesEndInThePracticeThatTheSiteHas(t *testing.T) {
	f := newSite(t, editedGuides)
	f.Today, f.Ahead = "2026-12-30", 0
	f.build()
	holds(t, f.read("public/articles/outs/index.html"), "Practise with 5 puzzles",
		`href="../../practice/?theme=outs&amp;run=5"`, `href="../../practice/?theme=no-block&amp;run=5"`)
	for _, name := range []string{"rules", "news", "renju-fouls"} { // the site has no line puzzles
		lacks(t, f.read("public/articles/"+name+"/index.html"), "?theme=", "Practise with")
	}

	var outline []string
	index := f.read("public/articles/index.html")
	headingOrGuide := regexp.MustCompile(`<h2>([^<]*)|data-guide="articles/([^/]*)`)
	for _, match := range headingOrGuide.FindAllStringSubmatch(index, -1) {
		outline = append(outline, match[1]+match[2])
	}
	holds(t, strings.Join(outline, ", "), "welcome, Learn the game, rules, house-rules, Win more often, outs, "+
		"Master the line games, renju-fouls, More to read, news")
	holds(t, index, `href="../practice/?theme=outs&amp;run=5"`)

	f.write("content/site.yaml", smallConfig+"practice: false\n")
	f.build()
	lacks(t, f.read("public/articles/outs/index.html")+f.read("public/articles/index.html"), "?theme=", "Practise")
}
