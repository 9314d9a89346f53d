package site

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
)

const publicList = listsName + "/public.txt"

func TestEachOutputFolderHasAListThatIsNotServed(t *testing.T) {
	f := newSite(t, "-- static/old.txt --\nold\n")
	setClock(t, "2026-12-31 00:00:00")
	outs := []string{f.path("public"), f.path("deep/er"), t.TempDir()}
	for _, f.Out = range outs {
		f.build()
	}
	f.remove("content/static")
	for _, f.Out = range outs {
		if summary := f.build(); summary.Removed != 1 || f.exists(backupsName) {
			t.Errorf("%s: got %+v, want just old.txt removed", f.Out, summary)
		}
	}
	f.same(f.tree("public"), "deep/er")
	for name := range f.tree("public") {
		lacks(t, name, "threebythree")
	}
	f.Out = f.path(listsName)
	f.refuses("builds keep their own lists")
}

func TestAnEmbargoHoldsWhenTheListIsLost(t *testing.T) {
	f := newSite(t, "-- articles/old.md --\n![A map](map.png)\n-- articles/map.png --\nmap\n")
	f.Ahead = 5
	f.build()
	f.remove(listsName)
	f.write("content/site.yaml", smallConfig+"publish_ahead: 1\n")
	f.write("content/articles/old.md", "---\ndraft: true\n---\n![A map](map.png)\n")
	clean := f.copy(t)
	clean.remove("public")
	clean.build()
	for _, own := range []string{".git/HEAD", "CNAME", "day/notes.txt"} {
		f.write("public/"+own, "mine")
		clean.write("public/"+own, "mine")
	}
	holds(t, f.notes(), "Backed up")
	f.same(clean.tree("public"), "public")
	holds(t, f.read(backupsName+"/1/api/2027-01-05.json"), `"date":"2027-01-05"`)
}

func TestACloneWithWindowsLineEndsNeedsNoBackup(t *testing.T) {
	f := newSite(t, "")
	f.build()
	for name, text := range f.tree(".") {
		if !strings.Contains(text, "\x00") {
			f.write(name, strings.ReplaceAll(text, "\n", "\r\n"))
		}
	}
	f.Today = "2027-01-01"
	lacks(t, f.notes(), "Backed up")
}

func TestTheBuildNamesEachNewPage(t *testing.T) {
	f := newSite(t, "-- articles/old.md --\nText.\n")
	f.build()
	f.write("content/pages/todo.md", "Private?\n")
	f.write("content/articles/draft.md", "---\ndraft: true\n---\nText.\n")
	f.Ahead++
	if pages := f.build().NewPages; len(pages) != 1 || pages[0] != "/todo/ ("+f.path("content/pages/todo.md")+")" {
		t.Errorf("the new pages are %q, want todo.md alone", pages)
	}
	if pages := f.build().NewPages; pages != nil {
		t.Errorf("%q are still new", pages)
	}
}

func TestASecondCommandSaysThatItWaits(t *testing.T) {
	f := newSite(t, "")
	unlock, err := lockSite(t.Context(), f.Options)
	if err != nil {
		t.Fatal(err)
	}
	defer unlock()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	f.Warn = func(text string) { holds(t, text, "Waiting for another"); stop() }
	if _, err := Build(ctx, f.Options); !errors.Is(err, context.Canceled) {
		t.Errorf("the build ended with %v", err)
	}
}

func TestInitCanRunAgainAfterAFullDiskOrAKill(t *testing.T) {
	f := newSite(t, "")
	f.remove("content/site.yaml")
	if _, err := os.Stat("/dev/full"); err != nil || os.Symlink("/dev/full", f.path("content/.site.yaml.tmp")) != nil {
		t.Skip("this system has no /dev/full")
	}
	if err := Init(f.Dir, "2026-12-30", "en"); err == nil || len(f.tree(".")) > 0 {
		t.Fatalf("on a full disk, init gave %v and left %d files", err, len(f.tree(".")))
	}
	for range 2 {
		if err := Init(f.Dir, "2026-12-30", "en"); err != nil {
			t.Fatal(err)
		}
		if err := Init(f.Dir, "2026-12-30", "en"); err == nil {
			t.Fatal("init ran over a whole site")
		}
		f.remove("content/site.yaml") // a killed init has not reached it
	}
}
