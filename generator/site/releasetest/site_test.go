package releasetest

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/site"
)

func TestAStoredSiteBuildsUnchanged(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		dir := r.asStored(t)
		summary := build(t, site.Options{Dir: dir, Today: r.lastDay})
		if summary.Articles != r.articles {
			t.Errorf("the site has %d articles, want %d", summary.Articles, r.articles)
		}
		r.checkWhole(t, dir, summary)
		r.checkAnchors(t, summary.Out)
		r.checkOwnFiles(t, dir, nil)
	})
}

func TestAStoredSiteIsWholeAfterAnUpgrade(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		dir := r.upgraded(t)
		r.checkWhole(t, dir, build(t, site.Options{Dir: dir, Today: r.lastDay}))
		r.checkOwnFiles(t, dir, func(name string) bool {
			article, isArticle := strings.CutPrefix(name, "content/articles/")
			return !strings.HasPrefix(name, "content/") || isArticle && !strings.HasPrefix(article, r.article)
		})
	})
}

func TestComingDaysKeepTheirAddressesAndPickedPuzzles(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		dir := r.asStored(t)
		summary := build(t, site.Options{Dir: dir, Today: r.midweek, Ahead: 4})
		r.checkDays(t, dir)
		r.checkAddresses(t, summary.Out, "day/")
		r.checkPickedPuzzles(t, summary.Out)
	})
}

func TestTheListOfBuiltFilesSaysWhatMayBeRemoved(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		dir := r.asStored(t)
		page := filepath.Join(dir, "public", r.page)
		if _, err := os.Stat(page); err != nil { // release 1's list has no digests, so any text can stand for it
			write(t, page, "an old page")
		}
		write(t, filepath.Join(dir, "public/CNAME"), "example.com")
		for _, gone := range []string{"articles/" + r.article, "days"} { // a note links to the article
			if err := os.RemoveAll(filepath.Join(dir, "content", gone)); err != nil {
				t.Fatal(err)
			}
		}
		build(t, site.Options{Dir: dir, Today: r.lastDay})
		if _, err := os.Stat(page); err == nil {
			t.Error("the page of a deleted article is still there, though it is on the list")
		}
		if got := read(t, dir, "public/CNAME"); got != "example.com" {
			t.Errorf("CNAME, which is not on the list, became %q", got)
		}
		if _, err := os.Stat(filepath.Join(dir, "threebythree-backups")); err == nil {
			t.Error("files that are on the list were backed up, as if they had been edited")
		}
	})
}

func TestTheLedgerOfRelease2KeepsTheFeedsIDsAndTheRejectedPuzzle(t *testing.T) {
	r := releases[1]
	dir := r.asStored(t)
	settings := filepath.Join(dir, "content/site.yaml")
	write(t, settings, strings.Replace(read(t, settings), "\nsalt: ", "\nsalt: new", 1))
	r.checkFeed(t, build(t, site.Options{Dir: dir, Today: r.lastDay}).Out)
	const rejected = "rejected 2027-01-02 classic 0c9def31c1aa2eab31f4"
	if !strings.Contains(read(t, dir, "content/calendar/ledger"), rejected) {
		t.Errorf("the ledger has lost %q", rejected)
	}
}

func TestEveryKeyAndPlaceholderOfRelease2sWordsIsStillRead(t *testing.T) {
	r := releases[1]
	dir := r.asStored(t)
	write(t, filepath.Join(dir, "content/words.yaml"), read(t, r.built(), "words.yaml"))
	build(t, site.Options{Dir: dir, Today: r.lastDay})
}

// checkWhole compares a build for the last day with the release's own.
func (r release) checkWhole(t *testing.T, dir string, summary site.Summary) {
	if summary.Added != 0 || summary.Days != 7 {
		t.Errorf("the build added %d puzzles, and has %d days; want 0 and 7", summary.Added, summary.Days)
	}
	r.checkDays(t, dir)
	r.checkAddresses(t, summary.Out, "")
	r.checkFeed(t, summary.Out)
	r.checkAPI(t, summary.Out)
	r.checkTexts(t, summary.Out)
}

// checkOwnFiles compares the publisher's files byte for byte, the calendar's months included.
// The ledger is the build's to write, and refreshed, unless it is nil, names the files that are upgrade's.
func (r release) checkOwnFiles(t *testing.T, dir string, refreshed func(name string) bool) {
	for name, stored := range filesIn(t, r.site()) {
		mayChange := strings.HasPrefix(name, "public/") || name == "content/calendar/ledger" ||
			slices.Contains(r.resaved, name) || refreshed != nil && refreshed(name)
		if !mayChange && read(t, dir, name) != stored {
			t.Errorf("%s has changed", name)
		}
	}
}

// checkAddresses looks for each file that the release built under a folder, or anywhere for "".
func (r release) checkAddresses(t *testing.T, out, folder string) {
	for _, name := range r.builtFiles(t) {
		// Assets are named by hash, so no link to one can last.
		if strings.HasPrefix(name, "assets/") || !strings.HasPrefix(name, folder) {
			continue
		}
		if info, err := os.Stat(filepath.Join(out, name)); err != nil || info.Size() == 0 {
			t.Errorf("%s was not built", name)
		}
	}
}

// checkAnchors accepts an anchor on any element, so a heading may gain a new one beside it.
func (r release) checkAnchors(t *testing.T, out string) {
	for _, link := range readLines(t, r.built(), "anchors.txt") {
		page, anchor, _ := strings.Cut(link, "#")
		if !regexp.MustCompile(`<[^<>]*\sid="` + regexp.QuoteMeta(anchor) + `"`).MatchString(read(t, out, page)) {
			t.Errorf("%s leads nowhere", link)
		}
	}
}

func (r release) checkTexts(t *testing.T, out string) {
	files := filesIn(t, out)
	for name, texts := range r.texts {
		for _, text := range texts {
			if !strings.Contains(files[name], text) {
				t.Errorf("%s lacks %q", name, text)
			}
		}
	}
	for _, secret := range r.secrets {
		for name, text := range files {
			if strings.Contains(text, secret) {
				t.Errorf("%s gives away %q", name, secret)
			}
		}
	}
}
