// Package releasetest checks that a site made by an earlier release still
// builds, whole. Its testdata is frozen; see the README there.
package releasetest

import (
	"encoding/xml"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/site"
)

const (
	frozenSite  = "testdata/release1/site"
	frozenBuild = "testdata/release1/built"

	// The stored week ends here, so a build for this day has nothing to pick.
	lastDay = "2026-12-06"
)

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func readLines(t *testing.T, path ...string) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(read(t, path...)), "\n")
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// builtFiles lists what release 1 wrote into public/.
func builtFiles(t *testing.T) []string {
	return readLines(t, frozenSite, "public/.threebythree-files")[1:]
}

// copySite returns a copy of the frozen site, in which an empty file stands for each that release 1 built.
func copySite(t *testing.T) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(frozenSite)); err != nil {
		t.Fatal(err)
	}
	for _, name := range builtFiles(t) {
		write(t, filepath.Join(dir, "public", name), "")
	}
	return dir
}

func build(t *testing.T, options site.Options) site.Summary {
	t.Helper()
	summary, err := site.Build(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

func TestTheSiteOfRelease1BuildsUnchanged(t *testing.T) {
	dir := copySite(t)
	summary := build(t, site.Options{Dir: dir, Today: lastDay})
	if summary.Added != 0 || summary.Days != 7 || summary.Articles != 15 {
		t.Errorf("the build added %d puzzles, and has %d days and %d articles; want 0, 7 and 15", summary.Added, summary.Days, summary.Articles)
	}
	t.Run("the publisher's files", func(t *testing.T) { checkOwnFiles(t, dir) })
	t.Run("days", func(t *testing.T) { checkDays(t, dir) })
	t.Run("addresses", func(t *testing.T) { checkAddresses(t, summary.Out) })
	t.Run("anchors", func(t *testing.T) { checkAnchors(t, summary.Out) })
	t.Run("feed", func(t *testing.T) { checkFeed(t, summary.Out) })
	t.Run("JSON", func(t *testing.T) { checkAPI(t, summary.Out) })
	t.Run("Windows-1252", func(t *testing.T) {
		page := read(t, summary.Out, "articles/cafe/index.html")
		for _, text := range []string{"Café “crème”", "Déjà vu, for €3.", "A naïve player’s notes – saved", "€3 – ½ price"} {
			if !strings.Contains(page, text) {
				t.Errorf("the article lacks %q", text)
			}
		}
	})
}

func TestDaysThatAreStillToComeKeepTheirAddressesAndPuzzles(t *testing.T) {
	dir := copySite(t)
	summary := build(t, site.Options{Dir: dir, Today: "2026-12-02", Ahead: 4})
	checkDays(t, dir)
	checkAddresses(t, summary.Out)
	checkAPI(t, summary.Out)
}

func TestTheListOfBuiltFilesSaysWhatMayBeRemoved(t *testing.T) {
	dir := copySite(t)
	write(t, filepath.Join(dir, "public/CNAME"), "example.com")
	if err := os.Remove(filepath.Join(dir, "content/articles/cafe.md")); err != nil {
		t.Fatal(err)
	}
	build(t, site.Options{Dir: dir, Today: lastDay})
	if _, err := os.Stat(filepath.Join(dir, "public/articles/cafe/index.html")); err == nil {
		t.Error("the page of a deleted article is still there, though it is on the list")
	}
	if got := read(t, dir, "public/CNAME"); got != "example.com" {
		t.Errorf("CNAME, which is not on the list, became %q", got)
	}
}

// checkOwnFiles compares all but public/ byte for byte, the calendar included.
func checkOwnFiles(t *testing.T, dir string) {
	err := fs.WalkDir(os.DirFS(frozenSite), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "public" {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() && read(t, dir, name) != read(t, frozenSite, name) {
			t.Errorf("the build changed %s", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func checkAddresses(t *testing.T, out string) {
	for _, name := range builtFiles(t) {
		if strings.HasPrefix(name, "assets/") { // named by hash, so no link to one can last
			continue
		}
		if info, err := os.Stat(filepath.Join(out, name)); err != nil || info.Size() == 0 {
			t.Errorf("%s was not built", name)
		}
	}
}

// checkAnchors accepts an anchor on any element, so a heading may gain a new one beside it.
func checkAnchors(t *testing.T, out string) {
	for _, link := range readLines(t, frozenBuild, "anchors.txt") {
		page, anchor, _ := strings.Cut(link, "#")
		if !regexp.MustCompile(`<[^<>]*\sid="` + regexp.QuoteMeta(anchor) + `"`).MatchString(read(t, out, page)) {
			t.Errorf("%s leads nowhere", link)
		}
	}
}

type feedEntry struct {
	ID   string `xml:"id"`
	Link struct {
		Href string `xml:"href,attr"`
	} `xml:"link"`
}

func readFeed(t *testing.T, dir string) (id string, entries []feedEntry) {
	var feed struct {
		ID      string      `xml:"id"`
		Entries []feedEntry `xml:"entry"`
	}
	if err := xml.Unmarshal([]byte(read(t, dir, "feed.xml")), &feed); err != nil || len(feed.Entries) == 0 {
		t.Fatalf("the feed in %s has %d entries: %v", dir, len(feed.Entries), err)
	}
	return feed.ID, feed.Entries
}

func checkFeed(t *testing.T, out string) {
	wantID, want := readFeed(t, frozenBuild)
	gotID, got := readFeed(t, out)
	if gotID != wantID {
		t.Errorf("the feed's id is %s, want %s", gotID, wantID)
	}
	for _, entry := range want {
		if !slices.Contains(got, entry) {
			t.Errorf("the feed has no entry %s for %s", entry.ID, entry.Link.Href)
		}
	}
}
