package site

import (
	"image"
	"image/png"
	"path/filepath"
	"strings"
	"testing"
)

const newspaper = `title: Rätsel der Abendpost
short_title: Rätsel
language: de
base_url: https://example.com/raetsel/
salt: abendpost
start: 2026-12-28
logo: logo.svg
icon: icon.png
footer: "[Impressum](/impressum/)"
colors: {accent: "#ffb3c7", table: "#23306b", light_paper: "#ffffff", dark_paper: "#111318"}
publish_ahead: 2
solutions_after: 1
series:
  - {name: jokers, title: Mit Jokern, variant: 10-diag-jokers, wins: [60, 55, 50, 45, 40, 30, 50]}
  - name: gomoku
    lines:
      monday: gomoku
      tuesday: gomoku
      wednesday: gomoku
      thursday: gomoku
      friday: {game: gomoku, win_in: 3}
      saturday: {game: gomoku, win_in: 5}
      sunday: {game: gomoku, win_in: 3}
pins:
  - {date: 2027-01-01, series: gomoku, black: h8 i8 j8 k9 k10 k11, white: g8 k12 a1 c1 e1 a15}
`

// TestANewspaperLaunches follows the manual from init to New Year's Day.
func TestANewspaperLaunches(t *testing.T) {
	f := &fixture{t, Options{Dir: t.TempDir(), Today: "2026-12-28", Ahead: 6}}
	if err := Init(f.Dir, "2026-12-28", "de"); err != nil {
		t.Fatal(err)
	}
	var icon strings.Builder
	if err := png.Encode(&icon, image.NewGray(image.Rect(0, 0, 512, 512))); err != nil {
		t.Fatal(err)
	}
	f.write("content/static/icon.png", icon.String())
	f.write("content/static/logo.svg", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 20"><text y="16">Abendpost</text></svg>`)
	f.write("content/pages/impressum.md", "# Impressum\n\nHerausgegeben von der Abendpost.\n")
	f.write("content/days/2027-01-01.md", "Frohes neues Jahr!\n")

	f.write("content/site.yaml", strings.Replace(newspaper, "white: g8", "white: o1", 1))
	f.refuses("site.yaml:", "pins: ", "g8")
	f.write("content/site.yaml", newspaper)
	f.build()
	holds(t, f.read("public/index.html"), `lang="de"`, "impressum/", ">Impressum<", "Archiv")
	holds(t, f.read("public/impressum/index.html"), "Herausgegeben von der Abendpost.")
	holds(t, f.read("public/manifest.webmanifest"), `"short_name":"Rätsel"`)
	for name, text := range f.tree("public") {
		if strings.Contains(text, "Frohes neues Jahr") || strings.Contains(filepath.ToSlash(name), "2027-01-01") {
			t.Errorf("%s gives New Year away", name)
		}
	}

	puzzles, err := Calendar(f.Dir, "", "")
	if err != nil || len(puzzles) != 2*7 {
		t.Fatalf("the week has %d puzzles: %v", len(puzzles), err)
	}
	const saturday = 5
	hardness := func(z Puzzle) float64 {
		if winIn, ok := z.Keys["win_in"].(int); ok {
			return float64(winIn)
		}
		return z.Keys["difficulty"].(float64)
	}
	for i, z := range puzzles {
		hardest := puzzles[2*saturday+i%2]
		if z.Rules != []string{"10-diag-jokers", "15x15-k5"}[i%2] || hardness(z) > hardness(hardest) {
			t.Errorf("%s has %s, or a harder puzzle than Saturday", z.Date, z.Rules)
		}
	}

	f.Today, f.Ahead = "2027-01-01", 2
	f.build()
	holds(t, f.read("public/api/2027-01-01.json"), "Frohes neues Jahr!", `"k11":"x"`, `"win_in":2`, `"solution_opens":"2027-01-02"`)
	holds(t, f.read("public/feed.xml"), "1. Januar 2027")
	f.Today, f.Ahead = "2027-01-02", 1
	f.build()
	holds(t, f.read("public/api/2027-01-01.json"), `"solution":"k8 `)
}
