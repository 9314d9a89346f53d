//go:build unix

package enginetest

import (
	"strings"
	"time"
)

const (
	dayPage      = "day/" + today + "/"
	solutionPage = dayPage + "solution/classic/"
)

func (b *tab) solution() []string { return strings.Fields(b.host.puzzle(today, "classic").Solution) }

func winADeal(b *tab) {
	b.host.withoutWorker.Store(true) // which would hide requests for cards
	b.open("")
	b.await(`$("[data-card] use").getBBox().width > 0`)
	b.play(b.solution()...)
	b.seeWin()
	if count := b.host.count("assets/cards-"); count != 1 {
		b.t.Errorf("the cards took %d requests, want 1", count)
	}
	check(b.t, b.browser.click(1, 1))
	b.await(`!$("dialog[open]")`)
}

func solveALinePuzzle(b *tab) {
	b.meetALinePuzzle()
	b.solve(b.host.puzzle(today, ""))
}

func replayASolution(b *tab) {
	b.open(solutionPage)
	b.stepThrough()
}

func (b *tab) stepThrough() {
	b.t.Helper()
	b.click(".spoiler summary")
	b.click("[data-step=forward]")
	b.seeCards(1)
	b.click("[data-step=auto]")
	b.await(`$("input[type=range]").valueAsNumber >= 3`) // the third move is the timer's
	b.get(`((slider) => { slider.value = slider.max; slider.dispatchEvent(new Event("input")); })($("input[type=range]"))`)
	b.see(`[data-result="won"]`)
}

// goBack has several tries at the cache, since a browser will not keep a page that is still busy.
func goBack(b *tab, cached bool) {
	b.host.withoutWorker.Store(true) // a worker that takes over evicts cached pages
	for try := range 3 {
		if b.leaveAndReturn(time.Duration(try)*2*time.Second) == cached {
			return
		}
		b.open("robots.txt")
		b.get("localStorage.clear()")
	}
	b.t.Errorf("the page came from the back/forward cache: %t, want %t", !cached, cached)
}

// leaveAndReturn goes back to a page that last saw two moves of a game that has four.
func (b *tab) leaveAndReturn(rest time.Duration) (cached bool) {
	b.open("")
	b.play("a1", "b1")
	b.seeCards(2)
	b.awaitRequests(".bin", 1)
	time.Sleep(rest)
	b.get(`void setTimeout(() => location.assign("` + dayPage + `"))`)
	b.await(`location.href.includes(%q)`, dayPage)
	b.seeCards(2)
	b.play("a2", "b2")
	b.seeCards(4)
	b.get(`void setTimeout(() => history.back())`)
	b.await(`!location.href.includes(%q)`, dayPage)
	b.seeCards(4)
	cached = b.get("window.restored") == "true"
	b.play("c3")
	b.seeCards(5)
	b.open(dayPage)
	b.seeCards(5)
	return cached
}

func goOffline(b *tab) {
	b.open("")
	const comingDay = "2027-03-12" // the site does not hold its solutions
	const comingSolution = "day/" + comingDay + "/solution/classic/"
	b.awaitKept("kept/patience", solutionPage, "api/"+tomorrow+".json", comingSolution)
	b.host.offline.Store(true)
	b.open(solutionPage)
	b.stepThrough()

	b.get(`localStorage.setItem("test:today", "` + comingDay + `")`)
	b.open(comingSolution)
	b.stepThrough()

	b.get(`localStorage.setItem("test:today", "` + tomorrow + `")`)
	b.open("day/" + firstDay + "/solution/hard/")
	b.see("#offline")
	b.await(`getComputedStyle(document.body).margin === "0px"`) // its styles are found at any depth
	b.press("offline.today")
	b.play("a1")
	b.see(`[data-move="a1"] [data-card]`)
	b.press("play.hint")
	b.press("play.show-move")
	b.see(".pointed")
}

