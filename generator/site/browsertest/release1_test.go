package browsertest

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threebythree/generator/site"
)

// Release 1's own pages made the player's files in this folder; its README tells what was played.
// The tests look only at what a player sees, so storage may change its form under them.
const (
	release1        = "../releasetest/testdata/release1"
	release1LastDay = "2026-12-06"

	deckOfSeedOne = "5S 2H 9D TD 8S 4D 6C 9H 3H 4H JS 3S 4C 4S 6H 2S AD 2D JH 3C JC 7C 5D AS TC 8H 6D QH 8C QD KH 9C 7H 2C 7S JD TH QS 9S 5H KC 5C AH KD AC 8D TS QC 3D 7D 6S"
)

func TestRelease1(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(release1, "site"))); err != nil {
		t.Fatal(err)
	}
	summary, err := site.Build(t.Context(), site.Options{Dir: dir, Today: release1LastDay})
	if err != nil {
		t.Fatal(err)
	}
	stored, err := site.Calendar(dir)
	if err != nil {
		t.Fatal(err)
	}
	visit := func(t *testing.T) *tab {
		b, files := newTab(t), http.StripPrefix("/repo", http.FileServer(http.Dir(summary.Out)))
		b.intercept(func(w http.ResponseWriter, r *http.Request) bool { files.ServeHTTP(w, r); return true })
		b.setClock(release1LastDay + "T18:00:00Z")
		return b
	}

	t.Run("storage", func(t *testing.T) {
		b := visit(t)
		b.open("robots.txt") // runs none of the site's scripts, so the first of them finds the storage as it was left
		b.run(fmt.Sprintf("for (const [key, value] of Object.entries(%s)) localStorage.setItem(key, value);", release1File(t, "storage.json")))
		b.seeRelease1Settings()
		b.seeRelease1History()
		b.finishRelease1Game(stored)
		b.click("dialog summary")
		b.see("dialog", "Words, not emoji")
		b.await(`$$("dialog label").find((label) => label.textContent.includes("Words, not emoji")).control.checked`)
	})
	t.Run("export", func(t *testing.T) {
		b := visit(t)
		b.open("stats/")
		b.importFile(release1File(t, "export.json"))
		b.see("#transfer-status", "17 games")
		b.seeRelease1History()
		b.finishRelease1Game(stored)
	})
	t.Run("links", func(t *testing.T) { visit(t).followRelease1Links() })
}

func release1File(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join(release1, "player", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// seeRecord checks the figures under a heading of the statistics page.
func (b *tab) seeRecord(heading string, figures ...int) {
	b.t.Helper()
	for i, figure := range figures {
		b.await(`((heading) => $$("main dt").find((term) => term.textContent === %q
			&& heading.compareDocumentPosition(term) & Node.DOCUMENT_POSITION_FOLLOWING).nextElementSibling.textContent === "%d"
		)($$("main :is(h2, h3)").find((node) => node.textContent === %q))`, []string{"Played", "Won", "Unaided", "Streak", "Best"}[i], figure, heading)
	}
}

// seeCards waits for cards on the table, written as "a1=5S b2=2H", and for no others.
func (b *tab) seeCards(cards string) {
	b.t.Helper()
	b.await(`$(".table:not([aria-busy])")`)
	for placed := range strings.FieldsSeq(cards) {
		square, card, _ := strings.Cut(placed, "=")
		b.awaitCard(square, card)
	}
	b.await(`$$(".square .card").length === %d`, len(strings.Fields(cards)))
}

// seeMarks waits for marks on a line game's board, written as "a1=x b2=o".
func (b *tab) seeMarks(marks string) {
	b.t.Helper()
	for placed := range strings.FieldsSeq(marks) {
		name, mark, _ := strings.Cut(placed, "=")
		b.await(`$(%q).dataset.mark === %q`, cell(name), mark)
	}
}

func (b *tab) seeRelease1Settings() {
	b.open("")
	b.await(`document.documentElement.dataset.theme === "dark"`)
	b.see(`[aria-pressed="true"]`, "Packed")
	b.see(".counts", "×")
	b.await(`!document.body.innerText.includes("New here?")`)
	b.open("free/")
	b.await(`$("#variant").value === "10-diag"`)
}

func (b *tab) seeRelease1History() {
	b.open("stats/")
	b.seeRecord("Easy", 0, 0, 0, 0, 0)
	b.seeRecord("Classic", 7, 6, 5, 2, 3) // 3 December was won from the archive, so it joins no streaks
	b.seeRecord("Tens", 1, 1, 0, 0, 1)
	b.seeRecord("Hard", 1, 0, 0, 0, 0)
	b.seeRecord("Lines", 3, 1, 1, 1, 1)
	b.seeRecord("Free play", 3, 1, 1)
	b.await(`!document.body.innerText.includes("could not be read")`)

	b.open("archive/")
	for date, results := range map[string][]string{
		"2026-12-01": {"classic won", "lines lost"},
		"2026-12-03": {"classic won unaided"},
		"2026-12-04": {"classic won unaided", "tens won"},
		"2026-12-05": {"classic won unaided", "hard lost", "lines won unaided"},
		"2026-12-06": {"classic in progress", "lines in progress"},
	} {
		for _, result := range results {
			b.await(`$('main a[href$="day/%s/"]').textContent.toLowerCase().split(", ").includes(%q)`, date, result)
		}
	}

	for path, cards := range map[string]string{
		"day/2026-12-05/?preset=hard":                               "a3=AH b2=8H c2=3C b3=8D c1=4H a1=7H b1=6S c3=2H a2=QS",
		"seed/?seed=18446744073709551615&variant=5-diag-jokers":     "a1=AD c3=5S",
		"seed/?seed=1&variant=hard&open=1":                          "b2=5S",
		"seed/?variant=easy&deck=" + url.QueryEscape(deckOfSeedOne): "c1=5S",
	} {
		b.open(path)
		b.seeCards(cards)
	}
	for path, marks := range map[string]string{
		"day/2026-12-01/lines/":                 "a2=x a3=o",
		"day/2026-12-05/lines/":                 "e1=x b4=o e3=x",
		"lines/":                                "b2=o a2=x",
		"lines/?game=tictactoe&seed=7&win_in=2": "b1=x a1=o",
	} {
		b.open(path)
		b.seeMarks(marks)
	}
}

// finishRelease1Game wins the deal that was left after four moves, a hint and an undo.
func (b *tab) finishRelease1Game(stored []site.Puzzle) {
	b.open("?preset=classic")
	b.seeCards("b2=QS b1=TS b3=KC a1=AH")
	for _, puzzle := range stored {
		if puzzle.Date == release1LastDay && puzzle.Preset == "classic" {
			b.finish(strings.TrimPrefix(puzzle.Moves, "b2 b1 b3 a1 "))
		}
	}
	b.see("dialog", "1 hint, 1 undo")
	b.seeFigure("Streak", "3")
}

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
