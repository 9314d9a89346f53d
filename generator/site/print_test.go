package site

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"
)

// everyKind is a site with one quick series of each kind.
const everyKind = `salt: tests
start: 2026-12-30
title: Tom & <Jerry>
series:
  - {name: easy, variant: easy}
  - {name: ending, endgame: classic}
  - {name: stones, lines: [{game: gomoku, win_in: 2}]}
`

func TestPrint(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+everyKind)
	f.Today, f.Ahead = "2026-12-30", 0
	f.build()
	o := PrintOptions{Dir: f.Dir, Out: f.path("paper"), From: "2026-12-30", Days: 1}
	if names, err := Print(o); err != nil || len(names) != 8 {
		t.Fatalf("got %q, %v; want two sheets and six diagrams", names, err)
	}
	colour := regexp.MustCompile(`(?:fill|stroke)="([^"]*)"`)
	for name, text := range f.tree("paper") {
		if !strings.HasSuffix(name, ".svg") {
			holds(t, text, "Tom &amp; &lt;Jerry&gt;", `class="answers"`, "to play and win in")
			if n := strings.Count(text, "A clear may wait"); n != 1 {
				t.Errorf("%s has the rules of its two card games %d times", name, n)
			}
			continue
		}
		if err := xml.Unmarshal([]byte(text), new(struct{})); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		lacks(t, text, "href", "class=", "style")
		for _, match := range colour.FindAllStringSubmatch(text, -1) {
			holds(t, "#000 #fff none currentColor", match[1])
		}
	}
	holds(t, f.read("paper/sheet-2026-12-30-a4.html"), "size: A4")
	holds(t, f.read("paper/sheet-2026-12-30-letter.html"), "size: letter")
	holds(t, f.read("paper/2026-12-30-stones.svg"), `<path fill="none"`, `r="4.5" fill="#000"`, `r="4.5" fill="#fff"`)
	if suits := strings.Count(f.read("paper/2026-12-30-easy.svg"), "<path"); suits != 51 {
		t.Errorf("the deal shows %d suits, want one for each of its 51 cards", suits)
	}

	f.write("paper/2026-12-30-easy.svg", "retouched")
	for want, change := range map[string]func(*PrintOptions){
		"exists and differs":                func(*PrintOptions) {},
		"2026-12-31 is not in the calendar": func(o *PrintOptions) { o.Days = 2 },
		"before the site's first day":       func(o *PrintOptions) { o.From = "2026-12-29" },
		"outside 1 to 366":                  func(o *PrintOptions) { o.Days = 0 },
		`did you mean "stones"`:             func(o *PrintOptions) { o.Series = []string{"stone"} },
	} {
		wrong := o
		change(&wrong)
		if _, err := Print(wrong); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	holds(t, f.read("paper/2026-12-30-easy.svg"), "retouched")
	o.Force = true
	if _, err := Print(o); err != nil {
		t.Fatal(err)
	}
	holds(t, f.read("paper/2026-12-30-easy.svg"), "<svg")
}
