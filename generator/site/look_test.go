package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"html"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const addressed = smallConfig + "base_url: https://example.com/p/\n"

func (f *fixture) colorAt(name string, x, y int) color.RGBA {
	f.t.Helper()
	picture, err := png.Decode(strings.NewReader(f.read("public/" + name)))
	if err != nil {
		f.t.Fatal(err)
	}
	return color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
}

func plainPNG(side int, fill color.Color) string {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	var data bytes.Buffer
	png.Encode(&data, picture)
	return data.String()
}

func TestABrandReachesEveryPage(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+addressed+"title: Rätsel & Co\nshort_title: Rätsel\nlogo: logo.svg\nicon: icon.png\n"+
		"footer: '[Impressum](/impressum/#post) [Start](/) [Mail](mailto:a@example.com)'\norigins: ['https://*.example.org/']\n"+`
-- static/logo.svg --
<svg xmlns="http://www.w3.org/2000/svg"/>
-- static/own.js --
-- pages/Impressum.md --
## Post
See [a guide](/articles/a/).
-- pages/later.md --
---
draft: true
---
-- articles/a.md --
[Imprint](../pages/Impressum.md)
-- head.html --
<script src="https://stats.example.org/s.js"></script><script src="/own.js"></script>
<script>if (1 < 2) fetch("https://other.example.net/x")</script><style>p{color:red}</style>
<link rel="me" href="https://social.example.net/us">
`)
	red := color.RGBA{0xff, 0, 0, 0xff}
	f.write("content/static/icon.png", plainPNG(64, red))
	notes := f.buildForNotes()
	holds(t, notes, "icon.png is 64x64", "head.html:2: the script names https://other.example.net", "later.md: it is a draft")
	lacks(t, notes, "not published", "social.example.net")

	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	for name, root := range map[string]string{"index.html": "./", "articles/a/index.html": "../../", "impressum/index.html": "../", "404.html": "/p/"} {
		holds(t, html.UnescapeString(f.read("public/"+name)),
			`<a href="`+root+`impressum/#post">`, `<a href="`+root+`">Start`, `href="mailto:a@example.com"`, `<script src="`+root+`own.js">`,
			`src="`+root+`assets/logo-`, `alt="Rätsel & Co"`, `data-name="Rätsel"`, "default-src 'self' https://*.example.org;",
			"'wasm-unsafe-eval' "+hash(`if (1 < 2) fetch("https://other.example.net/x")`), "style-src 'self' https://*.example.org "+hash("p{color:red}"))
	}
	favicon := regexp.MustCompile(`assets/icon-\w+\.png`).FindString(f.read("public/index.html"))
	for name, at := range map[string]image.Point{favicon: {9, 9}, "icon-192.png": {9, 9}, "icon-512.png": {9, 9}, "card.png": {250, 315}, "articles/a/card.png": {250, 315}} {
		if got := f.colorAt(name, at.X, at.Y); got != red {
			t.Errorf("%s shows %v, not the icon", name, got)
		}
	}
	holds(t, f.read("public/manifest.webmanifest"), `"short_name":"Rätsel"`)
	holds(t, f.read("public/sw.js"), favicon, "assets/logo-")
	holds(t, f.read("public/sitemap.xml"), "/p/impressum/")
	lacks(t, f.read("public/feed.xml"), "mpressum")
	lacks(t, regexp.MustCompile(`(?s)<main.*</main>`).FindString(f.read("public/articles/index.html")), "mpressum")
	if f.exists("public/later") {
		t.Error("a draft page is published")
	}
}

