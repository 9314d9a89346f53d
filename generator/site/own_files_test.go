package site

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestThePublishersOwnPagesAreBackedUp(t *testing.T) {
	for out, backup := range map[string]string{"public": "threebythree-backups/1", backupsName: "threebythree-backups-outside/1"} {
		f := newSite(t, "")
		f.Out = f.path(out)
		f.write(out+"/index.html", "my page")
		f.write(out+"/feed.xml", "my feed")
		holds(t, strings.Join(f.build().Notes, "\n"), filepath.FromSlash(backup), "feed.xml, index.html")
		f.same(map[string]string{"index.html": "my page", "feed.xml": "my feed"}, backup)
		lacks(t, strings.Join(f.build().Notes, "\n"), "Backed up")
	}
}

func TestFilesAreHeldBackWithTheirArticles(t *testing.T) {
	const draft = "---\ndraft: true\n---\n"
	articles := map[string]string{
		"secret.md": draft + "![](secret.png) [](<my plan.pdf>) ![](caf%C3%A9.png?v=2) ![](shared.png) ![](styled.png) [](menu.pdf) ![](/logo.png)\n\n" +
			`<img src="raw one.png"> ![[wiki.png]] ![](a\_b.png)`,
		"later.md":        "---\ndate: 2030-01-01\n---\n![](/articles/later.png)",
		"open.md":         "![](shared.png) [map](trip/map.png) [demo](trip/demo/) <!-- ![](secret.png) -->",
		"trip/index.md":   draft,
		"trip/out/now.md": "Text",
		"ideas/one.md":    draft,
		"mixed/draft.md":  draft + "![](cover.png)",
		"mixed/open.md":   "Text",
	}
	held := []string{"secret.png", "my plan.pdf", "café.png", "raw one.png", "wiki.png", "a_b.png", "secret/unnamed.png", "later.png",
		"trip/cover.png", "trip/deep/unnamed.png", "ideas/unnamed.png", "mixed/cover.png"}
	published := []string{"shared.png", "styled.png", "menu.pdf", "unnamed.png", "cover.png", "trip/map.png", "trip/demo/index.html",
		"trip/out/unnamed.png", "mixed/unnamed.png"}
	f := newSite(t, "-- site.yaml --\n"+smallConfig+"nav: [{title: Menu, url: /articles/menu.pdf}]\n"+
		"-- site.css --\nh1 { background: url(/articles/styled.png) }\n-- static/logo.png --\n")
	for name, text := range articles {
		f.write("content/articles/"+name, text)
	}
	for _, name := range append(held, published...) {
		f.write("content/articles/"+name, "picture")
	}
	holds(t, strings.Join(f.build().Notes, "\n"), "Held back with their articles: articles/a_b.png", "and 7 more", "logo.png. To hold them back")
	for _, name := range held {
		if f.exists("public/articles/" + name) {
			t.Errorf("%s was published", name)
		}
	}
	for _, name := range append(published, "../logo.png") {
		if !f.exists("public/articles/" + name) {
			t.Errorf("%s was held back", name)
		}
	}
	for _, text := range []string{"Ready", draft} {
		f.write("content/articles/trip/index.md", text)
		if f.build(); f.exists("public/articles/trip/cover.png") != (text != draft) {
			t.Errorf("the picture did not follow its article, %q", text)
		}
	}
}

func TestStaticFilesMayNotClash(t *testing.T) {
	for name, other := range map[string]string{"FEED.xml": "/feed.xml", "Archive": "/archive/", "feed.xml/x": "/feed.xml", "Robots.txt": "/robots.txt"} {
		newSite(t, "-- static/"+name+" --\n").refuses(name, "the site already has "+other)
	}
	newSite(t, "-- static/articles/a.png --\n-- articles/a.png --\n").refuses("the site already has /articles/a.png")
}

func TestACardThatCannotShowItsTitle(t *testing.T) {
	f := newSite(t, "-- articles/a.md --\n# 每日谜题\n-- articles/b.md --\n# Mine 🎉\n")
	f.write("content/site.yaml", smallConfig+"base_url: https://example.com/\ntitle: Mine\ndescription: لغز اليوم\n")
	notes := strings.Join(f.build().Notes, "\n")
	holds(t, notes, "content/static/articles/a/card.png")
	lacks(t, notes, "articles/b/")
	if f.read("public/articles/a/card.png") != f.read("public/card.png") {
		t.Error("the card does not show just the site's title")
	}
	f.write("content/static/articles/a/card.png", "my card")
	lacks(t, strings.Join(f.build().Notes, "\n"), "card.png")
	holds(t, f.read("public/articles/a/card.png"), "my card")
}

func TestASiteCarriesItsNotices(t *testing.T) {
	f := newSite(t, "")
	f.build()
	var notices string
	for name, text := range f.tree("public/assets") {
		if strings.HasSuffix(name, ".txt") {
			notices += text
		}
	}
	holds(t, notices, "The Go Authors", "Redistributions in binary form", "SIL OPEN FONT LICENSE")
}

// BenchmarkStaticFiles builds into an empty folder, so every file is copied.
func BenchmarkStaticFiles(b *testing.B) {
	for _, c := range []struct{ files, bytes int }{{2000, 100}, {20000, 100}, {1, 100 << 20}} {
		b.Run(fmt.Sprintf("%d-of-%d-bytes", c.files, c.bytes), func(b *testing.B) {
			o := Options{Dir: b.TempDir(), Today: "2026-12-30"}
			err := create(configFile(o.Dir), smallConfig)
			for i := 0; i < c.files && err == nil; i++ {
				name := filepath.Join(contentDir(o.Dir), "static", fmt.Sprint(i/100), fmt.Sprint(i, ".bin"))
				if err = create(name, ""); err == nil {
					err = os.Truncate(name, int64(c.bytes))
				}
			}
			if err != nil {
				b.Fatal(err)
			}
			b.ReportAllocs()
			for b.Loop() {
				o.Out = b.TempDir()
				if _, err := Build(b.Context(), o); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
