package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"threebythree/generator/deck"
	"threebythree/generator/site"
	"threebythree/templates/words"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
	"threebythree/verify/patience/players"
)

func TestAnEndgameIsMissedAndThenSolved(t *testing.T) {
	dir := t.TempDir()
	settings := "title: 3x3\nsalt: endgames\nstart: " + buildDay + "\nseries: [{name: endgame, endgame: tens}]\n"
	if err := os.Mkdir(filepath.Join(dir, "content"), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "content", "site.yaml"), []byte(settings), 0o666); err != nil {
		t.Fatal(err)
	}
	summary, err := site.Build(context.Background(), site.Options{Dir: dir, Today: buildDay})
	if err != nil {
		t.Fatal(err)
	}
	stored, err := site.Calendar(dir)
	if err != nil {
		t.Fatal(err)
	}
	today := stored[0]
	seed, _ := deck.ParseSeed(today.Seed)
	setup, _ := patience.ParseMoves(today.Moves)
	game, _ := deck.Game(seed, patience.Variant{Divisor: 10, Diag: true}).Replay(setup)

	b := openTab(t, browser, hostOf(t, summary.Out), chromedp.WithNewBrowserContext())
	b.open("endgame/")
	b.await(`$(".table:not([aria-busy])") && $$(".to-come .card").length === %d`, game.Left()-1)
	for outs := players.New("outs"); endgame.Solve(game) != nil; {
		move := outs(game.View())
		game, _ = game.Play(move)
		b.play(move.String())
	}
	why, _ := endgame.Failure(game)
	b.await(`$(".table[data-result=lost]")`)
	b.see(".message", words.English().Tell(why))

	b.press("Restart")
	b.await(`$(".table[data-result=open]")`)
	b.play(today.Solution)
	b.see("dialog", "Found the only way to place 5 cards")

	// The browser makes the same endgame from the seed.
	b.open("endgame/?cards=5&seed=" + today.Seed)
	b.awaitCard("a3", strings.Trim(strings.Fields(today.Grid)[0], "."))
	b.play(today.Solution)
	b.see("dialog", "Found the only way")

	b.open("endgame/?seed=5&variant=easy")
	b.see("#game", "sliding have no endgames")
}
