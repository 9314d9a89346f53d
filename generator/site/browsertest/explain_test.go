package browsertest

import "testing"

func TestAWrongFirstMoveGetsItsOwnAnswer(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("lines/?game=renju&seed=722189981018&win_in=5")
	b.see(".message", "You are White")
	b.mark("a1")
	b.see(".message", "✕ You played a1, which makes no four or open three. They played i8")
	b.see(".message", "Now you cannot win in the moves allowed.")
	reason := b.get(`$(".message").textContent`)
	b.reload()
	b.await(`$(".message").textContent === %q`, reason)
	b.press("Try again")
	b.see(".message", "You are White")
	b.mark("e7")
	b.see(".message", "You played e7, which makes a four. They played d7, which blocks the four.")
	b.await(`$(%q).dataset.shape === "stone"`, cell("h7"))
}

func TestAReplayExplainsAndDrawsEachTurn(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("lines/play/?game=gomoku&setup=h8+a1+i8+a3&replay=j8+k8")
	b.see(".message", "Black to play")
	b.await(`$(".stepper")`)
	b.press("Next")
	b.see(".message", "1/2. Black plays j8, which makes an open three.")
	b.await(`$(%q).dataset.shape === "stone" && $(%q).dataset.shape === "point"`, cell("h8"), cell("g8"))
}
