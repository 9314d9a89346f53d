package browsertest

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/generator/site"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

// farDay is 90 days after buildDay.
const farDay = "2027-06-08"

// comingSite starts on farDay, so that it has few puzzles to pick, and is built 90 days before.
const comingSite = `salt: coming
start: ` + farDay + `
series:
  - {name: classic, variant: classic}
  - {name: endgame, endgame: tens}
  - {name: lines, lines: [{game: gomoku, win_in: 3}]}
`

// An ownSite is one that a test builds for itself.
type ownSite struct {
	t   *testing.T
	dir string
}

func newOwnSite(t *testing.T, files map[string]string) ownSite {
	s := ownSite{t, t.TempDir()}
	for name, text := range files {
		path := filepath.Join(s.dir, "content", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

// build returns the first day's puzzles by their series.
func (s ownSite) build(today string) map[string]site.Puzzle {
	s.t.Helper()
	if _, err := site.Build(s.t.Context(), site.Options{Dir: s.dir, Today: today}); err != nil {
		s.t.Fatal(err)
	}
	stored, err := site.Calendar(s.dir, farDay, farDay)
	if err != nil {
		s.t.Fatal(err)
	}
	bySeries := map[string]site.Puzzle{}
	for _, z := range stored {
		bySeries[z.Series] = z
	}
	return bySeries
}

// visit opens a tab at noon on farDay.
func (s ownSite) visit() *tab {
	b := newTabOn(s.t, hostOf(s.t, filepath.Join(s.dir, "public")))
	b.setClock(farDay + "T12:00:00Z")
	return b
}

// awaitFarDayKept waits until the service worker has stored a kind, and that kind's solution page of farDay.
func (b *tab) awaitFarDayKept(kind string) {
	b.t.Helper()
	b.await(`navigator.serviceWorker.controller && await caches.match("/repo/kept/%s")`, kind)
	b.await(`caches.match("/repo/api/%s.json").then((day) => day.json())
		.then(({puzzles}) => caches.match("/repo/" + puzzles.find(({kind}) => kind === %q).solution_page))`, farDay, kind)
}

// readSolution opens the spoiler that the address leads to, steps through it, and returns its words.
func (b *tab) readSolution() string {
	b.t.Helper()
	within := ":is(:target, main:not(:has(:target))) "
	b.click(within + ".spoiler > summary")
	b.click(within + "[data-step=forward]")
	b.see(within+".message", "1/")
	return b.get(`$$("` + within + `details :is(p, li, h2, .small-grid > *)")
		.filter((node) => !node.closest(".player")).map((node) => node.localName + " " + node.innerText.trim()).join("\n")`)
}

func TestADayIsWonAndItsSolutionsOpen90DaysAfterTheBuild(t *testing.T) {
	t.Parallel()
	for name, offline := range map[string]bool{"full": true, "compact": false} {
		t.Run(name, func(t *testing.T) {
			s := newOwnSite(t, map[string]string{"site.yaml": comingSite + "layout: " + name})
			day, b := s.build(buildDay), s.visit()
			b.host.hasWorker.Store(true)
			b.open("")
			b.awaitFarDayKept("patience")
			b.awaitFarDayKept("endgame")
			b.open("lines/")
			b.awaitFarDayKept("lines")
			if offline {
				b.goOffline()
			}

			b.open("lines/")
			b.askForMove()
			b.await(`%q.startsWith($(".pointed").dataset.cell + " ")`, day["lines"].Solution)
			b.solve(day["lines"])
			b.pressUnderMore("Solution")
			read := map[string]string{"lines": b.readSolution()}

			b.open("")
			if offline { // a whole deal is slow to play, so once will do
				b.play(day["classic"].Solution)
				b.await(`$("dialog h2") && $("[data-kind=patience]").dataset.standing === "unaided"`)
				b.pressUnderMore("Solution")
			} else {
				b.click(".small-print a")
			}
			read["classic"] = b.readSolution()

			b.open("endgame/")
			b.click(".small-print a")
			read["endgame"] = b.readSolution()
			b.open("endgame/")
			b.play(day["endgame"].Solution)
			b.see("dialog", "with the solution")

			if !offline {
				b.goOffline()
				b.open("lines/")
				b.click(".small-print a")
				b.readSolution()
				return
			}
			// The device's solutions read just as those that a later build writes.
			s.build(farDay)
			later := s.visit()
			for series, got := range read {
				later.open("day/" + farDay + "/solution/" + series + "/")
				later.await(`$("[data-puzzle]")`)
				if want := later.readSolution(); got != want || strings.Count(got, "li ") < 3 {
					t.Errorf("%s: the device wrote\n%s\nand the build\n%s", series, got, want)
				}
			}
		})
	}
}

func TestAComposedPuzzleAndANoteWaitForABuild(t *testing.T) {
	t.Parallel()
	pin := "pins: [{date: " + farDay + ", series: lines, game: 5x5-k4, moves: d2 e1 c3 d3 a2 e2 d4 a5}]"
	s := newOwnSite(t, map[string]string{"site.yaml": comingSite + pin, "days/" + farDay + ".md": "A word from us."})
	s.build(buildDay)
	b := s.visit()
	b.host.hasWorker.Store(true)
	b.open("lines/")
	b.see(".notice", "puzzle for this day (lines) has not been published yet")
	b.press("Play Patience")
	b.see(".small-print", "(lines) has not been published yet")
	b.see(".small-print", "note for this day has not been published yet")
	b.awaitFarDayKept("patience")
	b.open("day/" + farDay + "/solution/lines/")
	b.press("Play the day’s other puzzles")
	b.await(`$(".table")`)

	// A visit to any game renews the stored day.
	day := s.build("2027-06-07")
	b.setClock("2027-06-07T12:00:00Z")
	b.open("lines/?game=5x5-k4&seed=1&win_in=2")
	b.awaitFarDayKept("lines")
	b.goOffline()
	b.setClock(farDay + "T12:00:00Z")
	b.open("lines/")
	b.see(".day-note", "A word from us.")
	b.solve(day["lines"])
}

func TestASolutionOpensByTheReadersDate(t *testing.T) {
	t.Parallel()
	s := newOwnSite(t, map[string]string{"site.yaml": comingSite + "solutions_after: 1"})
	for _, built := range []string{buildDay, "2027-06-09"} { // before the solution is written out, and after
		s.build(built)
		b := s.visit()
		b.setZone("America/New_York")
		b.setClock("2027-06-09T01:00:00Z") // the evening of the puzzle's own day
		b.open("day/" + farDay + "/")
		b.see(".small-print", "Solution (opens")
		b.press("Lines (opens")
		b.see(".notice", "This solution opens on Wednesday")
		b.await(`!$(".spoiler")`)

		b.setZone("UTC")
		b.reload()
		b.readSolution()
		b.open("day/" + farDay + "/")
		b.await(`$(".small-print") && $(".pills") && !document.body.innerText.includes("(opens")`)
	}
}

func TestADealThatOnlyAnEarlierCoachWonStillGetsItsSolution(t *testing.T) {
	t.Parallel()
	i := slices.IndexFunc(puzzles, func(z site.Puzzle) bool {
		if z.Series != "hard" || z.Date < "2027-03-12" { // the site holds the solutions before that
			return false
		}
		seed, _ := input.Seed(z.Seed)
		variant, _ := patience.ParseVariant(z.Rules)
		_, won := players.Play(deck.Game(seed, variant), players.New("coach"))
		return !won
	})
	if i < 0 {
		t.Fatal("the coach wins every coming deal of the test site")
	}
	b := newTab(t)
	b.setClock(puzzles[i].Date + "T12:00:00Z")
	b.open("day/" + puzzles[i].Date + "/solution/hard/")
	if words := b.readSolution(); !strings.Contains(words, "the order of the whole deck") {
		t.Errorf("the page does not say how the win was found:\n%.300s", words)
	}
}

func TestASolutionThatFailsToLoadIsNoHelpAndIsTriedAgain(t *testing.T) {
	t.Parallel()
	const savedGames = `Object.keys(localStorage).filter((key) => key.includes("` + lastDay + `")).length`
	b := newTab(t)
	b.setClock(lastDay + "T12:00:00Z")
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		isModule := strings.HasSuffix(r.URL.Path, ".wasm")
		if isModule {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return isModule
	})
	b.open("day/" + lastDay + "/solution/lines/")
	b.press("Show the solution")
	b.see(".notice", "could not be loaded")
	b.await(savedGames + " === 0")

	b.host.intercept.Store(nil)
	b.press("Show the solution")
	b.readSolution()
	b.await(savedGames + " === 1")
}
