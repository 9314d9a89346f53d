package browsertest

import (
	"fmt"
	"strings"
	"testing"
)

const todaysKey = "threebythree:/repo/:game:day/" + buildDay + "/classic|0"

// sibling opens a second tab that shares the first one's storage.
func (b *tab) sibling() *tab { return openTab(b.t, b.host, b.profile) }

func (b *tab) importFile(text string) {
	b.run(fmt.Sprintf(`const files = new DataTransfer();
		files.items.add(new File([%q], "history.json"));
		$("#transfer-status").textContent = "";
		$("#import").files = files.files;
		$("#import").dispatchEvent(new Event("change"));`, text))
}

func TestHelpSurvivesAReload(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("")
	moves := strings.Fields(deal(buildDay, "classic").Solution)
	b.askForMove()
	b.await(`$(".pointed").dataset.move === %q`, moves[0])
	b.see(".message", "Chance of winning:")
	b.play(moves[0] + " " + moves[1])
	b.await(`$$(".square .card").length === 2`)
	b.press("Undo")
	b.awaitCard(moves[1], "")
	b.reload()
	b.await(`$$(".square .card").length === 1`)
	b.finish(strings.Join(moves[1:], " "))
	b.see("dialog", "Won: 1 hint, 1 undo")
}

func TestReadingTheSolutionCountsAsHelp(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("day/" + buildDay + "/solution/classic/")
	b.press("Show the solution")
	b.await(`$(".stepper")`)
	b.winDay("", buildDay)
	b.see("dialog", "Won: with the solution")
}

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("no", "SecurityError"); }})`,
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`,
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.onEveryPage(script)
			b.winDay("", buildDay)
			b.see("dialog", "could not save")
			b.seeFigure("Streak", "1")
		})
	}
}

func TestWhatCannotBeReadIsKept(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	illegal := `{"version":1,"id":"day/` + buildDay + `/classic","moves":"a1 a1","table":"","result":"open","startedOn":"` + buildDay + `","updated":1,"hints":0,"undos":0,"retries":0}`
	for stored, trace := range map[string]string{"{": "{", "null": "null", `{"version":2,"id":"later"}`: "later", illegal: "a1 a1"} {
		b.open("stats/")
		b.run(fmt.Sprintf("localStorage.clear(); localStorage.setItem(%q, %q)", todaysKey, stored))
		b.open("")
		b.await(`$(".table:not([aria-busy])")`)
		b.play("b2")
		b.await(`$('[data-move="b2"] .card')`)
		b.reload()
		b.await(`$('[data-move="b2"] .card')`)
		b.await(`Object.values(localStorage).some((value) => value === %q || value.includes('"' + %q + '"'))`, stored, trace)
		b.open("stats/")
		b.see(".notice", "1 saved game could not be read")
	}
}

func TestTwoTabsKeepEachOthersResults(t *testing.T) {
	t.Parallel()
	first := newTab(t)
	first.open("?preset=classic")
	first.await(`$(".table")`)
	second := first.sibling()
	second.open("?preset=hard")
	second.finish(deal(buildDay, "hard").Solution)
	first.finish(deal(buildDay, "classic").Solution)
	second.reload()
	second.await(`$$('.tabs [aria-label$="won unaided"]').length === 2`)

	// A second tab on the same game follows it, and cannot take the win away.
	second.open("?preset=classic")
	second.press("Restart")
	first.await(`$(".table").dataset.result === "open" && $$('.tabs [aria-label$="won unaided"]').length === 2`)
}

func TestExportThenImportTwice(t *testing.T) {
	t.Parallel()
	from := newTab(t)
	from.winDay("", buildDay)
	from.open("stats/")
	from.run(`URL.createObjectURL = (blob) => { window.exported = blob; return "#"; }; HTMLAnchorElement.prototype.click = () => {};`)
	from.press("Export a file")
	exported := from.awaitText("window.exported?.text()")

	b := newTab(t)
	b.open("stats/")
	b.importFile(exported)
	b.see("#transfer-status", "1 of them new")
	once := b.get("JSON.stringify(localStorage)")
	b.importFile("\ufeff" + strings.ReplaceAll(exported, "{", "{\r\n"))
	b.see("#transfer-status", "0 of them new")
	for text, complaint := range map[string]string{
		exported[:len(exported)/2]: "is incomplete",
		"null":                     "not an exported history",
		strings.Replace(exported, `"version":3`, `"version":4`, 1):   "newer version",
		strings.Replace(exported, `"hints":0`, `"hints":"<img>"`, 1): "Game 1 in that history is damaged",
	} {
		b.importFile(text)
		b.see("#transfer-status", complaint)
	}
	if twice := b.get("JSON.stringify(localStorage)"); twice != once {
		t.Errorf("later imports changed the log:\n%s\n%s", once, twice)
	}
	b.await(`$$("#statistics dd").slice(5, 10).map((figure) => figure.textContent).join() === "1,1,1,1,1"`)
}

// This is what the first release stored. Every later one must open it.
func TestAVersionOneExportOpens(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("stats/")
	b.importFile(`{"format": "threebythree-history", "version": 1, "games": [
		{"version": 1, "id": "deal/5-diag/1", "moves": "a3 b3", "table": "<img src=x>", "result": "open",
		 "startedOn": "2026-12-25", "updated": 1798200000000, "hints": 1, "undos": 0, "retries": 0}]}`)
	b.see("#transfer-status", "1 of them new")
	b.open("seed/?seed=1")
	b.awaitCard("b3", "2H")
	b.await(`!$("main img")`)
}
