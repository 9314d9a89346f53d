package browsertest

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
)

// storeStreak stores a win on each of the days before the build's.
func (b *tab) storeStreak(days int) {
	b.t.Helper()
	today, _ := time.Parse(time.DateOnly, buildDay)
	for back := 1; back <= days; back++ {
		date := today.AddDate(0, 0, -back).Format(time.DateOnly)
		b.run(fmt.Sprintf(`localStorage["threebythree:/repo/:game:day/%[1]s/easy|0"] = JSON.stringify({
			version: 1, id: "day/%[1]s/easy", updated: 1, moves: "a1", result: "won", table: "", startedOn: %[1]q,
			hints: 0, undos: 0, retries: 0, win: {at: 1, onTheDay: true, hints: 0, undos: 0, retries: 0},
		})`, date))
	}
}

func TestTheFirstScreenShowsOnlyWhatTheFirstTapNeeds(t *testing.T) {
	t.Parallel()
	const buttons = `$$(".player button:not(.square), .player a.button")
		.filter((node) => node.checkVisibility({opacityProperty: true}) && !node.closest(".keys, .skip"))
		.map((node) => node.innerText.trim()).join()`
	b := newTab(t)
	b.open("")
	b.await(`$(".table:not([aria-busy])")`)
	if got, want := b.get(buttons), "Classic,Other levels,New here? Learn in a minute,Hint"; got != want {
		t.Errorf("a newcomer sees %q, want %q", got, want)
	}
	b.await(`getComputedStyle($(".square"), "::before").content === "none"`)
	b.await(`!document.body.innerText.includes("a program")`)
	b.press("How this deal was chosen")
	b.see(".small-print", "games in 100")
	b.await(`$$("#menu a").map((link) => link.textContent).join() === "Patience,Lines,Practice,Archive,Statistics,Guides"`)
	b.await(`$$(".colophon nav a").map((link) => link.textContent).join() === "Free play,Rules,Odds"`)

	b.press("Other levels")
	b.press("Hard")
	b.see(".level-note", "Multiples of 10, no diagonals · Difficulty ")
	b.await(`$(".level-note").textContent.endsWith($$(".tabs [aria-pressed=true] .on").length + " of 5")`)
	b.play("a1 b1")
	b.see(".message", "so it needs a card worth")
	b.await(`$(".message").innerText.includes("worth " + $(".needs i").textContent.replace("A", "1"))`)
	b.see(".toolbar", "Undo")
	b.see(".toolbar", "Count cards")
}

func TestTheEndOfADay(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("articles/")
	b.storeStreak(6)
	b.open("lines/")
	b.solve(linePuzzle(buildDay))
	b.see(".day-summary", "Your day so far")
	b.see(".milestone", "1 whole week")
	if text := b.get(`$("dialog textarea").value`); strings.Contains(text, "Patience") {
		t.Errorf("what was not played is shared:\n%s", text)
	}

	b.storeStreak(29)
	b.play(b.nearlyWin())
	b.see(".day-summary", "Day 3 is complete!")
	b.see(".day-summary li", "Classic 100/100")
	b.see(".milestone", "1 whole month")
	b.see("dialog button", "Play packed")
	b.see("dialog a", "Earlier days")
	b.see("dialog a", "Practice")
	b.see("dialog a", "Free play")
}

func TestASharedLinkCarriesAResultToBeat(t *testing.T) {
	t.Parallel()
	sender, friend := newTab(t), newTab(t)
	sender.open("lines/")
	sender.askForMove()
	sender.solve(linePuzzle(buildDay))
	_, link, _ := strings.Cut(sender.get(`$("dialog textarea").value`), "/repo/")

	friend.open(link)
	friend.see(".player > .notice", "Can you beat your friend? Won: 1 hint")
	friend.await(`$(".player[data-result=open]") && $(%q).dataset.standing === "new"`, onBar("lines"))
	friend.solve(linePuzzle(buildDay))
	friend.see(".rivals", "You beat your friend!")
	friend.await(`$$(".rivals dd").map((side) => side.innerText.split("\n").at(-1).trim()).join("|")
		=== "Won: first try, no help|Won: 1 hint"`)
	friend.await(`$("dialog textarea").value.endsWith("?beat=lines-won-x-0-0-0-0")`)

	for _, forged := range []string{
		"lines-won-101-0-0-0-0", "lines-won-x-0-0-0-0<img src=x>", "classic-won-90-0-0-0-0", "lines-won-x-1e9-0-0-0",
	} {
		friend.run(fmt.Sprintf(`history.replaceState(null, "", "?beat=%s"); $("dialog").close()`, url.QueryEscape(forged)))
		friend.await(`!$("dialog")`)
		friend.press("Result")
		friend.await(`$(".day-summary") && !$(".rivals")`)
	}
}

func TestHighContrastShowsSquaresAndTheChosenTab(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "forced-colors", Value: "active"}},
	})
	b.open("")
	b.press("Other levels")
	b.await(`$$(".square").length === 9 && $$(".square").every((square) => {
		const {borderTopWidth, borderTopColor, backgroundColor} = getComputedStyle(square);
		return borderTopWidth !== "0px" && borderTopColor !== backgroundColor;
	})`)
	// Forced colours keep a background's transparency, so only the colour itself is compared.
	const colour = `getComputedStyle($(%q)).backgroundColor.match(/\d+/g).slice(0, 3).join()`
	for chosen, other := range map[string]string{
		".tabs [aria-pressed=true]": ".tabs [aria-pressed=false]",
		".day-bar a[aria-current]":  ".day-bar a:not([aria-current])",
	} {
		if b.get(fmt.Sprintf(colour, chosen)) == b.get(fmt.Sprintf(colour, other)) {
			t.Errorf("%s looks like the others", chosen)
		}
	}
}

// showsAllText fails if the text of any of these elements runs out of its box, or off the screen.
func (b *tab) showsAllText(selector string) {
	b.t.Helper()
	b.await(`$(%q)`, selector)
	cut := b.get(fmt.Sprintf(`$$(%q).filter((node) => {
		const box = node.getBoundingClientRect();
		return box.right > innerWidth || [...node.querySelectorAll(":not(.visually-hidden)")].some((part) => {
			const range = document.createRange();
			range.selectNodeContents(part);
			const {width, left, right, top, bottom} = range.getBoundingClientRect();
			return width && (left < box.left - 1 || right > box.right + 1 || top < box.top - 6 || bottom > box.bottom + 6);
		});
	}).map((node) => node.innerText).join("\n")`, selector))
	if cut != "" || b.get(`document.documentElement.scrollWidth > 390`) == "true" {
		b.t.Errorf("%s scrolls sideways, or cuts off:\n%s", b.get("location.href"), cut)
	}
}

func TestTextOfTwiceTheSizeReflows(t *testing.T) {
	t.Parallel()
	const double = `document.documentElement.style.fontSize = "200%"`
	b := newTab(t)
	b.open("?preset=easy")
	b.run(double)
	b.play("a1 b1")
	b.press("Count")
	b.await(`$(".needs")`)
	b.showsAllText(".day-bar > *, .line, .pile, .counts li, .toolbar > *")
	b.open("stats/")
	b.run(double)
	b.showsAllText(".figure-row div")
}
