package browsertest

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

const nextDay = "2027-03-11"

// replaceDay has the host give a date the puzzles of the last day but one, as if the editor had rejected its own.
func (b *tab) replaceDay(date string) {
	const other = "2027-06-08"
	day, err := os.ReadFile(filepath.Join(publicDir, "api", other+".json"))
	if err != nil {
		b.t.Fatal(err)
	}
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/repo/api/"+date+".json" {
			return false
		}
		fmt.Fprint(w, strings.ReplaceAll(string(day), other, date))
		return true
	})
}

func TestAGameOnAReplacedPuzzleCounts(t *testing.T) {
	t.Parallel()
	b, moves := newTab(t), strings.Fields(deal(buildDay, "classic").Solution)
	b.open("")
	b.play(moves[0])
	b.awaitCards(1)
	b.open("lines/")
	b.await(`$(".player").dataset.result`)
	b.run(`const free = $$("[data-cell]").find(({dataset}) => !dataset.mark);
		free.click();
		free.click();`) // a small cell takes two taps
	b.await(`localStorage["threebythree:/repo/:2:day/%s/lines"]?.includes(";")`, buildDay)
	const marks = `$$("[data-cell]").map(({dataset}) => dataset.cell).join()`
	board := b.get(marks)

	b.replaceDay(buildDay)
	b.reload()
	b.see(".notice", "was replaced")
	b.await(marks+` === %q`, board)
	b.open("")
	b.see(".notice", "was replaced")
	b.finish(strings.Join(moves[1:], " "))
	b.seeFigure("Streak", "1")
	b.reload()
	b.await(`$(".player").dataset.result === "won"`)
}

func TestAVisitRenewsTheStoredDaysAndNothingElse(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.host.hasWorker.Store(true)
	b.open("")
	b.awaitOfflineCopy("patience")
	b.await(`await caches.match("/repo/api/2027-03-17.json")`)

	var answers atomic.Int32
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/repo/blog/" && r.URL.Path != "/repo/assets/prize.txt" {
			return false
		}
		fmt.Fprint(w, answers.Add(1))
		return true
	})
	for i, path := range []string{"blog/?p=1", "blog/?p=2", "assets/prize.txt", "assets/prize.txt"} {
		if got := b.get(`(await fetch("` + path + `")).text()`); got != fmt.Sprint(i+1) {
			t.Errorf("request %d, for %s, got answer %s", i+1, path, got)
		}
	}
	b.await(`!await caches.match("/repo/blog/") && !await caches.match("/repo/assets/prize.txt")`)

	b.replaceDay(nextDay)
	b.open("stats/")
	b.await(`(await (await caches.match("/repo/api/%s.json")).text()).includes(%q)`,
		nextDay, deal("2027-06-08", "classic").Seed)
}

func TestAWinOfflineOutlastsItsPuzzle(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.host.hasWorker.Store(true)
	b.open("")
	b.awaitOfflineCopy("patience")
	b.goOffline()
	b.setClock(nextDay + "T09:00:00Z")
	b.winDay("", nextDay)
	b.replaceDay(nextDay)
	b.reload()
	b.see(".notice", "was replaced")
	b.await(`$(".player").dataset.result === "won"`)
}

func TestAScoreIsStoredThoughThePlayerLeaves(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("")
	b.await(`$(".table:not([aria-busy])")`)
	b.run(`const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			if (!JSON.stringify(message).includes('"review"')) post.call(this, message);
		};`)
	b.finish(deal(buildDay, "classic").Solution)
	b.await(`$(".score") && !$(".score").dataset.score`)
	b.open("stats/")
	b.await(`$$(".histogram td").some((wins) => wins.textContent === "1")`)
	b.await(`!Object.keys(localStorage).some((key) => key.includes("unscored"))`)
}

// storeWin stores a win of a day's easy deal, on its own day.
func (b *tab) storeWin(date string) {
	b.run(`localStorage["threebythree:/repo/:2:day/` + date + `/easy"] = '[3,[[0,"A",2,100]],[1,1,1,1,2],[0,1,1]]'`)
}

