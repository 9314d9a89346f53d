package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
)

const guidesOfRelease1 = "../releasetest/testdata/release1/site/content/articles/"

func TestEachLinkToADealInAGuideOpensWhatItsWordsSay(t *testing.T) {
	t.Parallel()
	own, _ := filepath.Glob("../../../content/articles/*.md")
	copied, _ := filepath.Glob(guidesOfRelease1 + "*.md")
	b, tried := newTab(t), map[string]bool{}
	for _, file := range append(own, copied...) {
		text, _ := os.ReadFile(file)
		for _, link := range regexp.MustCompile(`\[([^\]]+)\]\(/((?:free|seed)/[^)]*)\)`).FindAllStringSubmatch(string(text), -1) {
			if tried[link[0]] {
				continue
			}
			tried[link[0]] = true
			label, path := strings.ToLower(link[1]), link[2]
			b.open(path)
			var seed uint64
			_, notSeed := fmt.Sscanf(strings.Replace(label, "deal number", "seed", 1), "seed %d", &seed)
			_, notPreset := patience.ParseVariant(label)
			switch {
			case notPreset == nil:
				b.see(".heading", ", "+label)
			case notSeed == nil && strings.Contains(path, "show=variants"):
				b.see("#verdicts", fmt.Sprint("Deal number ", seed, " "))
			case notSeed == nil:
				b.see(".heading", fmt.Sprint("Deal ", seed, ", classic"))
				b.await(`$(".face-up .card")?.dataset.card === %q`, deck.Deal(seed, false)[0])
			case !strings.Contains(path, "?"):
				b.await(`$("#variant").options.length === 32`)
			default:
				t.Errorf("%s: say here what %s should open", file, link[0])
			}
		}
	}
	if len(tried) < 8 {
		t.Errorf("found only %d links", len(tried))
	}
}

func TestRulesInLinksAreUnderstoodOrNamed(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("free/?variant=fiendish")
	b.see("#free-status", "fiendish")
	b.open("seed/?seed=1&variant=fiendish")
	b.see("#deal-error", "fiendish")
	b.open("seed/?preset=Hard")
	b.await(`$("#variant").value === "10"`)
	b.open("?preset=fiendish")
	b.see("#game .notice", "fiendish")
	b.open("?preset=Hard")
	b.see(".small-print", "Hard, ")
	b.open("seed/?seed=1&variant=10-diag-migrate-jokers-full")
	b.see(".heading", "Deal 1, multiples of 10, diagonals, sliding, jokers, clear when full")
	b.await(`!document.body.innerText.includes("-jokers")`)
}

func TestThePacksOfASeedAreJudgedApart(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=6155&show=variants")
	b.see("#verdicts section:first-of-type", "Without jokers")
	b.see("#verdicts section:first-of-type", "in 0 of 16")
	b.see("#verdicts section:last-of-type", "in 16 of 16")
}

func TestAShortDeckIsRefusedAsADeck(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/")
	b.click("#deal-text")
	b.keys("5S 2H 9D" + kb.Enter)
	b.see("#deal-error", "The deck has 3 cards")
}

func TestAnExerciseGoesOnFromTheMoveMade(t *testing.T) {
	t.Parallel()
	b, save := preview(t, filepath.Join(publicDir, "..", "content"), buildDay)
	text, _ := os.ReadFile(guidesOfRelease1 + "outs.md")
	save(string(text))
	b.press("Try it")
	b.play("a3")
	b.see(".message", "Right, as finishing a line comes first")
	b.play("xa")
	b.awaitCard("a1", "")
	b.play("b2")
	b.see(".message", "no more cards")
	b.press("Try again")
	b.play("b2")
	b.see(".message", "Right. King of hearts to b2")
}

func TestAnEndgameExerciseCanBePlayedOut(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("articles/counting-cards/")
	b.press("Try it")
	b.play("a2 b2 b3 xb a3 xa")
	b.see(".message", "You won")
}

func TestKeysGoByTheirPlaceAndTheGridIsOneTabAway(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=1")
	b.await(`$(".table:not([aria-busy])") && $(".keys").textContent.includes("undo")`)
	b.keys(kb.Tab + kb.Enter)
	b.await(`document.activeElement === $(".board")`)
	b.keys(kb.ArrowDown)
	b.await(`document.activeElement.dataset.move === "b2"`)
	press := func(key, code string) {
		b.run(fmt.Sprintf(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: %q, code: %q, bubbles: true}))`, key, code))
	}
	press("&", "Digit1") // AZERTY
	press("é", "Digit2")
	b.awaitCard("b1", "2H")
	b.keys("783")
	b.awaitCard("c1", "8S")
	b.keys(kb.ArrowDown)
	b.await(`$(".square.ready:focus-visible") && getComputedStyle(document.activeElement, "::after").borderTopWidth === "3px"`)
	press("с", "KeyC") // Russian
	b.awaitCard("c1", "")
	b.see(".message", "Line cleared, 16 to go")
	press("г", "KeyU")
	b.awaitCard("c1", "8S")
	press("р", "KeyH")
	b.see(".toolbar", "Show me")
	press("р", "KeyH")
	b.see(".message", "Chance")
}

func TestTheTableSaysWhatJustHappened(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("seed/?seed=1&variant=easy")
	b.see(".message", "Win by clearing every card")
	b.play("up")
	b.see(".message", "nothing to slide")
	b.play("a1 b1 c1")
	b.see(".message", "Row 1 makes 16, which is not a multiple of 5")
}

func TestTheTutorialLeadsBackToASharedDeal(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	for _, path := range []string{"day/" + firstDay + "/?preset=hard", "seed/?seed=7&variant=tens"} {
		b.open(path)
		b.await(`$(".table:not([aria-busy])")`)
		b.press("Learn in a minute")
		b.see(".heading", "Step 1 ")
		b.play("a1 b1 c1 x1 a1 b1 a2 c1 x1 down b2 c3 xu")
		b.press("Play the deal you came for")
		b.await(`location.href.endsWith(%q)`, path)
	}
}