func outlastAnOutage(b *tab) {
	b.open("")
	b.play("a1")
	b.seeCards(1) // a tap waits for the engine, and is not saved before
	b.awaitKept("kept/patience", "api/"+today+".json")
	b.host.failing.Store(true)
	for _, path := range []string{"", dayPage} {
		b.open(path)
		b.seeCards(1)
	}
	b.open("odds/")
	b.see("#offline")
	b.host.failing.Store(false)
	b.get(`void setTimeout(() => location.reload())`)
	b.await(`$("h1") && !$("#offline")`)
}

func winADealAcrossADeploy(b *tab) {
	b.host.withoutWorker.Store(true) // the tab must manage alone
	moves := b.solution()
	b.open("")
	b.play(moves[0])
	for _, late := range []string{".bin", "assets/result-", "assets/ending-"} {
		b.awaitRequests(late, 1)
	}
	b.play(moves[1:10]...)
	b.host.deployed.Store(true)
	b.play(moves[10 : len(moves)-1]...)
	b.await(`!$(".pending")`) // until then, a longer message may move the toolbar
	b.press("play.hint")
	b.press("play.show-move")
	b.see(".pointed")
	b.play(moves[len(moves)-1])
	b.seeWin()
	b.press("deal.review")
	b.see("dialog .chance-chart")
}

func solveALinePuzzleAcrossADeploy(b *tab) {
	b.host.withoutWorker.Store(true)
	b.meetALinePuzzle()
	b.awaitRequests(".wasm", 2)
	b.awaitRequests("assets/result-", 1)
	b.host.deployed.Store(true)
	b.press("play.hint")
	b.press("play.show-move")
	b.see(".pointed")
	b.solve(b.host.puzzle(today, ""))
}

// keepOldAssets has a page ask for a file of its own release after the next has taken over,
// as release 1's pages do at the end of a game.
func keepOldAssets(b *tab) {
	b.open("")
	b.awaitKept("kept/patience", solutionPage)
	b.open(solutionPage)
	b.host.deployed.Store(true)
	b.get(`new Promise((resolve) => {
		navigator.serviceWorker.oncontrollerchange = resolve;
		navigator.serviceWorker.ready.then((registration) => registration.update());
	})`)
	b.await(`navigator.serviceWorker.controller.state === "activated"`)
	b.stepThrough()
	b.open("")
	b.await(`$("script[type=module]").src.includes("/next/")`)
	b.seeCards(0)
}

// playOnAfterAPanic ends a module's call in the two ways that it can: with a panic that is recovered, and with a crash.
func playOnAfterAPanic(b *tab) {
	b.host.withoutWorker.Store(true)
	b.host.faulty.Store(true)
	b.open("")
	b.seeCards(0)
	for i, fault := range []string{"panic", "crash"} {
		b.get(`void (window.forcedArgs = {view: {fault: "` + fault + `"}})`)
		b.play("c3")
		b.read("engine.stopped")
		b.get(`delete window.forcedArgs`)
		b.play([]string{"a1", "b1"}[i])
		b.seeCards(i + 1)
	}
}

func waitForASlowDay(b *tab) {
	func() {
		b.host.days.Lock()
		defer b.host.days.Unlock()
		b.open("")
		b.read("frame.loading")
	}()
	b.seeCards(0)
	b.await(`!$(".loading")`)
}

func useTheMenuAndThemes(b *tab) {
	const colours = `((style) => [style.backgroundColor, style.color, style.colorScheme.split(" ").sort().join(" ")].join("; "))(getComputedStyle(document.body))`
	b.open("")
	b.seeCards(0)
	b.await(`innerWidth < 1024 && !shown($("#menu"))`)
	b.await(`((style) => (style.webkitUserSelect ?? style.userSelect) === "none")(getComputedStyle($("button")))`)
	b.await(`%s === "rgb(255, 240, 240); rgb(20, 20, 20); light only"`, colours) // the paper is the publisher's
	b.click("#menu-button")
	b.click("#theme")
	b.await(`%s === "rgb(16, 23, 22); rgb(236, 231, 219); dark"`, colours)
	check(b.t, b.browser.click(1, 300))
	b.await(`!shown($("#menu"))`)
}
