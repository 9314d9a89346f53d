package browsertest

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// versionOne is today's classic deal as release 1 stores it, last touched this many seconds after noon.
func versionOne(moves, result string, hints, seconds int) string {
	return fmt.Sprintf(`{"version":1,"id":"day/%s/classic","moves":%q,"table":"","result":%q,"startedOn":%[1]q,"updated":%[4]d,"hints":%d,"undos":0,"retries":0}`,
		buildDay, moves, result, 1804680000000+1000*seconds, hints)
}

func (b *tab) awaitCards(count int) {
	b.t.Helper()
	b.await(`$(".table:not([aria-busy])") && $$(".square .card").length === %d`, count)
}

func TestARestartCanBeUndone(t *testing.T) {
	t.Parallel()
	b, moves := newTab(t), strings.Fields(deal(buildDay, "classic").Solution)
	b.open("")
	b.play(strings.Join(moves[:3], " "))
	b.awaitCards(3)
	b.press("Restart")
	b.awaitCards(0)
	b.reload()
	b.awaitCards(0)
	b.press("Undo")
	b.awaitCards(3)
	b.finish(strings.Join(moves[3:], " "))
	b.see("dialog", "first try, no help")

	b.press("✕")
	b.press("Restart")
	b.await(`$(".player").dataset.result === "open"`)
	b.play("b2")
	b.awaitCards(1)
	b.press("Your other tries")
	b.press(fmt.Sprintf("Won: %d moves", len(moves)))
	b.see("dialog", "first try, no help")
	b.see("dialog", "Review")
}

func TestALinePuzzlesRestartCanBeUndone(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("day/" + firstDay + "/lines/")
	b.solve(linePuzzle(firstDay))
	b.press("✕")
	b.press("Try again")
	b.await(`$(".player").dataset.result === "open"`)
	b.press("Undo")
	b.see("dialog", "first try, no help")
}

func TestAnUndoInYesterdaysGameKeepsTheStreak(t *testing.T) {
	t.Parallel()
	const yesterday = "2027-03-09"
	b, moves := newTab(t), deal(yesterday, "classic").Solution
	b.setClock(yesterday + "T23:00:00Z")
	b.open("")
	b.play("b2")
	b.awaitCards(1)
	b.setClock(buildDay + "T08:00:00Z")
	b.open("day/" + yesterday + "/")
	b.awaitCards(1)
	b.press("Undo")
	b.awaitCards(0)
	b.finish(moves)
	b.seeFigure("Streak", "1")
	b.onEveryPage(`navigator.storage.persist = async () => { window.asked = true; return false; }`)
	b.await(`$(".result .actions").innerText.includes("Play today’s puzzle") && !$(".countdown")`)
	b.press("Play today’s puzzle")
	b.seeDay(buildDay)
	b.finish(deal(buildDay, "classic").Solution)
	b.await(`window.asked`)
}

// A page hears no event for its own writes, as a page in the back/forward cache hears none for others'.
func TestARestoredPageReadsStorageAgain(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	restore := `dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}))`
	b.open("articles/")
	b.run(fmt.Sprintf("localStorage.setItem(%q, %q)", todaysKey, versionOne("a1 b2 a3", "open", 0, 60)))
	b.open("")
	b.awaitCards(3)
	saved := b.get("JSON.stringify(localStorage)")
	b.run("localStorage.clear()")
	for path, shown := range map[string]string{
		"":         `$$(".square .card").length === 3 && $('.tabs [aria-label$="in progress"]')`,
		"archive/": `$("tbody").textContent.includes("in progress")`,
		"stats/":   `$$("#statistics dd").some((figure) => figure.textContent === "1")`,
	} {
		b.open(path)
		b.await(`$(".table:not([aria-busy]), tbody a, #statistics dd")`)
		b.run(fmt.Sprintf("Object.assign(localStorage, %s); %s", saved, restore))
		b.await("%s", shown)
		b.run("localStorage.clear()")
	}
}

func TestAGameInTheFirstFormatJoinsTheLogOnLoad(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.winDay("", buildDay)
	b.run(fmt.Sprintf("localStorage.setItem(%q, %q)", todaysKey, versionOne("a1 b2", "open", 0, 600)))
	b.reload()
	b.await(`$(".player").dataset.result === "won"`)
	b.await(`$('.tabs [aria-label$="won unaided"]') && !localStorage[%q]`, todaysKey)
	b.await(`Object.values(localStorage).some((value) => value.includes('AE"') || value.includes('[1,"E"]'))`) // a1 b2
}

