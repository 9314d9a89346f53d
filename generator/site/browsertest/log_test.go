package browsertest

import (
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func (b *tab) check(call string) string { b.t.Helper(); return b.checkIn("log-checks.js", call) }

// checkIn calls a function of a script in testdata, which imports the player's modules unbundled.
func (b *tab) checkIn(script, call string) string {
	b.t.Helper()
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		name, ok := strings.CutPrefix(r.URL.Path, "/repo/source/")
		if name == script {
			http.ServeFile(w, r, "testdata/"+script)
		} else if ok {
			http.ServeFile(w, r, filepath.Join("../../../templates/js", name))
		}
		return ok
	})
	b.open("stats/")
	return b.get(`import("/repo/source/` + script + `").then((checks) => checks.` + call + `).then(String)`)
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
	const stored = `JSON.stringify(localStorage).length`
	before := b.get(stored)
	b.checkIn("practice-checks.js", "store(20000)")
	if after := b.get(stored); after != before {
		t.Errorf("practice took the games' storage from %s characters to %s", before, after)
	}
	b.reload()
	b.seeRecord("Classic", 3653, 3653)
	b.see("#practice dd", "20000")
	b.see("#practice li:has(a[href$='theme=outs&run=5']):has(a[href$='articles/outs/'])", "0 of the last 30")
	b.await(`$$("#scores .histogram").length > 1 && $("#scores .trend") && $("#practice .trend")`)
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