func TestYesterdaysPuzzlesAreOfferedWithTheStake(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("?preset=hard")
	b.storeWin("2027-03-08")
	b.storeWin("2027-03-09")
	b.play("b2")
	b.awaitCards(1)
	b.setClock(nextDay + "T08:00:00Z")
	b.open("stats/")
	b.await(`$("#days dd").textContent === "2"`)
	b.open("lines/")
	b.see(".overnight", "streak of 2 days")
	b.click(".overnight a")
	b.awaitCards(1)
}

func TestTheHomeScreenIsOfferedOnceAndGetsTheHistory(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.onEveryPage(`navigator.standalone = false; navigator.clipboard.writeText = async (text) => { window.copied = text; }`)
	b.open("")
	b.storeWin("2027-03-09")
	b.finish(deal(buildDay, "classic").Solution)
	b.press("Add to Home Screen")
	b.see(".safekeeping", "Your games are copied")
	code := b.get("copied")
	b.press("✕")
	b.press("Result")
	b.await(`$("dialog .result") && !$(".safekeeping")`)

	b.run(`delete localStorage["threebythree:/repo/:setting:home-screen"];
		dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt() { window.prompted = true; }}))`)
	b.press("✕")
	b.press("Result")
	b.press("Add to Home Screen")
	b.await("window.prompted")

	app := newTab(t)
	app.onEveryPage(`navigator.standalone = true; navigator.clipboard.readText = async () => window.copied ?? "milk"`)
	app.open("")
	app.press("Paste my games")
	app.see(".reminder", "make a code")
	app.run(fmt.Sprintf("window.copied = %q", code))
	app.press("Paste my games")
	app.await(`$(".player")?.dataset.result === "won" && !$(".reminder")`)
}

func TestAnEmbedInSafariCarriesItsGamesToTheSite(t *testing.T) {
	t.Parallel()
	b, blog := newTab(t), newHost(t)
	serveBlog := func(w http.ResponseWriter, _ *http.Request) bool {
		fmt.Fprintf(w, `<!DOCTYPE html><link rel="icon" href="data:,"><iframe src="%s/repo/embed/"></iframe>`, b.host.URL)
		return true
	}
	blog.intercept.Store(&serveBlog)
	// The blog cannot look into the frame, which therefore plays a card and reports its link.
	b.onEveryPage(`Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
		if (top === window) addEventListener("message", ({data}) => { window.offered = data; });
		else setInterval(() => {
			if (!$(".reminder a") || !$(".table:not([aria-busy])")) return;
			if (!$(".square .card")) $('[data-move="b2"]').click();
			top.postMessage($(".reminder a").href, "*");
		}, 100);`)
	b.run(fmt.Sprintf("location.assign(%q)", blog.URL+"/repo/"))
	b.await(`window.offered?.startsWith("%s/repo/stats/#TBT")`, b.host.URL)
	_, code, _ := strings.Cut(b.get("offered"), "#")
	b.open("stats/#" + code)
	b.see("dialog", "Import 1 game?")
}

func TestSeeingTheAnswerElsewhereCountsAsTheSolution(t *testing.T) {
	t.Parallel()
	b, line := newTab(t), linePuzzle(firstDay)
	b.open("day/" + firstDay + "/lines/")
	b.await(`$("[data-cell]")`)
	setup := b.get(`(await (await fetch("/repo/api/` + firstDay + `.json")).json()).lines.setup`)
	b.open(match(line.Rules, "friend", setup))
	b.press("Analysis")
	b.await(`localStorage["threebythree:/repo/:2:day/%s/lines"]`, firstDay)
	b.open("day/" + firstDay + "/lines/")
	b.solve(line)
	b.see("dialog", "with the solution")

	for preset, way := range map[string]string{"classic": "variant=hard&open=1", "tens": "variant=tens&show=advice"} {
		deck := b.get(`(await (await fetch("/repo/api/` + buildDay + `.json")).json())
			.patience.find(({series}) => series === "` + preset + `").deck`)
		b.open("seed/?" + way + "&deck=" + url.QueryEscape(deck))
		b.await(`$(".table, .analysis")`)
		b.open("?preset=" + preset)
		b.finish(deal(buildDay, preset).Solution)
		b.see("dialog", "with the solution")
	}
}

func TestASeriesIsFoundFromAnotherPageOfItsDay(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("day/" + firstDay + "/lines/?series=hard")
	b.see(`.tabs [aria-pressed="true"]`, "Hard")
	b.seeDay(firstDay)
}
