package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// The outs player's first 54 moves in seed 6288649710, hard.
const beforeTheFatalClear = "a1 a2 a3 xa b1 b3 c3 c1 a1 x1 b2 c2 a1 c1 b1 x1 b1 xb a3 a2 a1 xa c1 xc b2 c2 c1 b1 a2 x2 b3 a1 x1 c3 c1 b1 a1 a3 a2 c2 xc c3 x3 b2 c2 x2 a2 c1 x1 a3 b3 c2 c1 b2"

func TestTheSeedPageRanksMoves(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.resize(320, 568)
	pick := func(code string) { b.click(`[data-pick="` + code + `"]`) }

	// A deal: play a move, go back, and ask for perfect play.
	b.open("seed/?seed=6288649710&variant=hard&show=advice&moves=" + strings.ReplaceAll(beforeTheFatalClear, " ", "+"))
	b.see(".verdict", "to c3. Chance of winning: 36.31%. The chances are exact")
	b.click(`[data-ranked="x2"] button`)
	b.see(".verdict", "No win is possible")
	b.run("history.back()")
	b.see(".analysis h2", "move 55")
	b.click(`[data-square="b1"][data-playable]`)
	b.see(".analysis h2", "move 56")
	b.press("Take back a move")
	b.press("Take back a move")
	b.see(".verdict", "estimates")
	// A search that never ends stands in for a long one.
	b.run(`const post = Worker.prototype.postMessage; Worker.prototype.postMessage = () => { Worker.prototype.postMessage = post; }`)
	b.press("Work out the exact chances")
	b.press("Stop")
	b.await(`!location.search.includes("exact") && $(".verdict").textContent.includes("estimates")`)
	b.press("Work out the exact chances")
	b.see(".verdict", "The chances are exact")
	b.reload()
	b.see(".verdict", "The chances are exact")

	// A real table, by taps and by keys.
	b.press("Set up a table")
	b.see(".verdict", "Choose the face-up card")
	b.click(`[data-square="a3"]`)
	pick("KS")
	b.await(`document.activeElement.ariaLabel === "a3, king of spades"`)
	b.keys(kb.Tab + kb.Enter + kb.Tab + kb.Tab + kb.ArrowRight + kb.Enter)
	b.await(`document.activeElement.ariaLabel === "b3, two of clubs"`)
	b.click(".spread-hand button")
	pick("8H")
	b.see(`[data-ranked="c3"]`, "Completes row 3")
	b.see(".analysis", "assumes that none has been cleared")
	b.see(".analysis", "Exact chances can be worked out once")
	b.press("Cards cleared")
	pick("AH")
	b.see(".analysis .error", "cannot be 1")
	for _, code := range []string{"4H", "5H", "QD", "3S", "7S"} {
		pick(code)
	}
	b.press("Swap")
	b.see("dialog", "Cards cleared: 42")
	b.press("Done")
	b.see(".verdict", "The chances are exact")
	b.click(`[data-ranked="c3"] button`)
	b.see(".verdict", "Choose the face-up card")
	b.reload()
	b.await(`$('[data-square="c3"] .card')?.dataset.card === "8H"`)
	b.run("history.go(-2)")
	b.see(".analysis", "Cards cleared: 0")
	b.await(`document.documentElement.scrollWidth <= 320`)

	b.open("seed/?card=9&grid=A+2+/+3+4+5+.+/+.+.+.")
	b.see(".analysis .error", `needs 3 squares, but "A 2" has 2`)
}

func TestATapPlaysAtARealTableAndASlipIsUndone(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	holds := func(square, card string) {
		b.await(`($('[data-square=%q] .card')?.dataset.card ?? "") === %q && !$("dialog")`, square, card)
	}
	b.open("seed/?grid=KS+2C+.+.+.+.+.+.+.&card=8H")
	b.await(`$("[data-best]")`)
	b.click(`[data-square="c3"]`)
	holds("c3", "8H")
	b.see(".verdict", "Choose the face-up card")

	// The deck is not empty after all, and choosing a card brings the rest back.
	b.click(".spread-hand button")
	b.press("The deck is empty")
	b.see(".analysis", "Cards cleared: 48")
	b.click(".spread-hand button")
	b.click(`[data-pick="4D"]`)
	b.see(".analysis", "Cards cleared: 0")

	// Setting up, and the steps to undo, outlast a reload.
	b.run(`$$(".analysis .check input")[0].click()`)
	b.reload()
	b.see(".table-help", "Copy your grid")
	b.click(`[data-square="a1"]`)
	b.click(`[data-pick="9S"]`)
	holds("a1", "9S")
	b.press("Undo")
	holds("a1", "")
	holds("c3", "8H")
}

func TestAReasonIsDrawnOnBothGrids(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?variant=hard&grid=KS+2C+.+5D+.+.+.+.+.&card=3H")
	b.await(`$(".ranking .comparison")`)
	// The stroke must cross just the squares of the line that its legend names.
	b.await(`$$(".sides > div").some((side) => side.querySelector(".legend"))`)
	b.await(`$$(".ranking details").every((each) => { each.open = true; return true })`)
	b.await(`$$(".sides > div").every((side) => {
		const legends = [...side.querySelectorAll(".legend")].map((each) => each.textContent.toLowerCase());
		const reason = [...side.closest(".comparison").querySelectorAll(".difference")]
			.map((each) => each.textContent.toLowerCase()).join(" ");
		return [...side.querySelectorAll(".strokes line")].every((stroke, i) => {
			const [x, y] = ["x", "y"].map((axis) => (+stroke.getAttribute(axis + 1) + +stroke.getAttribute(axis + 2)) / 2);
			const level = stroke.getAttribute("y1") === stroke.getAttribute("y2");
			const name = level ? "row " + Math.round(3.5 - y) : "column " + "abc"[Math.floor(x)];
			return legends[i].startsWith(name) && reason.includes(name);
		}) && side.querySelectorAll(".strokes line").length === legends.length;
	})`)
}

func TestEveryLossHasAReasonAndATypoKeepsTheGame(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=132&variant=hard&show=variants")
	b.see("#verdicts td .help", "card")

	b.open("seed/?seed=1")
	b.await(`$(".table:not([aria-busy])")`)
	b.run(`$("#deal-text").value = "12x"; $("#deal-form").requestSubmit()`)
	b.see("#deal-error", "12x")
	b.await(`$(".table")`)
}
