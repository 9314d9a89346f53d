package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

// askForMove presses Hint and then, past the nudge, asks for the move itself.
func (b *tab) askForMove() {
	b.t.Helper()
	b.press("Hint")
	b.await(`$(".pointed") || $$(".toolbar button").some((button) => plain(button.textContent) === "Show me")`)
	if b.get(`!$(".pointed")`) == "true" {
		b.press("Show me")
	}
}

// pressUnderMore presses a button that the result keeps folded away.
func (b *tab) pressUnderMore(label string) {
	b.t.Helper()
	b.click("dialog summary")
	b.press(label)
}

// nearlyWin opens today's classic deal one move from the coach's win, and returns that move.
func (b *tab) nearlyWin() string {
	b.t.Helper()
	seed, _ := input.Seed(deal(buildDay, "classic").Seed)
	played, _ := players.Play(deck.Game(seed, patience.Variant{Divisor: 5, Diag: true}), players.New("coach"))
	moves := strings.Fields(patience.FormatMoves(played))
	last := len(moves) - 1
	b.open("articles/")
	b.run(fmt.Sprintf(`localStorage["threebythree:/repo/:game:day/%s/classic|0"] = %q`, buildDay, versionOne(strings.Join(moves[:last], " "), "open", 0, 0)))
	b.open("")
	b.await(`$(".table:not([aria-busy])")`)
	return moves[last]
}

func onBar(kind string) string { return `.day-bar [data-kind="` + kind + `"]` }

func TestTheFirstScreenOffersTheWholeDay(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.resize(320, 568)
	b.open("")
	b.see(".day-bar p", "#3")
	b.see(".day-bar time", "Wed 10 Mar")
	b.see(".message", "Win by clearing every card")
	b.see(".toolbar", "Learn in a minute")
	b.await(`getComputedStyle($(".board"), "::after").content.includes("Tap any square")`)
	b.await(`!performance.getEntriesByType("resource").some(({name}) => name.includes(THREEBYTHREE.kinds.find(({name}) => name === "lines").script))`)
	b.press("Other levels")
	b.press("Hard")
	b.play("a1")
	b.see(onBar("patience"), "started")
	b.await(`getComputedStyle($(".board"), "::after").content === "none" && !$(".learn")`)

	b.click(onBar("lines"))
	b.await(`$(".cell")`)
	for _, size := range [][2]int64{{568, 320}, {320, 568}} {
		b.resize(size[0], size[1])
		b.fitsWithoutScrolling(".day-bar > *, .lines-table, .toolbar > *")
	}
	b.click(onBar("patience"))
	b.see(".tabs [aria-pressed=true]", "Hard")

	b.open("embed/?date=" + firstDay)
	b.click(onBar("lines"))
	b.await(`$(".cell") && location.pathname.endsWith("/embed/") && $(".day-bar time").dateTime === %q`, firstDay)
}

func TestAWinIsScoredAndLeadsOnThroughTheDay(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.setMotion("no-preference")
	b.setClock("2027-03-09T12:00:00Z")
	b.open("lines/")
	b.solve(linePuzzle("2027-03-09"))
	b.await(`!$(".score")`)

	b.setClock(buildDay + "T12:00:00Z")
	b.play(b.nearlyWin())
	b.await(`$(".confetti")`)
	b.await(`$(".score")?.dataset.score === "100"`) // the moves are the coach's
	b.see(".streak", "Streak: 2 days")
	b.seeFigure("Streak", "1")
	b.await(`$("dialog [data-next]") && !$("dialog textarea").checkVisibility()`)

	b.open("lines/")
	b.solve(linePuzzle(buildDay))
	text := b.get(`$("dialog textarea").value`)
	for _, line := range []string{"3x3 #3 · 10 March 2027", "⭐ Patience (classic) · Won: first try, no help · 100/100", "⭐ Line puzzle · Won: first try, no help", "Streak: 2 days"} {
		if !strings.Contains(text, line+"\n") {
			t.Errorf("%q is not in the text to share:\n%s", line, text)
		}
	}
	b.await(`!$("dialog [data-next=patience]")`)

	b.open("stats/")
	b.await(`$$("#days dd").map((figure) => figure.textContent).join() === "2,2,2,2"`)
	b.await(`$$(".histogram td").map((bar) => bar.textContent).join() === "1,0,0,0,0,0"`)
}

func TestReducedMotionHasNoConfetti(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.setMotion("reduce")
	last := b.nearlyWin()
	b.run(`new MutationObserver(() => window.thrown ||= $(".confetti")).observe(document.body, {childList: true})`)
	b.play(last)
	b.see("dialog h2", "You won")
	b.await(`!window.thrown`)
}

func TestAHintNudgesBeforeItTells(t *testing.T) {
	t.Parallel()
	b, puzzle := newTab(t), linePuzzle(buildDay)
	b.open("lines/")
	b.press("Hint")
	b.see(".message", "There is a winning move in")
	place := b.get(`/(\w+)\.$/.exec($(".message").textContent)[1]`)
	b.await(`!$(".pointed")`)
	b.press("Show me")
	b.await(`$(".pointed")?.dataset.cell.includes(%q)`, place)
	b.solve(puzzle)
	b.see("dialog", "Won: 1 hint.")
}
