package browsertest

import (
	"strings"
	"testing"
)

// openPractice opens the page with its dice fixed, so that a test always meets the same puzzles.
func (b *tab) openPractice(query string) {
	b.t.Helper()
	b.onEveryPage(`Math.random = () => 0.5`)
	b.open("practice/" + query)
}

// practicePuzzle waits for a puzzle that it has not seen last, and gives the value of an expression about it.
func (b *tab) practicePuzzle(expression string) string {
	b.t.Helper()
	b.await(`$(".player[data-result=open]") && $(".practice-stage").dataset.puzzle !== window.puzzle?.id`)
	b.run(`const id = $(".practice-stage").dataset.puzzle;
		const load = async (path) => (await fetch("/repo/" + path)).json();
		const kind = $$(".day-bar a").findIndex((tab) => tab.ariaCurrent) % THREEBYTHREE.practice.length;
		const { pieces } = await load(THREEBYTHREE.practice[kind].index);
		const { path } = pieces.find(({ puzzles }) => puzzles.some(([each]) => each === id));
		window.puzzle = (await load(path)).puzzles.find((each) => each.id === id);`)
	return b.get(expression)
}

func TestPracticeRatingsAndQueue(t *testing.T) {
	t.Parallel()
	t.Log(newTab(t).checkIn("practice-checks.js", "rules()"))
}

func TestARunOnATheme(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.openPractice("?theme=outs&run=3")
	b.see(".practice-status", "Outs · Puzzle 1 of 3")
	b.play(b.practicePuzzle("puzzle.best[0]"))
	b.see(".practice-status", "Solved! Your rating is")
	b.see(".practice-answer", "This puzzle is rated "+b.get("puzzle.rating"))
	b.see(".practice-answer .comparison", "Coach: ")
	b.await(`$(".practice-answer a[href$='articles/outs/']")`)
	b.fitsWithoutScrolling(".toolbar, .day-bar a")

	b.press("Next")
	b.play(b.practicePuzzle("puzzle.usual"))
	missed := b.get("puzzle.id")
	b.see(".practice-status", "Missed.")
	b.see(".message", "Best: ")
	b.see(".practice-answer .comparison", "You: ")
	rating := b.get(`parseInt($(".day-bar small").textContent)`)

	b.press("Next")
	best := b.practicePuzzle("puzzle.best[0]")
	b.press("Hint")
	b.see(".practice-status", "Your rating stays the same")
	b.play(best)
	b.press("Next")
	b.see(".practice-end", "You solved 1 of 3")
	b.see(".practice-end", rating)
	b.await(`$(".practice-end .primary").href.endsWith("articles/outs/") && localStorage.length === 0`)

	b.press("Mistakes")
	b.see(".practice-end", "2 mistakes are waiting")
	b.setClock("2027-03-11T12:00:00Z")
	b.reload()
	b.see(".day-bar", "2 today")
	b.see(".practice-status", "that you missed before")
	b.play(b.practicePuzzle("puzzle.best[0]"))
	b.see(".practice-status", "comes back on Mon 15 Mar")
	b.press("Next")
	if got := b.practicePuzzle("puzzle.id"); got != missed {
		t.Errorf("the second mistake is %s, want %s", got, missed)
	}
}

func TestAPracticeSolutionIsPlayedOutAndCountsAsAMiss(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.openPractice("?kind=lines&theme=nonsense")
	b.see(".notice", "no theme named “nonsense”")
	b.practicePuzzle("puzzle.id")
	b.press("Solution")
	b.see(".practice-status", "Missed.")
	b.await(`$(".player").dataset.result === "won"`)
	b.see(".message", "That is the solution")
}

func TestPracticeGoesOnOffline(t *testing.T) {
	t.Parallel()
	_, public := buildEndgames(t)
	b := newTabOn(t, hostOf(t, public))
	b.host.hasWorker.Store(true)
	b.openPractice("")
	b.await(`navigator.serviceWorker.controller && await caches.match("/repo/kept/endgame")`)
	b.await(`(await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
		.flat().filter(({ url }) => url.includes("practice-endgame-")).length >= 4`)
	b.goOffline()
	b.reload()
	for range 2 {
		b.play(b.practicePuzzle("puzzle.solution"))
		b.see(".practice-status", "Solved!")
		b.press("Next")
	}
	b.await(`$(".player[data-result=open]")`)
}

func TestTheReviewLeadsToYourMistakes(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=1&variant=hard")
	b.play(seedOneLoss)
	b.see("dialog", "Lost")
	b.press("Review")
	b.press("Practise your mistakes")
	b.see(".practice-status", "in one of your games")
	b.press("Hint")
	b.await(`$(".pointed")`)
	b.click(".pointed")
	b.see(".message", "That is the move. The coach")
	b.see(".practice-answer", "the move from your game")
	b.see(".practice-status", "comes back on Thu 11 Mar")
}

func TestPracticeTravels(t *testing.T) {
	t.Parallel()
	code := newTab(t).checkIn("practice-checks.js", "travel()")
	b := newTab(t)
	b.open("stats/#" + code)
	b.see("dialog", "7 practice results?")
	b.press("Import")
	b.see("#transfer-status", "New among them: 7")
	b.see("#practice", "Your mistakes (2)")
	const file = `{"format": "threebythree-history", "version": 3, "games": [], "practice": PRACTICE}`
	for practice, complaint := range map[string]string{
		`{"version": 1, "results": [{"at": "soon"}]}`: "Practice result 1 in that history is damaged",
		`{"version": 2}`: "newer version",
	} {
		b.importFile(strings.Replace(file, "PRACTICE", practice, 1))
		b.see("#transfer-status", complaint)
	}
}
