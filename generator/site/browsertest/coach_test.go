package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

// followHints plays the coach's hints to the end. It returns the milliseconds
// that the slowest took, but for the first, which waits for the module to load.
const followHints = `(async () => {
	const until = async (ready) => { while (!ready()) await new Promise((wake) => setTimeout(wake)); };
	await until(() => $(".table:not([aria-busy])"));
	const times = [];
	while ($(".table").dataset.result === "open") {
		const asked = performance.now();
		const hint = $$(".toolbar button")[2];
		hint.click();
		hint.click(); // past the nudge
		await until(() => $(".pointed"));
		times.push(performance.now() - asked);
		$(".pointed").click();
		await until(() => !$(".pointed"));
	}
	return Math.max(...times.slice(1));
})()`

// firstCoachGame returns the first seed that the coach wins, or loses, and its moves.
func firstCoachGame(v patience.Variant, wins bool) (seed uint64, moves string) {
	for seed = 1; ; seed++ {
		if played, won := players.Play(deck.Game(seed, v), players.New("coach")); won == wins {
			return seed, patience.FormatMoves(played)
		}
	}
}

func TestTheBrowsersCoachPlaysTheNativeCoachsMoves(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	for _, preset := range patience.Presets() {
		seed, want := firstCoachGame(preset.Variant, true)
		b.open(fmt.Sprint("seed/?show=solution&variant=", preset.Name, "&seed=", seed))
		b.see(".heading", "How the coach won")
		moves := b.get(`Array.from({length: $("input[type=range]").max}, () => {
			$("[data-step=forward]").click();
			return $(".pointed")?.dataset.move ?? /Slide (\w+)/.exec($(".message").textContent)[1];
		}).join(" ")`)
		if moves != want {
			t.Errorf("%s: the browser played\n%s\nand the native coach\n%s", preset.Name, moves, want)
		}
	}
}

func TestAWinThatTheCoachMissesIsLabelled(t *testing.T) {
	t.Parallel()
	seed, _ := firstCoachGame(patience.Variant{Divisor: 10}, false)
	b := newTab(t)
	b.open(fmt.Sprint("seed/?show=solution&variant=hard&seed=", seed))
	b.see(".heading", "uses the order of the cards")
}

func TestFollowingHintsWinsTheDay(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("?preset=classic") // the stored deal may be an earlier coach's win, but few of these are ever lost
	b.get(followHints)
	b.see("dialog", "Won: 68 hints")
}

func TestReviewOfALoss(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=1&variant=hard")
	b.play(seedOneLoss)
	b.see("dialog h2", "Not this time")
	b.press("Review")
	b.await(`$(".chance-chart polyline").points.length === 10`)
	b.see(".costly", "Coach: ")
	b.see(".comparison", "coach")
	b.see("dialog", "could still have won before move")
	kept := b.get(`/Move (\d+)/.exec($(".costly h4").textContent)[1] - 1`)
	b.press("Play on from here")
	b.await(`!$("dialog") && $$(".square .card").length === %s`, kept)
}

func TestSharing(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.onEveryPage(`delete Navigator.prototype.clipboard; delete Navigator.prototype.share;`)
	b.play(b.nearlyWin())
	b.await(`$(".score")?.dataset.score`)
	text := b.get(`$("dialog textarea").value`)
	today := deal(buildDay, "classic")
	if !strings.Contains(text, "first try, no help") || !strings.HasSuffix(text, "/repo/day/"+buildDay+"/?preset=classic&beat=classic-won-100-0-0-0-0") || !strings.Contains(text, "🟩") {
		t.Errorf("the text to share is:\n%s", text)
	}
	selected := `$("dialog textarea").selectionEnd - $("dialog textarea").selectionStart === $("dialog textarea").value.length`
	b.press("Share")
	b.await(`%s && $("dialog textarea").checkVisibility()`, selected)

	b.run(`navigator.share = () => Promise.reject(new DOMException("cancelled", "AbortError"))`)
	b.click(".share .check")
	b.press("Share")
	b.await(`$("dialog textarea").value.includes(" grid") && !$("dialog .error")`)

	b.click(".share .check + .check")
	_, link, _ := strings.Cut(b.get(`$("dialog textarea").value`), "/repo/")
	b.open(link)
	b.see(".heading", "A shared game of deal "+today.Seed)
	b.see(".message", "68 moves follow")
}

func TestTutorial(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("")
	b.see(".toolbar", "New here?") // the page has a second such link, which the arriving game pushes down
	b.press("Learn in a minute")
	b.see(".heading", "Step 1 ")
	b.play("c2")
	b.see(".message", "Not that one")
	b.play("a1 b1 c1 x1 a1 b1 a2 c1 x1 down b2 c3 xu")
	b.await(`$(".table").dataset.result === "won"`)
	b.press("Play today’s Patience")
	b.see(".message", "multiple of 5")
}