func TestMistakesInTheLookAreNamed(t *testing.T) {
	f := newSite(t, "-- static/logo.svg --\n<svg/>\n")
	f.build()
	for setting, want := range map[string]string{
		"logo: Logo.svg":                      `site.yaml:5: logo: there is no "Logo.svg"`,
		"icon: logo.svg":                      "site.yaml:5: icon: logo.svg: it is not a PNG",
		"footer: '[a](/impresum/)'":           "site.yaml:5: dead link",
		"origins: ['https://a.example/b.js']": "is not an origin",
	} {
		f.write("content/site.yaml", smallConfig+setting+"\n")
		f.refuses(want)
	}
	f.write("content/site.yaml", smallConfig)
	for _, mistake := range [][3]string{
		{"pages/Archive.md", "", "Archive.md: its address would be /archive/"},
		{"pages/day/2031-01-01.md", "", "the site uses /day/"},
		{"pages/index.md", "", "today's puzzle"},
		{"head.html", "\n<script src=//cdn.example/a.js></script>", "head.html:2: the security policy would block https://cdn.example"},
		{"head.html", "<style>\n@import url(https://fonts.example/a);</style>", "head.html:2: the security policy would block https://fonts.example"},
		{"head.html", "<script>a()", "<script> never ends"},
		{"head.html", "<!-- a", "never ends"},
		{"head.html", "<meta name='a", "never ends"},
		{"head.html", "<div></div>", "<div> cannot be added"},
		{"head.html", "\ntrack()", `head.html:2: "track()" is outside any tag`},
		{"head.html", "<link rel=stylesheet href=gone.css>", "dead link"},
	} {
		f.write("content/"+mistake[0], mistake[1])
		f.refuses(mistake[2])
		f.remove("content/" + mistake[0])
	}
	holds(t, html.UnescapeString(f.read("public/index.html")), "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'")
}

// themeColors returns the usual colours that follow from site.yaml's, read from the CSS.
func themeColors(t *testing.T) (colors []string) {
	for _, line := range regexp.MustCompile(`(?m)^  --[a-z-]+:.*`).FindAllString(baseVariables(t), -1) {
		if !strings.Contains(line, "--alert") {
			colors = append(colors, regexp.MustCompile(`#\w{6}`).FindAllString(line, -1)...)
		}
	}
	return slices.DeleteFunc(colors, func(c string) bool { return c == "#fffdf8" }) // playing cards stay white
}

func baseVariables(t *testing.T) string {
	css, err := os.ReadFile("../../templates/css/base.css")
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`(?s):root \{.*?\}`).FindString(string(css))
}

func TestOwnColorsLeaveNoneOfTheUsual(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+addressed+"colors: {accent: '#ff9ec4', table: '#223377', light_paper: '#fff', dark_paper: '#111'}\n"+
		"-- articles/a.md --\n```position\ngame: tictactoe\nmoves: a1 b2\nmark: c3\n```\n")
	lacks(t, f.buildForNotes(), "contrast")
	usual := themeColors(t)
	if len(usual) < 15 {
		t.Fatalf("found only %v in the CSS", usual)
	}
	for name, text := range f.tree("public") {
		for _, old := range usual {
			if strings.Contains(text, old) {
				t.Errorf("%s still has %s", name, old)
			}
		}
	}
	for _, name := range []string{"icon-192.png", "card.png"} {
		if got := f.colorAt(name, 0, 0); got != (color.RGBA{0x22, 0x33, 0x77, 0xff}) {
			t.Errorf("%s has the background %v", name, got)
		}
	}
	f.write("content/site.yaml", smallConfig+"colors: {table: '#ffee88', dark_paper: '#ccc'}\n")
	holds(t, f.buildForNotes(), "a card on table has a contrast of 1.1:1", "accent on table", "choose a darker dark_paper")
}

func TestTheDocsListTheCSSVariables(t *testing.T) {
	docs, err := os.ReadFile("../../docs/publishing/look.md")
	if err != nil {
		t.Fatal(err)
	}
	names := func(pattern, text string) (found []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			found = append(found, match[1])
		}
		slices.Sort(found)
		return found
	}
	defined, listed := names(`(?m)^  (--[a-z-]+):`, baseVariables(t)), names("`(--[a-z-]+)`", string(docs))
	if len(defined) == 0 || !slices.Equal(defined, listed) {
		t.Errorf("base.css has %v, and docs/publishing/look.md %v", defined, listed)
	}
}
