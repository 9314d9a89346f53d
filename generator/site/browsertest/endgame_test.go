package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"threebythree/generator/deck"
	"threebythree/generator/site"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
	"threebythree/verify/patience/players"
)

// buildEndgames builds a site that has no other game, and returns its folder and the public one.
func buildEndgames(t *testing.T) (dir, public string) {
	dir = t.TempDir()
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
	return dir, summary.Out
}

func TestAnEndgameIsMissedAndThenSolved(t *testing.T) {
	t.Parallel()
	dir, public := buildEndgames(t)
	stored, err := site.Calendar(dir, "", "")
	if err != nil {
		t.Fatal(err)
	}
	today := stored[0]
	seed, _ := input.Seed(today.Seed)
	setup, _ := patience.ParseMoves(today.Keys["moves"].(string))
	game, _ := deck.Game(seed, patience.Variant{Divisor: 10, Diag: true}).Replay(setup)

	b := newTabOn(t, hostOf(t, public))
	b.open("endgame/")
	b.await(`$(".table:not([aria-busy])") && $$(".to-come .card").length === %d`, game.Left()-1)
	for outs := players.New("outs"); endgame.Solve(game) != nil; {
		move := outs(game.View())
		game, _ = game.Play(move)
		b.play(move.String())
	}
	why, _ := endgame.Failure(game)
	b.await(`$(".table[data-result=lost]")`)
	b.see(".message", wordstest.English().Tell(why))

	b.see(".toolbar .primary", "Try again")
	b.press("Result")
	b.see("dialog", "Your next try can still earn 75.")
	b.press("Try again")
	b.await(`$(".table[data-result=open]")`)
	b.play(today.Solution)
	b.see("dialog", "Found the only way to place 5 cards")
	b.see("dialog", "each undo or new try costs 25")

	b.await(`$(".pattern").textContent.startsWith("❌🟩")`)

	// The browser makes the same endgame from the seed. A restart before any mistake earns no cross.
	b.open("endgame/?cards=5&seed=" + today.Seed)
	b.awaitCard("a3", strings.Trim(strings.Fields(today.Position)[0], "."))
	b.play(strings.Fields(today.Solution)[0])
	b.see(".message", "can still win")
	b.press("Restart")
	b.await(`$$(".to-come .card").length === 4`)
	b.play(today.Solution)
	b.see("dialog", "Found the only way")
	b.await(`$(".pattern").textContent.startsWith("🟩")`)

	// A typo in the form leaves the game where it is.
	b.run(`$("dialog").close(); $("#endgame-seed").value = "12x"; $("#by-seed").requestSubmit()`)
	b.see("#endgame-error", "12x")
	b.await(`$(".table.endgame")`)

	// The solution is told in the endgame's own words, with its cards face up.
	b.open("endgame/?cards=5&show=solution&seed=" + today.Seed)
	b.await(`$$(".replay .to-come .card").length === 4 && !$(".pile")`)
	b.press("Next")
	start, _ := deck.Game(seed, patience.Variant{Divisor: 10, Diag: true}).Replay(setup)
	b.see(".replay .message", wordstest.English().Tell(endgame.Steps(start, endgame.Solve(start))[0]))

	b.open("endgame/?seed=5&variant=easy")
	b.see("#game", "sliding have no endgames")
}

func TestEndgamesSayWhenTheyBeginAndComeOfflineWithTheDeal(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	settings := "title: 3x3\nsalt: endgames\nstart: " + buildDay + "\nseries: [{name: classic, variant: classic}, {name: endgame, endgame: tens, from: 2027-03-11}]\n"
	if err := os.CopyFS(dir, fstest.MapFS{"content/site.yaml": {Data: []byte(settings)}}); err != nil {
		t.Fatal(err)
	}
	summary, err := site.Build(context.Background(), site.Options{Dir: dir, Today: buildDay, Ahead: 1})
	if err != nil {
		t.Fatal(err)
	}
	b := newTabOn(t, hostOf(t, summary.Out))
	b.host.hasWorker.Store(true)
	b.open("endgame/")
	b.see("#game", "every day from 11 March")

	b.setClock("2027-03-11T09:00:00Z")
	b.open("")
	b.awaitOfflineCopy("endgame")
	b.goOffline()
	b.click(onBar("endgame"))
	b.await(`$(".table.endgame:not([aria-busy])")`)
}
