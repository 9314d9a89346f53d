package browsertest

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threebythree/generator/site"
)

// Each release's own pages made the player's files in its folder, whose README tells what was played.
// The tests look only at what a player sees, so storage may change its form under them.
const frozenReleases = "../releasetest/testdata"

func TestReleases(t *testing.T) {
	t.Parallel()
	folders, err := os.ReadDir(frozenReleases)
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		player, known := frozenPlayers[folder.Name()]
		if !known {
			t.Fatalf("frozenPlayers does not say what the player of %s saw", folder.Name())
		}
		t.Run(folder.Name(), func(t *testing.T) { testRelease(t, filepath.Join(frozenReleases, folder.Name()), player) })
	}
}

func testRelease(t *testing.T, folder string, player frozenPlayer) {
	out, stored := buildFrozenSite(t, folder, player.lastDay)
	visit := func(t *testing.T) *tab {
		b, files := newTab(t), http.StripPrefix("/repo", http.FileServer(http.Dir(out)))
		b.intercept(func(w http.ResponseWriter, r *http.Request) bool { files.ServeHTTP(w, r); return true })
		b.setClock(player.lastDay + "T18:00:00Z")
		return b
	}
	files, err := os.ReadDir(filepath.Join(folder, "player"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		t.Run(file.Name(), func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join(folder, "player", file.Name()))
			if err != nil {
				t.Fatal(err)
			}
			b := visit(t)
			b.bringHistory(file.Name(), string(data), player)
			b.seeHistory(player)
			b.finishLeftDeal(player, stored)
			if file.Name() == storageFile { // settings are in neither an export nor a code
				b.seeSharingInWords()
			}
		})
	}
	t.Run("links", func(t *testing.T) { player.followLinks(visit(t)) })
}

func buildFrozenSite(t *testing.T, folder, today string) (out string, stored []site.Puzzle) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(folder, "site"))); err != nil {
		t.Fatal(err)
	}
	if _, err := site.Upgrade(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	summary, err := site.Build(t.Context(), site.Options{Dir: dir, Today: today})
	if err != nil {
		t.Fatal(err)
	}
	if stored, err = site.Calendar(dir, "", ""); err != nil {
		t.Fatal(err)
	}
	return summary.Out, stored
}

const storageFile = "storage.json"

// bringHistory gives the tab one of a player's files, in the way that its form is brought.
func (b *tab) bringHistory(name, text string, player frozenPlayer) {
	switch name {
	case storageFile:
		b.open("robots.txt") // runs none of the site's scripts, so the first of them finds the storage as it was left
		b.run(fmt.Sprintf("for (const [key, value] of Object.entries(%s)) localStorage.setItem(key, value);", text))
		b.seeSettings(player)
		return
	case "export.json":
		b.open("stats/")
		b.importFile(text)
	case "code.txt":
		b.open("stats/")
		b.pasteCode(text)
		b.see("dialog", fmt.Sprintf("Import %d games?", player.games))
		b.press("Import")
	default:
		b.t.Fatalf("%s is no known form of a history", name)
	}
	b.see("#transfer-status", fmt.Sprintf("%d games", player.games))
}

func (b *tab) seeSettings(player frozenPlayer) {
	b.open("")
	b.await(`document.documentElement.dataset.theme === "dark"`)
	b.see(`[aria-pressed="true"]`, player.tab)
	b.see(".counts", "×")
	b.await(`!document.body.innerText.includes("New here?")`)
	b.open("free/")
	b.await(`$("#variant").value === "10-diag"`)
	if player.match != "" {
		b.open("lines/play/")
		b.press("unfinished game")
		b.seeMarks(player.match)
	}
}

func (b *tab) seeSharingInWords() {
	b.click("dialog summary")
	b.see("dialog", "Words, not emoji")
	b.await(`$$("dialog label").find((label) => label.textContent.includes("Words, not emoji")).control.checked`)
}

func (b *tab) seeHistory(player frozenPlayer) {
	const figureBeside = `$$(%q).find((label) => label.textContent === %q).nextElementSibling.textContent === "%d"`
	b.open("stats/")
	for heading, figures := range player.records {
		b.seeRecord(heading, figures...)
	}
	for term, figure := range player.days {
		b.await(figureBeside, "#days dt", term, figure)
	}
	for band, wins := range player.scores {
		b.await(`$$(".histogram th").filter((label) => label.textContent === %q)
			.reduce((sum, label) => sum + Number(label.nextElementSibling.textContent), 0) === %d`, band, wins)
	}
	b.await(`!document.body.innerText.includes("could not be read")`)

	for month, days := range player.archive {
		b.open("archive/" + month + "/")
		for date, results := range days {
			for _, result := range results {
				b.await(`$('main a[href$="day/%s/"]').textContent.toLowerCase().split(", ").includes(%q)`, date, result)
			}
		}
	}
	for path, cards := range player.cards {
		b.open(path)
		b.seeCards(cards)
	}
	for path, marks := range player.marks {
		b.open(path)
		b.seeMarks(marks)
	}
	for path, result := range player.results {
		b.open(path)
		b.press("Result")
		b.see("dialog", result)
	}
	if player.restarted.path != "" {
		b.open(player.restarted.path)
		b.seeCards("")
		b.press("Undo")
		b.seeCards(player.restarted.cards)
	}
}

// finishLeftDeal wins the last day's classic deal, which was left after four moves, a hint and an undo.
func (b *tab) finishLeftDeal(player frozenPlayer, stored []site.Puzzle) {
	b.open("?preset=classic")
	b.seeCards(player.left.cards)
	for _, puzzle := range stored {
		if puzzle.Date == player.lastDay && puzzle.Series == "classic" {
			b.finish(strings.Join(strings.Fields(puzzle.Solution)[4:], " "))
		}
	}
	b.see("dialog", player.left.help)
	b.seeFigure("Streak", "3")
}

// seeRecord checks the figures under a heading of the statistics page.
func (b *tab) seeRecord(heading string, figures ...int) {
	b.t.Helper()
	terms := []string{"Played", "Won", "Unaided", "Streak", "Best"}
	for i, figure := range figures {
		b.await(`((heading) => $$("main dt").find((term) => term.textContent === %q
			&& heading.compareDocumentPosition(term) & Node.DOCUMENT_POSITION_FOLLOWING).nextElementSibling.textContent === "%d"
		)($$("main :is(h2, h3)").find((node) => node.textContent === %q))`, terms[i], figure, heading)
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
