package browsertest

import "net/url"

// followRelease1Links opens each form of address that release 1 documented or shared.
func (b *tab) followRelease1Links() {
	for _, deal := range []struct{ path, square, card string }{
		{"day/2026-12-03/?preset=classic", "a1", "AS"},
		{"day/2026-11-30/?preset=hard", "a1", "2S"},
		{"?preset=classic", "b2", "QS"},
		{"seed/?seed=9007199254740993", "a1", "6C"},
		{"seed/?seed=9007199254740993&variant=10-diag-migrate-jokers-full", "a1", "QS"},
		{"seed/?variant=tens&deck=" + url.QueryEscape(deckOfSeedOne), "a1", "5S"},
	} {
		b.open(deal.path)
		b.play(deal.square)
		b.seeCards(deal.square + "=" + deal.card)
	}
	b.open("embed/?preset=hard")
	b.see(`[aria-pressed="true"]`, "Hard")

	b.open("seed/?seed=1&variant=hard&open=1")
	b.await(`$$(".open-deck li").length === 50`)
	b.open("free/?variant=5-diag-migrate&open=1")
	b.await(`$$(".open-deck li").length === 50 && $(%q)`, control("up"))
	b.open("seed/?seed=132&variant=hard&show=solution")
	b.see("main", "No win exists")
	b.open("seed/?seed=1&variant=classic&show=variants")
	b.see("main", "of 16 variants")
	b.open("seed/?seed=1&variant=hard&moves=c3+a1")
	b.click("[data-step=forward]")
	b.awaitCard("c3", "5S")

	b.open("lines/?game=5x5-k4&seed=9007199254740993&win_in=2")
	b.seeMarks("d2=x c3=o e2=x d4=o c4=x")
	b.open("lines/?game=5x5-k4&seed=1") // a win in 3
	b.seeMarks("d5=x b2=o a3=x d4=o e1=x d3=o b3=x c2=o")
	b.open("lines/play/?game=tictactoe&moves=a1+b2+b1&opponent=3&side=first")
	b.seeMarks("a1=x b2=o b1=x c1=o") // the computer, playing second, blocks
	b.open("lines/play/?game=3x3-k3&moves=a1+b2+b1+a2&opponent=3&side=second")
	b.seeMarks("c1=x")
	b.open("lines/play/?game=gomoku&moves=h8&opponent=friend")
	b.mark("i9")
	b.seeMarks("h8=x i9=o")
	b.open("lines/play/?game=3x3-k3&setup=a1+b2+c3+a3&replay=c1+b1+c2")
	b.seeMarks("a1=x b2=o c3=x a3=o")
	b.click("[data-step=forward]")
	b.seeMarks("c1=x")
}

// followRelease2Links opens each form of address that release 2 added.
func (b *tab) followRelease2Links() {
	const composed = "a3=5D b3=7S c3=2S a2=6S c2=TH a1=8D b1=JD c1=5S"
	const ofSeedFive = "a2=KD b2=5D a1=JH b1=8C c1=AH"
	for path, cards := range map[string]string{
		"day/2027-01-02/endgame/":                                                     composed,
		"day/2027-01-02/?series=endgame":                                              composed,
		"endgame/?seed=5&cards=4&variant=tens":                                        ofSeedFive,
		"endgame/?seed=5&cards=4&variant=tens&moves=b3":                               ofSeedFive,
		"endgame/?seed=5&cards=4&show=solution":                                       ofSeedFive,
		"endgame/?variant=10-diag&deck=JH+2D+AH+4D&squares=8D+JD+5S+6S+.+TH+5D+7S+2S": composed,
	} {
		b.open(path)
		b.seeCards(cards)
	}
	b.open("day/2027-01-02/solution/endgame/")
	b.press("Show the solution")
	b.await(`$(".stepper")`)
	b.open("embed/?series=cup")
	b.see(`[aria-pressed="true"]`, "New Year cup")
	b.open("day/2027-01-01/")
	b.see("main", "Happy New Year from the harbour!")
	b.await(`$('img[alt="Fireworks"]').naturalWidth === 8`)

	b.open("seed/?seed=1&variant=classic&show=advice&moves=a3+b3")
	b.await(`$('[data-square="b3"] .card')?.dataset.card === "2H" && $('[data-ranked="c3"]')`)
	b.open("seed/?grid=KS+2C+.+.+.+.+.+.+.&card=8H&gone=4C+6D+QS&variant=classic")
	b.see(`[data-ranked="c3"]`, "Completes row 3")

	b.open("lines/play/?game=gomoku&black=h8+i8&white=a1&to-play=black&moves=j8&opponent=friend")
	b.seeMarks("h8=x i8=x a1=o j8=x")
}
