package browsertest

import "testing"

func TestStonesAreSetUpByTapping(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(match("tictactoe", "friend", "b2"))
	b.press("Set up")
	b.see(".heading", "Set up")
	b.click(cell("b2"))
	b.press("Placing X")
	b.click(cell("a1"))
	b.click(cell("a2"))
	b.press("O to play")
	b.reload()
	b.see(".setup", "Placing O")
	b.press("X to play")
	b.press("Done")
	b.await(`location.search.includes("white=a1+a2&to-play=white") && !location.search.includes("black=")`)
	b.see(".message", "O to play")
	b.click(cell("a3"))
	b.see(".message", "O wins")
	b.press("Undo")
	b.await(`$("#record").value === "game: tictactoe; white: a1 a2; to-play: white"`)
}

func TestALinkOrAPastedRecordMayGiveStones(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("lines/play/?game=gomoku&black=h8+i8+j8+k8&white=a1&to-play=black&side=second")
	b.see(".message", "Black wins")

	b.open("lines/play/?game=gomoku&white=a1+a2&to-play=white&setup=a3&replay=h8")
	b.see(".message", "Black to play")

	b.open("lines/play/")
	b.await(`$(".cell")`)
	b.setFields("record", "(;GM[1]SZ[20]AB[tt][st]AW[aa]PL[W])")
	b.press("Load these moves")
	b.see(".message", "You are White")
	b.await(`$("#record").value === "game: 20x20-k5; black: t1 s1; white: a20; to-play: white"`)
}

func TestAnExerciseMayStartFromStones(t *testing.T) {
	t.Parallel()
	b, save := preview(t, publicDir+"/../content", buildDay)
	save("```exercise\ngame: 6x6-k5\nwhite: b2 c2\nto_play: white\nfrom: d2 f6\nwin_in: 2\n```")
	b.press("Try it")
	b.await(`$(".lines-table:not([aria-busy])")`)
	b.click(cell("e2"))
	b.see(".message", "They played")
	b.run(`($('[data-cell="a2"]:not([data-mark])') ?? $('[data-cell="f2"]')).click()`)
	b.see(".message", "Solved")
}
