package browsertest

import (
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// check calls a function of testdata/log-checks.js, which imports the player's modules unbundled.
func (b *tab) check(call string) string {
	b.t.Helper()
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		name, ok := strings.CutPrefix(r.URL.Path, "/repo/source/")
		if name == "log-checks.js" {
			http.ServeFile(w, r, "testdata/log-checks.js")
		} else if ok {
			http.ServeFile(w, r, filepath.Join("../../../templates/js", name))
		}
		return ok
	})
	b.open("stats/")
	return b.get(`import("/repo/source/log-checks.js").then((checks) => checks.` + call + `).then(String)`)
}

func TestMergingIsLawful(t *testing.T) { newTab(t).check("laws()") }

func TestTwoDevicesAgree(t *testing.T) { t.Parallel(); newTab(t).check("devices()") }

func TestTheStreakRule(t *testing.T) { t.Parallel(); newTab(t).check("streakRule()") }

func TestTenYearsFit(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	size, err := strconv.Atoi(b.check(`tenYears("2027-03-09")`))
	if err != nil || size > 4_500_000 {
		t.Fatalf("ten years take %d bytes (%v)", size, err)
	}
	t.Logf("ten years take %d bytes", size)
	b.reload()
	b.seeRecord("Classic", 3653, 3653)
	b.winDay("", buildDay)
	b.seeFigure("Streak", "3654")
	b.open("stats/")
	b.press("Make a link")
	b.see("#transfer-out", "Use a code or a file")
}

func BenchmarkStatisticsOfTenYears(bench *testing.B) {
	b := newTab(bench)
	b.check(`tenYears("2027-03-09")`)
	for bench.Loop() {
		b.reload()
		b.seeRecord("Classic", 3653)
	}
}
