package browsertest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"
)

const checkers = "../../../.ci/node_modules/"

// A scene is one kind of page, in one state.
type scene struct {
	path  string
	stage func(*tab)
}

func waitFor(selector string) func(*tab) { return func(b *tab) { b.await("$(%q)", selector) } }

var scenes = []scene{
	{"", waitFor(".table:not([aria-busy])")},
	{"day/" + firstDay + "/?preset=easy", func(b *tab) { b.play("a1 b1"); b.press("Count"); b.await(`$(".counts li")`) }},
	{"day/" + lastDay + "/", waitFor("#game .notice")},
	{"day/" + firstDay + "/?preset=packed", func(b *tab) { b.finish(deal(firstDay, "packed").Solution) }},
	{"day/" + firstDay + "/solution/hard/", func(b *tab) { b.press("Show the solution"); b.await(`$(".stepper")`) }},
	{"day/" + lastDay + "/solution/hard/", func(b *tab) {
		b.setClock(lastDay + "T12:00:00Z")
		b.reload()
		b.press("Show the solution")
		b.await(`$(".stepper")`)
		b.setClock(buildDay + "T12:00:00Z")
	}},
	{"seed/?seed=1&variant=hard", func(b *tab) {
		b.play(seedOneLoss)
		b.see("dialog", "Lost")
		b.press("Review")
		b.see("dialog", "before move")
	}},
	{"seed/?seed=2&open=1", waitFor(".table:not([aria-busy])")},
	{"seed/?seed=132&show=variants", func(b *tab) { b.see("#verdicts", "of 16") }},
	{"seed/?seed=1&variant=hard&show=advice&moves=a1+b1", waitFor(".ranking li")},
	{"seed/?grid=5S+2H+.+.+9D+.+.+.+.&card=TH&gone=4C+6D+QS", func(b *tab) { b.await(`$(".ranking li")`); b.press("Cards cleared") }},
	{"archive/", waitFor(".month small")},
	{"stats/", waitFor(".figure-row")},
	{"practice/?theme=outs", func(b *tab) { b.play(b.practicePuzzle("puzzle.usual")); b.await(`$(".comparison")`) }},
	{"tutorial/", waitFor(".pointed")},
	{"free/", waitFor("h1")},
	{"odds/", func(b *tab) { b.run(`$$("details").slice(-8).forEach((fold) => { fold.open = true; })`) }},
	{"articles/", waitFor("#path-progress p")},
	{"articles/rules/", waitFor("h1")},
	{"articles/outs/", func(b *tab) { b.press("Try it"); b.await(`$(".table")`) }},
	{"articles/how-to-play/", func(b *tab) { b.press("Step through it"); b.await(`$(".table")`) }},
	{"endgame/?seed=5", func(b *tab) { b.await(`$(".table:not([aria-busy])")`); b.press("Hint") }},
	{"endgame/?seed=5&show=solution", waitFor(".stepper")},
	{"articles/endgames/", func(b *tab) { b.run(`$("figure details").open = true`); b.press("Try it"); b.await(`$(".table")`) }},
	{"lines/", waitFor(".player[data-result]")},
	{"day/" + firstDay + "/lines/", func(b *tab) { b.solve(linePuzzle(firstDay)) }},
	{"day/" + firstDay + "/solution/lines/", func(b *tab) { b.press("Show the solution"); b.await(`$(".stepper")`) }},
	{match("4x4-k4-projective-wild", "friend", "a1=x b2=o"), func(b *tab) { b.press("Analysis"); b.await(`$("[data-value]")`) }},
	{match("renju", "friend", "f8 a1 g8 a3 h9 a5 h10 a7"), waitFor("[data-value=foul]")},
	{match("4x4-k4-torus-maker", "", "a1=x") + "&at=1", func(b *tab) { b.press("What wins"); b.await(`$(".example")`) }},
	{"embed/", waitFor(".table:not([aria-busy])")},
	{"embed/teaser/", waitFor("#teaser .button")},
	{"404.html", waitFor("h1")},
}

func needCheckers(t *testing.T) {
	if _, err := os.Stat(checkers); err != nil && os.Getenv("CI") == "" {
		fmt.Printf("SKIPPED %s: run \"npm ci --prefix .ci\" to install its checker.\n", t.Name())
		t.Skip()
	}
}

