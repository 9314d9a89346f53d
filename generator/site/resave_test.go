package site

import (
	"strings"
	"testing"
)

func TestOtherEncodingsStopABuildUntilAnUpgradeResavesThem(t *testing.T) {
	f := newSite(t, "")
	stored := map[string]string{
		"content/site.yaml":          smallConfig + "title: Caf\xe9\n",
		"content/articles/stray.md":  "Déjà vu ♥\r\n\r\nIt\x92s here.\r\n",
		"content/pages/wide.md":      "O\x00l\x00\xe9\x00\n\x00",
		"content/days/2026-12-30.md": "\x84Spa\xdf\x93\n",
	}
	for name, text := range stored {
		f.write(name, text)
	}
	f.write("content/static/old.md", "caf\xe9")
	f.refuses("site.yaml:5: this line is not UTF-8 text", "threebythree upgrade")

	holds(t, f.upgrade(), "resaved content/site.yaml read as Windows-1252", "check line 3")
	f.same(stored, backupsName+"/1")
	f.build()
	holds(t, f.read("public/articles/stray/index.html"), "Café", "Déjà vu ♥", "It’s here.")
	holds(t, f.read("public/wide/index.html"), "Olé")
	holds(t, f.read("public/api/2026-12-30.json"), "„Spaß“")
	holds(t, f.read("public/old.md"), "caf\xe9")

	lacks(t, f.upgrade(), "resaved")
	if f.exists(backupsName + "/2") {
		t.Error("a second upgrade made another backup")
	}
}

func TestAStrayByteIsRefusedWithItsLine(t *testing.T) {
	f := newSite(t, "-- articles/a.md --\ncafé ♥\r\n\r\nIt\x92s\n")
	f.refuses("a.md:3: this line is not UTF-8 text")
	f.write("content/articles/a.md", "One\n\ncaf\ufffd\n")
	holds(t, strings.Join(f.build().Notes, "\n"), "a.md:3: this line holds \ufffd")
}

func TestNothingIsResavedWithoutABackup(t *testing.T) {
	f := newSite(t, "-- articles/a.md --\ncaf\xe9\n")
	f.write(backupsName, "a file where the folder would be")
	before := f.tree("content")
	if _, err := Upgrade(t.Context(), f.Dir); err == nil || !strings.Contains(err.Error(), "no backup could be made") {
		t.Errorf("the upgrade gave %v", err)
	}
	f.same(before, "content")
}