func TestAnImportKeepsTheFurtherTry(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("stats/")
	for _, step := range [][2]string{
		{versionOne("", "open", 1, 60), "1 of them new"},
		{versionOne("a1 b2 a3", "open", 0, 0), "1 game that was already here gained"},
		{versionOne("a1 b2 a3", "open", 0, 0), "Nothing changed"},
	} {
		b.importFile(`{"format":"threebythree-history","version":1,"games":[` + step[0] + `]}`)
		b.see("#transfer-status", step[1])
	}
	b.open("")
	b.awaitCards(3)
}

func TestAHintCountsOnceForAPosition(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	for range 2 {
		b.open("")
		b.askForMove()
		b.see(".message", "Chance of winning:")
	}
	b.finish(deal(buildDay, "classic").Solution)
	b.see("dialog", "Won: 1 hint.")
}

func TestASeedsSolutionCountsAsHelp(t *testing.T) {
	t.Parallel()
	b, puzzle := newTab(t), deal(buildDay, "classic")
	b.open("seed/?show=solution&seed=" + puzzle.Seed)
	b.await(`$(".stepper")`)
	for _, path := range []string{"seed/?seed=" + puzzle.Seed, ""} {
		b.open(path)
		b.finish(puzzle.Solution)
		b.see("dialog", "Won: with the solution")
	}

	puzzle = linePuzzle(firstDay)
	path := "lines/?win_in=2&game=" + url.QueryEscape(puzzle.Rules) + "&seed=" + puzzle.Seed
	b.open(path)
	b.press("Solution")
	b.await(`$(".stepper")`)
	b.open(path)
	b.solve(puzzle)
	b.see("dialog", "Won: with the solution")
}

func TestAFriendsWinAndPracticeBySeedCountAsHelp(t *testing.T) {
	t.Parallel()
	b, puzzle := newTab(t), deal(buildDay, "classic")
	b.open("seed/?seed=" + puzzle.Seed + "&moves=" + url.QueryEscape(puzzle.Solution))
	b.click("[data-step=forward]")
	b.see(".message", "1/")
	b.winDay("", buildDay)
	b.see("dialog", "Won: with the solution")

	b = newTab(t)
	b.open("seed/?open=1&seed=" + puzzle.Seed)
	b.play("b2")
	b.awaitCards(1)
	b.askForMove()
	b.await(`$(".pointed")`)
	b.winDay("", buildDay)
	b.see("dialog", "Won: with the solution, try 2, 1 hint")
	b.await(`getComputedStyle($(".board"), "::after").content === "none"`) // an empty grid invites no card now

	b = newTab(t)
	line := linePuzzle(firstDay)
	b.open("day/" + firstDay + "/lines/")
	b.solve(line)
	b.click("dialog summary")
	b.run(`$$("dialog input[type=checkbox]").forEach((box) => box.click())`)
	link := b.get(`$("dialog textarea").value.split("\n").at(-1)`)
	friend := newTabOn(t, b.host)
	friend.do(chromedp.Navigate(link))
	friend.await(`$(".stepper")`)
	friend.open("day/" + firstDay + "/lines/")
	friend.solve(line)
	friend.see("dialog", "Won: with the solution")
}

func TestUnfinishedFreeGamesCanBeFoundAgain(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=1&variant=tens")
	b.play("b2 a1")
	b.awaitCards(2)
	b.run(`const [key, game] = Object.entries(localStorage).find(([key]) => key.endsWith("/1"));
		for (let digit = 0; digit < 7; digit++) localStorage.setItem(key + digit, game);`)
	b.open("free/")
	b.await(`$$("#unfinished a").length === 8`)
	b.press("after 2 moves")
	b.awaitCards(2)

	b.open(match("gomoku", "friend", "h8 g8 i8"))
	b.await(`$(%q)?.dataset.mark`, cell("i8"))
	b.press("Restart")
	b.await(`!$(%q).dataset.mark`, cell("i8"))
	b.press("Undo")
	b.await(`$(%q).dataset.mark`, cell("i8"))
	b.open("lines/play/")
	b.press("unfinished game")
	b.await(`$(%q)?.dataset.mark`, cell("i8"))
}

func TestBlockedStorageIsToldAtTheStart(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.onEveryPage(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("no", "SecurityError"); }})`)
	b.open("embed/")
	b.see(".player .notice", "cannot save your game")
}

func TestACancelledShareSaysNothing(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.onEveryPage(`navigator.share = async () => { setTimeout(() => window.cancelled = true); throw new DOMException("no", "AbortError"); }`)
	b.winDay("", buildDay)
	b.press("Share")
	b.await(`window.cancelled && $(".share [role=status]").textContent === ""`)
}
