package site

import (
	"html"
	"net/url"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"
)

// section builds puzzles into a folder of another site, as docs/publishing/hosting.md says.
// The layout is the compact one, as only that writes _redirects.
func section(t *testing.T, out string) (host *fixture) {
	host = &fixture{t, Options{Dir: t.TempDir()}}
	f := &fixture{t, Options{Dir: host.path("_puzzles"), Out: host.path(out), Today: "2026-12-31", picks: &sharedPicks}}
	f.write("content/site.yaml", "base_url: https://example.com/puzzles/\nlayout: compact\n"+smallConfig)
	f.write("content/articles/first.md", "# First\n\nSee [the solution](/day/2026-12-30/solution/classic/).\n")
	f.write("content/articles/plan.md", "---\ndraft: true\n---\nHush-hush.\n")
	f.build()
	return host
}

func TestASectionOfAHugoSite(t *testing.T) {
	needs(t, "hugo")
	host := section(t, "static/puzzles")
	host.write("config.toml", `baseURL = "https://example.com/"`)
	host.write("layouts/index.html", "<h1>My blog</h1>")
	if output, err := exec.CommandContext(t.Context(), "hugo", "--minify", "-s", host.Dir).CombinedOutput(); err != nil {
		t.Fatalf("hugo: %v\n%s", err, output)
	}
	holds(t, host.read("public/index.html"), "My blog")
	host.same(host.tree("static/puzzles"), "public/puzzles")

	// Every link stays in the section and finds its file, with no help from a redirect.
	links, found := regexp.MustCompile(`(?:href|src)="([^"]*)"`), 0
	for name, text := range host.tree("public") {
		lacks(t, text, "Hush-hush")
		if path.Ext(name) != ".html" {
			continue
		}
		page := &url.URL{Scheme: "https", Host: "example.com", Path: "/" + name}
		for _, link := range links.FindAllStringSubmatch(text, -1) {
			to, err := page.Parse(html.UnescapeString(link[1]))
			if err != nil {
				t.Fatal(err)
			}
			if to.Host != page.Host {
				continue
			}
			if found++; !strings.HasPrefix(to.Path, "/puzzles/") || !host.exists("public"+to.Path) {
				t.Errorf("%s links to %s", name, to)
			}
		}
	}
	if found == 0 {
		t.Error("no page has a link")
	}
}

// Jekyll drops names that start with certain signs, and rewrites files that start with front matter.
func TestJekyllWouldCopyASectionAsItIs(t *testing.T) {
	dropped := regexp.MustCompile(`(^|/)[_.#~]|~$`)
	for name, text := range section(t, "puzzles").tree("puzzles") {
		if dropped.MatchString(name) && name != "_redirects" || strings.HasPrefix(text, "---") {
			t.Errorf("Jekyll would not copy %s", name)
		}
	}
}

func TestTheBuildNamesAFileThatCloudflareRefuses(t *testing.T) {
	f := newSite(t, "-- static/fits.bin --\n-- static/large.bin --\n-- pages/files.md --\n"+
		"# Files\n\n[One](/fits.bin) and [two](/large.bin).\n")
	for name, size := range map[string]int64{"fits.bin": 25 << 20, "large.bin": 25<<20 + 1} {
		if err := os.Truncate(f.path("content/static/"+name), size); err != nil {
			t.Fatal(err)
		}
	}
	notes := strings.Join(f.build().Notes, "\n")
	holds(t, notes, "large.bin is over 25 MiB")
	lacks(t, notes, "fits.bin")
}
