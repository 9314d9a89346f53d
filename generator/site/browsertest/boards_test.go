package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// setFields fills in form fields by their ids, as a reader would.
func (b *tab) setFields(idsAndValues ...string) {
	b.t.Helper()
	for i := 0; i < len(idsAndValues); i += 2 {
		b.run(fmt.Sprintf(`const field = $("#%s"); field.value = %q; field.dispatchEvent(new Event("change", {bubbles: true}))`, idsAndValues[i], idsAndValues[i+1]))
	}
}

// pressAt presses the key at a position, with the label that some layout gives it.
func (b *tab) pressAt(code, label string) {
	b.run(fmt.Sprintf(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {code: %q, key: %q, bubbles: true}))`, code, label))
}

func TestTheLinkAloneSetsThePlayers(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.onEveryPage(`addEventListener("unload", () => {}); navigator.locks.request("no page cache", () => new Promise(() => {}))`)
	b.open(match("tictactoe", "friend", ""))
	b.mark("a1")
	b.setFields("opponent", "3")
	b.press("Start")
	b.see(".message", "You are X. Get 3 in a row.")
	b.run(`window.left = true; history.back()`)
	b.await(`!window.left && $("#record").value.endsWith("moves: a1")`)
	b.see(".message", "O to play")
	b.await(`location.search.includes("opponent=friend") && $("#opponent").value === "friend"`)
}

func TestAPastedRecordPicksItsGameAndGainsNoMove(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	for record, title := range map[string]string{"(;GM[4]SZ[15]RU[Renju];B[hh])": "Renju", "h8": "Gomoku"} {
		b.open("lines/play/")
		b.await(`$(".cell")`)
		b.setFields("record", record)
		b.press("Load these moves")
		b.see(".heading", title)
		b.see(".message", "White to play")
		b.await(`$("#record").value.endsWith("moves: h8")`)
	}
}

func TestIdleTapsLeaveTheMessageInPlace(t *testing.T) {
	t.Parallel()
	b, save := preview(t, publicDir+"/../content", buildDay)
	save("```exercise\ngame: tictactoe\nfrom: b2 b1 a1 c3\nwin_in: 2\n```")
	b.press("Try it")
	b.await(`$(".lines-table:not([aria-busy])")`)
	b.run(fmt.Sprintf(`$(%[1]q).click(); $(%[1]q).click()`, cell("a2")))
	b.see(".message", "They played")
	b.tap(cell("b2"))
	b.pressAt("KeyH", "р") // queued behind the taps
	b.press("Show me")
	b.await(`$(".pointed") && !$(".message .error")`)

	b = newTab(t)
	b.open(match("gomoku", "friend", "h8 a1 i8 a2 j8 a3 k8 a4 l8"))
	b.see(".message", "Black wins")
	b.tap(cell("c3"))
	b.tap(cell("c3"))
	b.await(`$(".message").textContent.endsWith("h8 i8 j8 k8 l8.") && !$("[data-aim]")`)
}

func TestFoulsShowToWhiteAndABarredBlockIsNamed(t *testing.T) {
	t.Parallel()
	b, save := preview(t, publicDir+"/../content", buildDay)
	save("```exercise\ngame: renju\nfrom: h8 j7 g8 k6 i9 l5 m4 g7 i10\nwin_in: 2\n```")
	b.press("Try it")
	b.see(".message", "You are White")
	b.await(`$(%q).dataset.value === "foul"`, cell("i8"))
	b.mark("h9")
	b.see(".message", "Black could not block at i8: a double three is a foul.")
}

func TestTheSwapPuzzleShowsYourMark(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("lines/?game=4x4-k3-swap&seed=538877337404&win_in=2")
	b.see(".heading", "3 in a row, 4×4 (swapping marks)")
	b.see(".message", "You place X, then they place O")
	b.await(`$(".due .cell").dataset.mark === "x"`)
	b.mark("c1")
	b.see(".message", "They played O on b1")
	b.see(".message", "You place O: 1 move left.")
	b.await(`$(".due .cell").dataset.mark === "o"`)
}

func TestCubesRingTheFirstTapAndZoom(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(match("4x4x4x4-k4", "friend", ""))
	b.tap(cell("d1.4.4"))
	b.see(".message", "Tap d1.4.4 again")
	b.await(`getComputedStyle($("[data-aim=cell]"), "::before").borderRadius === "50%%"`)
	b.click(`[aria-label="Zoom in"]`)
	b.click(`[aria-label="Zoom in"]`)
	b.await(`((box) => box.width >= 40 && document.elementFromPoint(box.x + 20, box.y + 20).dataset.aim)($("[data-aim=cell]").getBoundingClientRect())`)
	b.fitsWithoutScrolling(".magnifier, .toolbar > *")
	b.tap(cell("a4.1.1"))
	b.await(`$(%q).dataset.mark === "x"`, cell("a4.1.1"))
}

func TestTheEndlessBoardNeverScrollsSideways(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	for _, width := range []int64{390, 320} {
		b.do(chromedp.EmulateViewport(width, 700))
		b.open(match("endless-k5", "friend", "0:0 1000000:-1000000"))
		for range 6 {
			b.click(`[aria-label="Zoom out"]`)
		}
		b.await(`$$("[data-cell]").length === 31 * 31 && $(".layers").getBoundingClientRect().right <= %[1]d && document.documentElement.scrollWidth <= %[1]d`, width)
	}
}

func TestBoardShortcutsGoByPosition(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(match("4x4x4-k4-wild", "friend", ""))
	b.await(`$(".cell")`)
	b.run(`$("[data-cell]").focus()`)
	b.pressAt("KeyO", "щ")
	b.await(`$("[data-pick=o]").ariaPressed === "true"`)
	b.pressAt("Equal", "=")
	b.await(`$(".enlarged")`)
	b.pressAt("Minus", ")")
	b.await(`!$(".enlarged")`)
}

func TestAnyGameIsPickedFromItsParts(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("lines/play/")
	b.await(`$(".cell")`)
	b.setFields("games", "other", "game-columns", "5", "game-rows", "4", "game-length", "9", "game-rule", "wild")
	b.press("Start")
	b.see("#start-error", "There is no such game: no line of 9 fits")
	b.setFields("game-length", "4", "game-edges", "torus")
	b.press("Start")
	b.see(".heading", "4 in a row, 5×4 torus (either mark)")
	b.await(`location.search.includes("game=5x4-k4-torus-wild") && $("#game-edges").value === "torus" && $("#game-rule").checkVisibility()`)

	b.open("lines/")
	b.await(`$(".cell")`)
	b.setFields("games", "5x5-k4", "puzzle-seed", "7x", "puzzle-length", "2")
	b.click("#by-seed [type=submit]")
	b.see("#by-seed-error", "7x")
	b.await(`$(".cell") && !location.search`)
	b.setFields("puzzle-seed", "7")
	b.click("#by-seed [type=submit]")
	b.await(`location.search === "?game=5x5-k4&seed=7&win_in=2"`)
	b.see(".heading", "4 in a row, 5×5: win in 2 moves")
	b.await(`!/-k\d/.test(document.body.innerText)`)
}
