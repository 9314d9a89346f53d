package site

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"html"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

var linkPattern = regexp.MustCompile(`(?:href|src)="([^"]+)"|og:(?:image|url)" content="([^"]+)"|<loc>([^<]+)|"(?:src|start_url)":"([^"]+)"|url\("?([^")]+)|Sitemap: (\S+)`)

func TestEveryLinkWorksUnderAPath(t *testing.T) {
	f := newSite(t, "")
	f.remove("content")
	if err := Init(f.Dir, "2026-12-30", "en"); err != nil {
		t.Fatal(err)
	}
	f.write("content/articles/mine/Été.md", "![a](my%20pic.png) ![b](/logo.png) [c](../rules.md#notation) [d](/seed/?seed=1&variant=hard)")
	f.write("content/articles/mine/my pic.png", "picture")
	f.write("content/static/logo.png", "picture")
	f.write("content/site.css", "body { background: url(/logo.png) }")
	f.BaseURL, f.Ahead = "https://example.com/repo", 0
	f.build()
	files, checked := f.tree("public"), 0
	for name, text := range files {
		if slices.Contains([]string{".js", ".wasm", ".png", ".bin", ".woff2"}, filepath.Ext(name)) {
			continue
		}
		page := &url.URL{Scheme: "https", Host: "example.com", Path: "/repo/" + name}
		if name == "404.html" {
			page.Path = "/repo/any/wrong/address/"
		}
		for _, match := range linkPattern.FindAllStringSubmatch(text, -1) {
			link := html.UnescapeString(strings.Join(match[1:], ""))
			to, err := page.Parse(link)
			if err != nil || to.Host != page.Host || link[0] == '#' {
				continue
			}
			path, inside := strings.CutPrefix(to.Path, "/repo/")
			if checked++; !inside || files[path] == "" && files[path+"index.html"] == "" {
				t.Fatalf("%s links to %s, which is not in the site", name, link)
			}
		}
	}
	if checked < 1000 {
		t.Errorf("only %d links were found", checked)
	}
	if card, err := png.Decode(strings.NewReader(files["articles/rules/card.png"])); err != nil || card.Bounds().Dx() != 1200 {
		t.Errorf("the social card is unsound: %v", err)
	}
	f.BaseURL += "/"
	if summary := f.build(); summary.Written != 0 {
		t.Error("a closing slash on the address changed the site")
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const nasty = `<script>alert("a & b")</script>`
	f := newSite(t, "-- site.yaml --\n"+smallConfig+"base_url: https://example.com/\ntitle: '"+nasty+"'\nnav: [{title: '"+nasty+"', url: '/seed/?seed=\"><script>&b'}]\n"+
		"-- articles/a.md --\n---\ntitle: '"+nasty+"'\n---\n"+nasty+"\n\nIn a line: "+nasty+" <!-- private -->\n\n"+fenced("exercise", "seed: 1\nanswer: a1\nwhy: '"+nasty+"'"))
	f.build()
	for name, text := range f.tree("public") {
		if !strings.HasPrefix(name, "assets/") {
			lacks(t, text, "<script>", "private")
		}
	}
	holds(t, f.read("public/articles/a/index.html"), "<p>&lt;script&gt;alert", "In a line: &lt;script&gt;")
	var feed struct {
		Title   string   `xml:"title"`
		Entries []string `xml:"entry>title"`
	}
	if err := xml.Unmarshal([]byte(f.read("public/feed.xml")), &feed); err != nil || feed.Title != nasty || len(feed.Entries) != 3 {
		t.Errorf("the feed reads %+v (%v); want the title, two days and an article", feed, err)
	}
	lacks(t, f.read("public/feed.xml")+f.read("public/sitemap.xml"), "2027-01")
}

func TestTheDaysJSON(t *testing.T) {
	f := newSite(t, "")
	f.build()
	var day struct {
		Version  int
		Patience []map[string]any
	}
	puzzles, _ := Calendar(f.Dir, "", "")
	if err := json.Unmarshal([]byte(f.read("public/api/2026-12-30.json")), &day); err != nil || day.Version != 1 {
		t.Fatalf("got %+v, %v", day, err)
	}
	if deal := day.Patience[0]; deal["seed"] != puzzles[0].Seed || deal["moves"] != puzzles[0].Solution || deal["difficulty"] != puzzles[0].Keys["difficulty"] {
		t.Errorf("the file has %v, and the calendar %+v", deal, puzzles[0])
	}
}

func TestTheTimeZoneChangesNothing(t *testing.T) {
	f := newSite(t, "")
	f.build()
	want := f.tree("public")
	defer func(zone *time.Location) { time.Local = zone }(time.Local)
	for _, hours := range []int{-11, 14} {
		time.Local = time.FixedZone("elsewhere", hours*3600)
		t.Setenv("LC_ALL", "tr_TR.UTF-8")
		f.remove("public")
		f.remove("content/calendar")
		f.build()
		f.same(want, "public")
	}
}

func TestOnlyOurOwnFilesAreTouched(t *testing.T) {
	f := newSite(t, "-- articles/old.md --\nText\n-- articles/.old.md.swp --\n-- articles/old.md~ --\n-- articles/#old.md# --\n")
	theirs := []string{".git/HEAD", "CNAME", "articles/old/notes.txt"}
	for _, name := range theirs {
		f.write("public/"+name, "theirs")
	}
	if summary := f.build(); summary.Articles != 1 || f.exists("public/articles/old.md~") {
		t.Errorf("an editor's litter was published: %+v", summary)
	}
	before, _ := os.Stat(f.path("public/index.html"))
	f.remove("content/articles")
	f.write(publicList, f.read(publicList)+"../content/site.yaml\n")
	if summary := f.build(); summary.Removed != 1 || f.exists("public/articles/old/index.html") || !f.exists("content/site.yaml") {
		t.Errorf("got %+v, want just the old article removed", summary)
	}
	for _, name := range theirs {
		holds(t, f.read("public/"+name), "theirs")
	}
	if after, _ := os.Stat(f.path("public/index.html")); !after.ModTime().Equal(before.ModTime()) {
		t.Error("an unchanged page was written again")
	}
}

func TestAFileMayBecomeAFolder(t *testing.T) {
	f := newSite(t, "-- static/notes --\nold\n")
	f.build()
	f.remove("content/static")
	f.write("content/static/notes/today.txt", "new")
	f.build()
	holds(t, f.read("public/notes/today.txt"), "new")
}

func TestTheOutputMayNotOverlapTheContent(t *testing.T) {
	f := newSite(t, "")
	outs := []string{"content", ".", "..", "content/new/out", "public/../content"}
	if os.Symlink(f.path("content"), f.path("link")) == nil {
		outs = append(outs, "link")
	}
	for _, out := range outs {
		f.Out = f.path(out)
		f.refuses("overlaps the content folder")
	}
}

func TestTheNextBuildMendsAKilledOne(t *testing.T) {
	// The stock has no such puzzles, so they are searched for, and stored two weeks at a time.
	const searched = "-- site.yaml --\nsalt: tests\nstart: 2026-12-30\nseries: [{name: small, lines: {game: 4x4-k3, win_in: 2}}]\n"
	whole, f := newSite(t, searched), newSite(t, searched)
	whole.Ahead, f.Ahead = 20, 20
	whole.build()

	ctx, kill := context.WithCancel(t.Context())
	options := f.Options
	options.Progress = func(done, _ int) {
		if done > 14 {
			kill()
		}
	}
	if _, err := Build(ctx, options); err == nil {
		t.Fatal("the build outlived its context")
	}
	if kept, err := Calendar(f.Dir, "", ""); err != nil || len(kept) == 0 {
		t.Fatalf("the interrupted build kept %d puzzles (%v)", len(kept), err)
	}
	f.write("content/calendar/.2027-01.txt.tmp", "torn")
	f.write("public/index.html", "<!doctype html><ht")
	f.build()
	f.same(whole.tree("content"), "content")
	f.same(whole.tree("public"), "public")
}

func TestAFullDiskCannotTearTheCalendar(t *testing.T) {
	f := newSite(t, "")
	f.build()
	stored := f.tree("content")
	if _, err := os.Stat("/dev/full"); err != nil || os.Symlink("/dev/full", f.path("content/calendar/.2027-01.txt.tmp")) != nil {
		t.Skip("this system has no /dev/full")
	}
	f.Ahead = 5
	f.refuses("no space left")
	f.same(stored, "content")
	if f.build().Added == 0 {
		t.Error("the next build did not catch up")
	}
}

func TestTwoBuildsAtOnce(t *testing.T) {
	alone, f := newSite(t, ""), newSite(t, "")
	alone.Ahead = 12
	alone.build()
	var builds sync.WaitGroup
	for _, ahead := range []int{12, 3, 7} {
		builds.Go(func() {
			options := f.Options
			options.Ahead = ahead
			if _, err := Build(t.Context(), options); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	f.same(alone.tree("content"), "content")
	f.same(alone.tree("public"), "public")
}

func TestAPublishersLook(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+smallConfig+"colors: {accent: '#036'}\nnav: [{title: Blog, url: 'https://example.com/b'}]\n"+
		"-- site.css --\nh1 { color : red }\n-- static/robots.txt --\nmine\n")
	f.build()
	page := f.read("public/archive/index.html")
	holds(t, page, `<a href="https://example.com/b">Blog</a>`)
	holds(t, f.read("public/"+regexp.MustCompile(`assets/custom-\w+\.css`).FindString(page)), "h1{color:red}", "--accent:#003366;--on-accent:#fffdf8")
	holds(t, f.read("public/robots.txt"), "mine")
}
