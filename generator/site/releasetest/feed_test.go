package releasetest

import (
	"os"
	"path"
	"regexp"
	"testing"

	"github.com/mmcdole/gofeed"
)

func readFeed(t *testing.T, dir string) (id string, entries []*gofeed.Item) {
	text := read(t, dir, "feed.xml")
	feed, err := gofeed.NewParser().ParseString(text)
	if err != nil || len(feed.Items) == 0 {
		t.Fatalf("the feed in %s has no entries: %v", dir, err)
	}
	return regexp.MustCompile(`<id>[^<]+`).FindString(text), feed.Items
}

var dayPage = regexp.MustCompile(`^.*/day/\d{4}-\d\d-\d\d/`)

// checkFeed wants exactly the ids that readers know: that of each day's first entry, and of the publisher's articles.
func (r release) checkFeed(t *testing.T, out string) {
	wantID, old := readFeed(t, r.built())
	gotID, entries := readFeed(t, out)
	if gotID != wantID {
		t.Errorf("the feed's id is %s, want %s", gotID, wantID)
	}
	got, known := map[string]string{}, map[string]bool{}
	for _, entry := range entries {
		got[entry.Link] = entry.GUID
	}
	for _, entry := range old {
		link := entry.Link
		if day := dayPage.FindString(link); day != "" {
			link = day
		}
		_, err := os.Stat("../../../content/articles/" + path.Base(link) + ".md")
		isGuideLeftOut := err == nil && got[link] == ""
		if !known[link] && !isGuideLeftOut && got[link] != entry.GUID {
			t.Errorf("the entry for %s has the id %q, want %s", link, got[link], entry.GUID)
		}
		known[link] = true
	}
	for link := range got {
		if !known[link] {
			t.Errorf("%s would be sent as news", link)
		}
	}
	if len(got) != len(entries) {
		t.Errorf("%d entries have only %d addresses", len(entries), len(got))
	}
}
