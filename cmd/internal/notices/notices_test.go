package notices

import (
	"strings"
	"testing"
)

func TestTheProgramsNoticesCoverWhatItLinksAndEmbeds(t *testing.T) {
	for system, hasMousetrap := range map[string]bool{"linux": false, "windows": true} {
		text, err := ForProgram(system, "amd64")
		if err != nil {
			t.Fatal(err)
		}
		for part, want := range map[string]bool{
			"\nGo: its runtime": true, "The Go Authors": true, "Bigelow & Holmes": true, "SIL OPEN FONT LICENSE": true,
			"github.com/evanw/esbuild v": true, "Evan Wallace": true, "github.com/spf13/cobra v": true,
			"Apache License":            true,
			"inconshreveable/mousetrap": hasMousetrap, "chromedp": false,
		} {
			if strings.Contains(string(text), part) != want {
				t.Errorf("on %s, having %q should be %v", system, part, want)
			}
		}
	}
}

func TestAWorkWithNoLicenceIsRefused(t *testing.T) {
	works := owed{"example.com/bare v1": licencesIn(t.TempDir())}
	if _, err := works.text(""); err == nil || !strings.Contains(err.Error(), "example.com/bare") {
		t.Errorf("got %v", err)
	}
}