func (b *tab) prefer(scheme string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// axeViolations runs some of axe's rules. Describing the nodes that pass would take longer than the checks.
const axeViolations = `(await axe.run({runOnly: %s, resultTypes: ["violations"], selectors: false})).violations
	.map(({id, nodes: [node]}) => id + ": " + node.html + " " + node.failureSummary).join("\n")`

func TestAxeFindsNothingInEitherTheme(t *testing.T) {
	t.Parallel()
	needCheckers(t)
	axe, err := os.ReadFile(checkers + "axe-core/axe.min.js")
	if err != nil {
		t.Fatal(err)
	}
	b := newTab(t)
	b.resize(320, 568)
	b.prefer("light")
	for _, scene := range scenes {
		b.open(scene.path)
		scene.stage(b)
		b.run(string(axe))
		// The themes differ in colours alone, so the other rules run once.
		for _, pass := range []struct{ scheme, rules string }{{"dark", `["color-contrast", "link-in-text-block"]`}, {"light", "undefined"}} {
			b.prefer(pass.scheme)
			if found := b.get(fmt.Sprintf(axeViolations, pass.rules)); found != "" {
				t.Errorf("/%s, %s:\n%s", scene.path, pass.scheme, found)
			}
		}
		if b.get(`document.documentElement.scrollWidth > 320`) == "true" {
			t.Errorf("/%s scrolls sideways on a small phone", scene.path)
		}
	}
}

func TestHTMLValidateFindsNothing(t *testing.T) {
	t.Parallel()
	needCheckers(t)
	var pages []string
	for _, scene := range scenes {
		path, _, _ := strings.Cut(scene.path, "?")
		if !strings.HasSuffix(path, ".html") {
			path += "index.html"
		}
		pages = append(pages, filepath.Join(publicDir, path))
	}
	slices.Sort(pages)
	args := append([]string{"--config", checkers + "../htmlvalidate.json", "--formatter", "text"}, slices.Compact(pages)...)
	if report, err := exec.Command(checkers+".bin/html-validate", args...).CombinedOutput(); err != nil {
		t.Errorf("%v:\n%.4000s", err, report)
	}
}

// The game is driven by key presses alone, and followed through the names and
// announcements that a screen reader gets.
func TestAWholeGameByKeyboardAndAnnouncements(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("?preset=classic")
	b.await(`$(".table:not([aria-busy])")`)
	tabTo := func(move string) {
		for range 60 {
			if b.get(`document.activeElement.dataset.move`) == move {
				return
			}
			b.keys(kb.Tab)
		}
		t.Fatalf("Tab never reaches %s", move)
	}
	for i, move := range strings.Fields(deal(buildDay, "classic").Solution) {
		if move[0] == 'x' {
			b.await(`$(%q).textContent.endsWith("ready to clear") && $(".message[role=status]").textContent.includes("can be cleared")`, control(move))
			tabTo(move)
			b.keys(kb.Enter)
			b.await(`$(".message").textContent.startsWith("Clear ") && $(%q).dataset.state !== "ready"`, control(move))
			continue
		}
		card := strings.TrimPrefix(b.get(`$(".face-up").ariaLabel`), "Card to place: ")
		if i == 0 {
			tabTo(move)
			b.keys(" ")
		} else {
			b.keys(string(rune('1' + move[0] - 'a' + 3*(move[1]-'1'))))
		}
		b.await(`$(%q).ariaLabel.startsWith(%q) && $(".message").textContent.toLowerCase().startsWith(%q)`, control(move), move+", "+card, card+" to "+move)
	}
	b.await(`document.activeElement.closest("dialog") && document.activeElement.textContent.includes("You won")`)
	b.keys(kb.Escape)
	b.await(`document.activeElement.closest(".table")`)
}

func (b *tab) fitsWithoutScrolling(selector string) {
	b.t.Helper()
	outside := b.get(fmt.Sprintf(`$$(%q).filter((node) => {
		const box = node.getBoundingClientRect();
		return box.left < 0 || box.right > innerWidth + 0.5 || box.bottom + scrollY > innerHeight + 0.5;
	}).map((node) => node.outerHTML.slice(0, 90)).join("\n")`, selector))
	if outside != "" {
		b.t.Errorf("%s at %s does not fit:\n%s", b.get("location.href"), b.get(`innerWidth + "x" + innerHeight`), outside)
	}
}

func TestSmallScreens(t *testing.T) {
	t.Parallel()
	const essentials = ".face-up, [data-move], .toolbar > *, .message"
	for _, size := range [][2]int64{{320, 568}, {568, 320}} {
		b := newTab(t)
		b.resize(size[0], size[1])
		for _, path := range []string{"?preset=easy", "tutorial/", "?preset=packed", "seed/?seed=1&variant=5-migrate-jokers&open=1"} {
			b.open(path)
			b.await(`$(".table .line b")`)
			b.fitsWithoutScrolling(essentials)
		}
		b.open("?preset=easy")
		b.play("a1")
		b.press("Count")
		b.askForMove()
		b.see(".message", "Chance")
		b.fitsWithoutScrolling(essentials)
	}
}

func TestNoGuideScrollsSideways(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.resize(320, 568)
	b.open("articles/")
	for path := range strings.FieldsSeq(b.get(`$$('main a[href*="articles/"]').map(({pathname}) => pathname.slice("/repo/".length)).join(" ")`)) {
		b.open(path)
		if width := b.get("document.documentElement.scrollWidth"); width != "320" {
			t.Errorf("%s is %s pixels wide", path, width)
		}
	}
}

func TestADoubleTapPlacesOneCardAndDoesNotZoom(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=1")
	b.play("a1 b1")
	b.awaitCard("b1", "2H")
	b.run(`$('[data-move="c1"]').click(); $('[data-move="c1"]').click()`)
	b.awaitCard("c1", "9D")
	b.tap(control("b2"))
	b.tap(control("b2"))
	b.awaitCard("b2", "TD")
	b.await(`$$(".square .card").length === 4 && visualViewport.scale === 1`)
	b.await(`getComputedStyle($(".square")).touchAction === "manipulation" && !/user-scalable|maximum-scale/.test($("meta[name=viewport]").content)`)
}

func TestReducedMotion(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.setMotion("no-preference")
	b.onEveryPage(`window.animated = 0; { const animate = Element.prototype.animate; Element.prototype.animate = function (...args) { animated++; return animate.apply(this, args); }; }`)
	b.open("seed/?seed=1")
	b.play("a1")
	b.await("animated > 0")
	b.prefer("light")
	b.reload()
	b.play("b1")
	b.awaitCard("b1", "2H")
	b.await("animated === 0")
}
