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

func TestStaticFilesMayNotClash(t *testing.T) {
	for name, other := range map[string]string{"FEED.xml": "/feed.xml", "Archive": "/archive/", "feed.xml/x": "/feed.xml", "Robots.txt": "/robots.txt"} {
		newSite(t, "-- static/"+name+" --\n").refuses(name, "the site already has "+other)
	}
	newSite(t, "-- static/articles/a.png --\none\n-- articles/a.png --\ntwo\n").refuses("the site already has /articles/a.png")
	newSite(t, "-- static/a.png --\nsame\n-- pages/a.png --\nsame\n").build()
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

func TestAPublishersOwnEmbedScriptStays(t *testing.T) {
	f := newSite(t, "-- static/embed.js --\nmine()\n")
	f.build()
	holds(t, f.read("public/embed.js"), "mine()")
}

func TestADaysPictureShowsTheLevelThatTheDayOpensWith(t *testing.T) {
	pictures := map[string]string{}
	for _, presets := range []string{"easy, classic", "classic", "easy"} {
		f := newSite(t, "-- site.yaml --\nsalt: tests\nstart: 2026-12-31\nlines: false\npresets: ["+presets+"]\n")
		f.Ahead = 0
		f.build()
		pictures[presets] = f.read("public/day/2026-12-31/card.png")
	}
	if both := pictures["easy, classic"]; both != pictures["classic"] || both == pictures["easy"] {
		t.Error("the picture is not of the classic deal")
	}
}
