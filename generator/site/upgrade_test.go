package site

import (
	"os"
	"strings"
	"testing"
)

// upgrade returns the list, with a line for each file.
func (f *fixture) upgrade() (list string) {
	f.t.Helper()
	files, err := Upgrade(f.t.Context(), f.Dir)
	if err != nil {
		f.t.Fatal(err)
	}
	for _, file := range files {
		list += file.Status + " " + file.Path + " " + file.Note + "\n"
	}
	return list
}

func siteOfRelease1(t *testing.T) *fixture {
	f := &fixture{t, Options{Dir: t.TempDir()}}
	if err := os.CopyFS(f.Dir, os.DirFS("releasetest/testdata/release1/site")); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestUpgradeRefreshesWhatRelease1Copied(t *testing.T) {
	f := siteOfRelease1(t)
	const edited, resaved = guidesFolder + "outs.md", guidesFolder + "rules.md"
	own := f.read(edited) + "\nOur own words.\n"
	f.write(edited, own)
	f.write(resaved, "\ufeff"+strings.ReplaceAll(f.read(resaved), "\n", "\r\n"))
	f.write(pagesWorkflow, strings.ReplaceAll(f.read(pagesWorkflow), "\n", "\r\n"))
	holds(t, f.upgrade(), "edited "+edited, "refreshed "+pagesWorkflow, "added "+dailyWorkflow+" ", "added "+publishExample)
	latest, _ := starterFiles("en")
	delete(latest, publishWorkflow)
	latest[pagesWorkflow], latest[dailyWorkflow] = pagesText(), starterDaily
	latest[edited] = own
	for name, want := range latest {
		if got := strings.TrimPrefix(strings.ReplaceAll(f.read(name), "\r", ""), "\ufeff"); got != want {
			t.Errorf("%s is not as it should be", name)
		}
	}

	f.remove(dailyWorkflow)
	before := f.tree(".")
	again := f.upgrade()
	holds(t, again, "deleted "+dailyExample, "edited "+edited)
	lacks(t, again, "refreshed", "added")
	f.same(before, ".")
}

func TestUpgradeBringsBackNothingDeleted(t *testing.T) {
	f := siteOfRelease1(t)
	f.remove(".github")
	f.remove(guidesFolder + "outs.md")
	holds(t, f.upgrade(), "deleted "+pagesWorkflow, "held "+dailyExample, "deleted "+guidesFolder+"outs.md")
	if f.exists(".github") || f.exists(guidesFolder+"outs.md") {
		t.Error("a deleted file is back")
	}
}

func TestUpgradeFollowsTheListThatInitWrote(t *testing.T) {
	f := &fixture{t, Options{Dir: t.TempDir()}}
	if err := Init(f.Dir, "2026-12-30", "en"); err != nil {
		t.Fatal(err)
	}
	lacks(t, f.upgrade(), "refreshed", "added", "edited", "deleted", "held")

	// Make it a site of an earlier release, with other texts and one guide fewer.
	const older, newer = guidesFolder + "outs.md", guidesFolder + "counting-cards.md"
	list, _ := readCopiedList(f.Dir)
	list[older], list[publishWorkflow] = digest("Old."), digest("old: workflow")
	delete(list, newer)
	age := func() {
		f.write(copiedName, list.String())
		f.write(older, "Old.\n")
		f.remove(newer)
		f.write(publishWorkflow, "old: workflow\n")
	}
	age()
	holds(t, f.upgrade(), "refreshed "+older, "added "+newer, "refreshed "+publishWorkflow)

	age()
	f.remove("content/articles")
	f.write(older, "Old.\n")
	list[newer] = digest("deleted since")
	f.write(copiedName, list.String())
	holds(t, f.upgrade(), "held "+older+" its new text links to")
	holds(t, f.read(older), "Old.")

	f.write(copiedName, "threebythree-copied 2\n")
	if _, err := Upgrade(t.Context(), f.Dir); err == nil || !strings.Contains(err.Error(), "a later release") {
		t.Errorf("a later list gave %v", err)
	}
}
