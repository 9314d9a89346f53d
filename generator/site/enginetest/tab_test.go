//go:build unix

package enginetest

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"

	"threebythree/generator/site"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/lines"
)

// A tab is one scenario's visit. It fails on an uncaught error or a breach of the security policy.
type tab struct {
	t       *testing.T
	browser driver
	host    *host
}

func newTab(t *testing.T, browser driver, h *host) *tab {
	b := &tab{t, browser, h}
	t.Cleanup(func() {
		if problem, _ := b.try(`localStorage.getItem("test:problem") ?? ""`); problem != "" {
			t.Errorf("in the page: %s", problem)
		}
		browser.open("about:blank")
	})
	return b
}

func (b *tab) open(path string) {
	b.t.Helper()
	check(b.t, b.browser.open(b.host.url+path))
}

func (b *tab) try(expression string) (string, error) {
	return b.browser.evaluate(`(async () => {
		const $ = (selector) => document.querySelector(selector);
		const $$ = (selector) => [...document.querySelectorAll(selector)];
		const shown = (node) => node?.getClientRects().length > 0 && getComputedStyle(node).visibility === "visible";
		return String(await (` + expression + `));
	})()`)
}

// get returns the value of a JavaScript expression, as a string.
func (b *tab) get(expression string) string {
	b.t.Helper()
	value, err := b.try(expression)
	check(b.t, err)
	return value
}

// await waits until a JavaScript expression is truthy, and returns it as a string.
func (b *tab) await(format string, args ...any) (value string) {
	b.t.Helper()
	condition := fmt.Sprintf(format, args...)
	if err := eventually(func() (err error) {
		if value, err = b.try("await (" + condition + `) || ""`); value == "" {
			return cmp.Or(err, errors.New("it stayed false"))
		}
		return nil
	}); err != nil {
		b.t.Fatalf("%s: %v\nthe page reads: %.600s", condition, err, b.get(`location.href + " " + document.body.innerText.replace(/\s+/g, " ")`))
	}
	return value
}

func (b *tab) see(selector string) { b.t.Helper(); b.await("$$(%q).some(shown)", selector) }

// read waits for a message of the catalogue to show.
func (b *tab) read(key string) {
	b.t.Helper()
	b.await("document.body.innerText.includes(%q)", wordstest.English().Say(key))
}

// clickOn clicks the middle of an element, once nothing covers it.
func (b *tab) clickOn(element string) {
	b.t.Helper()
	var x, y int
	fmt.Sscan(b.await(`document.readyState === "complete" && ((node) => {
		node.scrollIntoView({block: "nearest"});
		const box = node.getBoundingClientRect();
		const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
		return node.contains(document.elementFromPoint(x, y)) && !node.closest("dialog")?.getAnimations().length && x + " " + y;
	})(%s)`, element), &x, &y)
	check(b.t, b.browser.click(x, y))
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.clickOn(fmt.Sprintf("$$(%q).find(shown)", selector))
}

// press clicks the button or link whose label has this key in the catalogue.
func (b *tab) press(key string) {
	b.t.Helper()
	b.clickOn(fmt.Sprintf(`[...($("dialog[open]") ?? document).querySelectorAll("button, a")].find((node) => shown(node) && node.textContent.includes(%q))`,
		wordstest.English().Say(key)))
}

// play clicks the moves of a deal.
func (b *tab) play(moves ...string) {
	b.t.Helper()
	for _, move := range moves {
		b.click(`[data-move="` + move + `"]`)
	}
}

func (b *tab) seeCards(count int) {
	b.t.Helper()
	b.await(`$("[data-move]") && !$("[aria-busy]") && $$("[data-move] [data-card]").length === %d`, count)
}

// meetALinePuzzle opens today's, and closes the picture of what wins.
func (b *tab) meetALinePuzzle() {
	b.t.Helper()
	b.open("lines/")
	b.see("dialog[open] .example .in-line")
	b.click("dialog .primary")
	b.await(`!$("dialog")`)
}

// solve clicks the attacker's side of a line puzzle's solution.
func (b *tab) solve(puzzle site.Puzzle) {
	b.t.Helper()
	game, err := lines.ParseGame(puzzle.Rules)
	check(b.t, err)
	start := len(strings.Fields(puzzle.Position))
	for i, move := range strings.Fields(puzzle.Solution) {
		name, mark, chosen := strings.Cut(move, "=")
		cell := `[data-cell="` + name + `"]`
		if game.Mover(start+i) == game.Mover(start) {
			if chosen {
				b.click(`[data-pick="` + mark + `"]`)
			}
			b.click(cell)
		}
		b.see(cell + "[data-mark]")
	}
	b.seeWin()
}

func (b *tab) seeWin() {
	b.t.Helper()
	b.see(`[data-result="won"]`)
	b.see("dialog[open]")
}

// awaitRequests waits until the host has answered this many requests for paths that hold the text.
func (b *tab) awaitRequests(text string, count int) {
	b.t.Helper()
	check(b.t, eventually(func() error {
		if got := b.host.count(text); got < count {
			return fmt.Errorf("%d requests for %s, want %d", got, text, count)
		}
		return nil
	}))
}

// awaitKept waits until the service worker runs the page and has stored these paths.
func (b *tab) awaitKept(paths ...string) {
	b.t.Helper()
	for _, path := range paths {
		b.await(`navigator.serviceWorker.controller && await caches.match(%q)`, b.host.url+path)
	}
}
