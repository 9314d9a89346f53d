package browsertest

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
)

// seedOneLoss fills the grid of seed 1 with no line that adds up to ten.
const seedOneLoss = "a1 b1 c1 a2 b2 c2 a3 b3 c3"

func TestWinTheDailyDealByClicking(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("")
	b.play(deal(buildDay, "classic").Solution)
	b.await(`$(".table").dataset.result === "won"`)
	b.see("dialog", "Won: first try, no help")
}

func TestTouchKeyboardUndoAndLoss(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=1&variant=10-migrate")
	b.tap(control("b2"))
	b.awaitCard("b2", "5S")
	b.click(control("up"))
	b.awaitCard("b3", "5S")
	b.keys("1")
	b.awaitCard("a1", "2H")
	b.run(`$('[data-move="a1"]').focus()`)
	b.keys(kb.ArrowRight + kb.Enter)
	b.awaitCard("b1", "9D")
	b.click(control("x1"))
	b.see(".message", "Row 1 does not hold three cards")
	b.press("Undo")
	b.awaitCard("b1", "")
	b.press("Restart")
	b.awaitCard("a1", "")
	b.play(seedOneLoss)
	b.await(`$(".table").dataset.result === "lost"`)
}

func TestReplayASolutionBySeed(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/")
	b.click("#deal-text")
	b.keys("#0001")
	b.press("Solution")
	b.click("[data-step=forward]")
	b.see(".message", "Five of spades to")
	b.click("[data-step=back]")
	b.see(".message", "The start")
	b.click("[data-step=auto]")
	b.see(".message", "2/")
	b.run(`$("input[type=range]").focus()`)
	b.keys(kb.End)
	b.see(".message", "The game is won")
}

func TestSeedPageVerdicts(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=132&variant=hard&show=solution")
	b.see(".notice", "No win exists")
	b.see(".notice", "No order of play gets past card 24, the three of spades.")
	b.press("Which variants")
	b.see("#verdicts p", "of 16 variants")
	b.see("#verdicts tr", "Hard: multiples of 10, no diagonals\t✕ No win exists")
	b.see("#verdicts tr", "Classic: multiples of 5, diagonals\t✓ Winnable")
}

func TestLinksBySeedAndDeck(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=18446744073709551615")
	b.play("a1")
	b.awaitCard("a1", "9S")
	b.see(".heading", "18446744073709551615")

	cards := patience.FormatCards(deck.Deal(0, false))
	b.open("seed/?deck=" + url.QueryEscape(strings.ToLower(strings.ReplaceAll(cards, " ", ", "))))
	b.play("a1")
	b.awaitCard("a1", "3S")

	b.open("seed/?seed=" + url.QueryEscape("<img src=x>"))
	b.see("#deal-error", "<img src=x>")
}

func TestSolutionPageIsBehindASpoiler(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("day/" + firstDay + "/solution/hard/")
	if b.get(`$(".round").checkVisibility()`) != "false" {
		t.Error("the solution shows before the click")
	}
	b.press("Show the solution")
	b.click("[data-step=forward]")
	b.see(".message", "1/")

	b.open("day/" + lastDay + "/solution/hard/")
	b.see(".notice", "opens on Wednesday")
}
