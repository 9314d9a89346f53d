package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

func (b *tab) forceColours() {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "forced-colors", Value: "active"}, {Name: "prefers-color-scheme", Value: "dark"},
		{Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

func TestANewLineGameOpensWithWhatWins(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.onEveryPage(`window.newcomer = true`)
	b.open("lines/")
	b.await(`$("dialog[open] .in-line")`)
	b.press("Got it")
	b.reload()
	b.await(`$(".player[data-result]") && !$("dialog")`)
	b.press("What wins")
	b.await(`$("dialog[open] .in-line")`)

	b.open(match("qubic", "friend", ""))
	b.await(`$("dialog[open] polyline")?.points.length === 4`)
}

func TestAPastedRecordIsSteppedThroughAndTheMatchIsKept(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(match("renju", "friend", "h8 i9 h9"))
	b.await(`$("#record").value === "game: renju; moves: h8 i9 h9"`)
	b.setFields("record", "game: tictactoe; moves: b2 a1 c3 a3")
	b.press("Load these moves")
	b.see(".message", "Move 4 of 4")
	b.click("[data-step=back]")
	b.click("[data-step=back]")
	b.see(".message", "Move 2 of 4")
	b.mark("c1")
	b.reload()
	b.see(".message", "other moves after move 2 of 4. Last move: c1")
	b.click("[data-step=back]")
	b.see(".message", "Move 2 of 4")
	b.click("[data-step=forward]")
	b.see(".message", "Move 3 of 4. Last move: c3")

	b.open(match("tictactoe", "friend", "a1 b1 a2"))
	b.see(".notice", "unfinished game")
	b.open("lines/play/")
	b.see(".notice", "unfinished game")
	b.await(`$("#game .notice a").href.endsWith("moves=h8+i9+h9")`)
	const places = `$$(".cell, .toolbar > *").map((node) => node.getBoundingClientRect().y + scrollY).join()`
	before := b.get(places)
	b.mark("a1")
	b.await(`!$("#game .notice")`)
	if after := b.get(places); after != before {
		t.Errorf("the board and its buttons moved from %s to %s", before, after)
	}
}

func TestAnalyseItOpensWithAnalysisOn(t *testing.T) {
	t.Parallel()
	b, puzzle := newTab(t), linePuzzle(firstDay)
	b.open("day/" + firstDay + "/lines/")
	b.solve(puzzle)
	b.run(`$$("dialog a").find((link) => link.textContent === "Analyse it").click()`)
	b.await(`$("[data-value=wins]") && $(".record-slider")`)
}

func TestTheFirstOfTwoStonesIsTakenBack(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(match("connect6", "2", "j10 a1 c1"))
	takeBack := func(b *tab) {
		b.mark("s19")
		b.see(".message", "To take the first back")
		// A tap that follows at once is a double tap, so this one is repeated until it counts.
		b.await(`((stone) => !stone.dataset.mark || stone.click())($(%q))`, cell("s19"))
	}
	takeBack(b)
	b.await(`$$("[data-cell][data-mark]").length === 3`)

	b.open("lines/?game=connect6&seed=1&win_in=2")
	b.await(`$(".player[data-result]")`)
	takeBack(b)
	b.reload()
	b.await(`$(".player[data-result]") && !$(%q).dataset.mark`, cell("s19"))
}

func TestLinePagesInHighContrastAndLargeText(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.forceColours()
	for _, game := range []string{"renju", "4x4-k4-torus-wild"} {
		b.open(match(game, "friend", ""))
		b.await(`$(".cell") && matchMedia("(forced-colors: active)").matches`)
		b.await(`new Set($$("body, .lines-table").map((node) => getComputedStyle(node).backgroundColor)).size === 2`)
		b.run(`document.documentElement.style.fontSize = "200%"`)
		b.press("What wins")
		b.await(`$$("main *, dialog *").every((node) => node.getBoundingClientRect().right <= 390)`)
	}
}
