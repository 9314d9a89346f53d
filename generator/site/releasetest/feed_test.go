package releasetest

import (
	"encoding/xml"
	"slices"
	"testing"
)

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

func (r release) checkFeed(t *testing.T, out string) {
	wantID, want := readFeed(t, r.built())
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
