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
	b.press("Find perfect play")
	b.press("Stop")
	b.await(`!location.search.includes("exact") && $(".verdict").textContent.includes("estimates")`)
	b.press("Find perfect play")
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
	b.see(".analysis", "out of reach here")
	b.press("Cards gone")
	pick("AH")
	b.see(".analysis .error", "cannot be 1")
	for _, code := range []string{"4H", "5H", "QD", "3S", "7S"} {
		pick(code)
	}
	b.press("Swap")
	b.see("dialog", "Cards gone: 42")
	b.press("Done")
	b.see(".verdict", "The chances are exact")
	b.click(`[data-ranked="c3"] button`)
	b.see(".verdict", "Choose the face-up card")
	b.reload()
	b.await(`$('[data-square="c3"] .card')?.dataset.card === "8H"`)
	b.run("history.go(-2)")
	b.see(".analysis", "Cards gone: 0")
	b.await(`document.documentElement.scrollWidth <= 320`)

	b.open("seed/?card=9&grid=A+2+/+3+4+5+.+/+.+.+.")
	b.see(".analysis .error", `needs 3 squares, but "A 2" has 2`)
}
