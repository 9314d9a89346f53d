package browsertest

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
)

func (b *tab) intercept(handle func(http.ResponseWriter, *http.Request) bool) {
	b.host.intercept.Store(&handle)
}

// recordRequests returns a function that lists the paths asked for so far.
func (b *tab) recordRequests() func() string {
	var paths []string
	var mu sync.Mutex
	b.intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		mu.Lock()
		defer mu.Unlock()
		paths = append(paths, strings.TrimPrefix(r.URL.Path, "/repo/"))
		return false
	})
	return func() string {
		mu.Lock()
		defer mu.Unlock()
		return strings.Join(paths, "\n")
	}
}

func (b *tab) goOffline() {
	b.intercept(func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) })
}

func (b *tab) awaitOfflineCopy(family string) {
	b.t.Helper()
	b.await(`navigator.serviceWorker.controller && await caches.match("/repo/kept/%s") && await caches.match("/repo/api/2027-03-11.json")`, family)
}

// holdEngine keeps the WASM modules back until its result is closed.
func (b *tab) holdEngine() chan struct{} {
	arrive := make(chan struct{})
	b.intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		return false
	})
	return arrive
}

func TestAnEarlyTapIsNeitherLostNorBlind(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	arrive := b.holdEngine()
	b.open("")
	b.await(`$(".face-up .card")`)
	first := b.get(`$(".face-up .card").dataset.card`)
	b.play("a1")
	b.awaitCard("a1", first)
	b.see(".message", "Still loading")
	second := b.get(`$(".face-up .card").dataset.card`)
	b.play("c3")
	b.await(`$$(".pending").length === 2`)
	close(arrive)
	b.await(`!$(".pending")`)
	b.awaitCards(2)
	b.awaitCard("a1", first)
	b.awaitCard("c3", second)
}

func TestAnEarlyRestartGivesWayToTheNextTap(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("")
	b.play("a1 b1")
	b.awaitCards(2)
	arrive := b.holdEngine()
	call(b, network.ClearBrowserCache, struct{}{})
	b.reload()
	b.press("Restart")
	b.see(".message", "Still loading")
	card := b.get(`$(".face-up .card").dataset.card`)
	b.play("c2")
	close(arrive)
	b.await(`!$(".pending")`)
	b.awaitCards(3)
	b.awaitCard("c2", card)
}

func TestOfEarlyTapsOnALinePuzzleTheLastCounts(t *testing.T) {
	t.Parallel()
	b, puzzle := newTab(t), linePuzzle(firstDay)
	arrive, key := b.holdEngine(), strings.Fields(puzzle.Solution)[0]
	b.open("day/" + firstDay + "/lines/")
	b.await(`$("[data-cell]")`)
	other := b.get(`$$("[data-cell]").find(({dataset}) => !dataset.mark && dataset.cell !== "` + key + `").dataset.cell`)
	b.click(cell(other))
	b.see(".message", "Still loading")
	b.click(cell(key))
	close(arrive)
	b.see(".message", "1 move left")
	b.await(`$(%q).dataset.mark && $(".player").dataset.result === "open"`, cell(key))
}

func TestWasmOfTheWrongTypeLoadsUnderAStrictPolicy(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "text/plain")
		}
		return false
	})
	b.winDay("", buildDay)
	b.await(`performance.getEntriesByType("resource").every((entry) => entry.name.startsWith(location.origin))`)
}

func TestWithoutWebAssembly(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.onEveryPage("delete window.WebAssembly")
	b.open("")
	b.see(".message", "WebAssembly is missing")
	b.open("day/" + buildDay + "/solution/classic/")
	b.press("Show the solution")
	b.see(".round", "Clear ")
}

func TestWithoutJavaScript(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	for path, text := range map[string]string{"": "needs JavaScript", "articles/rules/": "Five ways to play", "day/" + buildDay + "/solution/classic/": "empties the grid and wins"} {
		b.open(path)
		b.run(`document.querySelector(".spoiler")?.setAttribute("open", "")`)
		b.await(`document.querySelector("main").innerText.includes(%q) && !document.documentElement.classList.contains("js")`, text)
	}
}

func TestOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.host.hasWorker.Store(true)
	b.open("")
	b.awaitOfflineCopy("patience")
	b.goOffline()
	b.setClock("2027-03-11T09:00:00Z")
	b.winDay("", "2027-03-11")
	b.press("Review")
	b.see("dialog", "Costliest moves")
	b.open("day/" + buildDay + "/?preset=hard")
	b.see(".small-print", "Hard, 10 March")
	b.open("lines/")
	b.see("#offline", "You are offline")
	b.await(`$('main a[href$="/stats/"]') && !$('main a[href$="/lines/"]')`)
}

// The "release" renames every asset and changes the service worker, as a real one would.
func TestANewReleaseUnderASavedGame(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.host.hasWorker.Store(true)
	b.open("")
	b.play("b2")
	b.await(`$('[data-move="b2"] .card')`)
	card := b.get(`$('[data-move="b2"] .card').dataset.card`)
	b.awaitOfflineCopy("patience")

	release := regexp.MustCompile(`"[0-9a-f]{12}"`) // as a day's seeds may look too
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		name := strings.TrimPrefix(r.URL.Path, "/repo/")
		if strings.HasPrefix(name, "assets/") && !strings.HasPrefix(name, "assets/next/") {
			http.NotFound(w, r)
			return true
		}
		if strings.HasPrefix(name, "api/") {
			return false
		}
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		data, _ := os.ReadFile(filepath.Join(publicDir, strings.Replace(name, "assets/next/", "assets/", 1)))
		if !strings.HasPrefix(name, "assets/") || strings.Contains(name, "/words-") {
			data = bytes.ReplaceAll(release.ReplaceAll(data, []byte(`"next"`)), []byte("assets/"), []byte("assets/next/"))
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		return true
	})
	b.reload()
	b.await(`$("script[type=module]").src.includes("/next/") && $(".table:not([aria-busy])")`)
	b.awaitCard("b2", card)
	b.await(`await caches.match("/repo/kept/patience", {cacheName: location.origin + "/repo/ pages next"})`)
	b.await(`navigator.serviceWorker.ready.then(({installing, waiting, active}) => !installing && !waiting && active.state === "activated")`)
	b.goOffline()
	b.reload()
	b.play("a1")
	b.await(`$$(".square .card").length === 2`)
}

func TestArticlesLoadNoWasmUnasked(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.host.hasWorker.Store(true)
	requests := b.recordRequests()
	b.open("articles/outs/")
	b.open("day/" + buildDay + "/solution/classic/")
	b.await(`(await navigator.serviceWorker.getRegistrations()).length === 0`)
	if strings.Contains(requests(), ".wasm") {
		t.Errorf("reading fetched a module:\n%s", requests())
	}
	b.press("Show the solution")
	b.await(`$(".stepper")`)
	if !strings.Contains(requests(), ".wasm") {
		t.Error("the replay ran, but no module was recorded")
	}
}

// BenchmarkFirstView reports the gzipped size of what the home page fetches.
func BenchmarkFirstView(bench *testing.B) {
	b := newTab(bench)
	b.onEveryPage("delete Navigator.prototype.serviceWorker")
	requests := b.recordRequests()
	b.open("")
	b.await(`$(".table:not([aria-busy])") && document.fonts.status === "loaded"`)
	sizes := map[string]int{}
	for path := range strings.SplitSeq(requests(), "\n") {
		if path == "" {
			path = "index.html"
		}
		data, err := os.ReadFile(filepath.Join(publicDir, path))
		if err != nil {
			bench.Fatal(err)
		}
		var packed bytes.Buffer
		writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
		writer.Write(data)
		writer.Close()
		if strings.HasSuffix(path, ".wasm") {
			sizes["wasm-KB"] = packed.Len()
		} else {
			sizes["other-KB"] += packed.Len()
		}
	}
	for unit, size := range sizes {
		bench.ReportMetric(float64(size)/1000, unit)
	}
}

// BenchmarkHint reports how long the coach takes in the browser, over one game of each preset.
func BenchmarkHint(bench *testing.B) {
	b := newTab(bench)
	for _, preset := range []string{"easy", "classic", "packed", "tens", "hard"} {
		b.open("?preset=" + preset)
		slowest, err := evaluate[float64](b, followHints)
		if err != nil {
			bench.Fatal(err)
		}
		bench.ReportMetric(slowest, preset+"-slowest-ms")
	}
}
