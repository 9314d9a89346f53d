package site

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPracticeIsLinkedOnlyWhereItIsOffered(t *testing.T) {
	const cards = "-- site.yaml --\nsalt: one\nstart: 2026-12-30\npresets: [classic]\nlines: false\n"
	const guide = "-- articles/outs.md --\n---\ntitle: Outs\n---\nCount them.\n"
	for settings, offered := range map[string]bool{cards + guide: true, cards + "practice: false\n": false} {
		f := newSite(t, settings)
		f.build()
		_, err := os.Stat(f.path("public/practice/index.html"))
		home, _ := os.ReadFile(f.path("public/index.html"))
		if linked := strings.Contains(string(home), `href="./practice/"`); linked != offered || (err == nil) != offered {
			t.Errorf("%s: linked is %v, and the page gives %v", settings, linked, err)
		}
		scripts, _ := filepath.Glob(f.path("public/assets/words-*.js"))
		told := ""
		for _, path := range scripts {
			script, _ := os.ReadFile(path)
			told += string(script)
		}
		if strings.Contains(told, `"guide":"outs"`) != offered || strings.Contains(told, `"guide":"counting-cards"`) {
			t.Errorf("%s: scripts are told of other guides than the site has", settings)
		}
	}
}
