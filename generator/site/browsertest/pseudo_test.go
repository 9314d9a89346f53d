package browsertest

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"threebythree/generator/site"
	"threebythree/templates/words/wordstest"
)

// The pseudo-language is English in full-width letters. So any ordinary letter on a
// page has bypassed the catalogue, and a tab can still find a button by its English.
func pseudo(text string) string {
	const toFullWidth = 'ａ' - 'a'
	return regexp.MustCompile(`\{[^{}]*\}|[A-Za-z]`).ReplaceAllStringFunc(text, func(part string) string {
		if len(part) > 1 {
			return part
		}
		return string(rune(part[0]) + toFullWidth)
	})
}

// everyBlock is an article with no words of its own.
var everyBlock = "# 1\n\n{{classic/coach}}\n\n" + strings.ReplaceAll(`
~position
seed: 1
moves: a1 b1
mark: c1
~
~exercise
grid: . . . / . . . / 4C 9D .
card: 2H
answer: c1
~
~replay
seed: 1
moves: coach
~
~chart
bars: [{label: "1", figure: classic/coach}]
~
~position
game: renju
from: f8 a1 g8 a3 h9 a5 h10 a7
foul: h8
~
~exercise
game: 3x3-k3
from: b2 b1 a1 c3
win_in: 2
~
~replay
game: qubic
moves: a1.1 b2.2
~
`, "~", "```")

// moreScenes adds the wrong turns, and the blocks.
var moreScenes = []scene{
	{"articles/blocks/", func(b *tab) {
		b.press("Try it")
		b.play("b2")
		b.press("Try it")
		b.mark("c2")
		b.press("Step through it")
		b.await(`$(".stepper")`)
		b.press("Step through it")
		b.await(`$$(".stepper").length === 2`)
		b.run(`$$("[data-step=forward]").forEach((button) => button.click())`)
	}},
	{"seed/?seed=1&variant=easy", func(b *tab) {
		b.play("b2 b2 x1 up up")
		b.askForMove()
		b.await(`$(".pointed")`)
	}},
	{"seed/?seed=-1", waitFor("#deal-error:not(:empty)")},
	{"seed/?seed=1&variant=7", waitFor("#deal-error:not(:empty)")},
	{"seed/?deck=AS+AS+" + strings.Repeat("2H+", 20), waitFor("#deal-error:not(:empty)")},
	{"seed/?seed=1&moves=a1+a1", waitFor("#deal-error:not(:empty)")},
	{"seed/?seed=132&variant=hard&show=solution", func(b *tab) { b.see(".notice", "No win") }},
	{"day/" + firstDay + "/lines/", func(b *tab) { b.await(`$(".player[data-result]")`); b.press("Result") }},
	{"lines/?game=4x4-k3-swap&seed=1&win_in=2", func(b *tab) { b.askForMove(); b.await(`$(".pointed")`) }},
	{"lines/?game=3x3-k9&seed=1", waitFor("#game .notice")},
	{match("3x3-k3", "friend", "a1 a1"), waitFor("#game .notice")},
	{match("3x3-k3", "friend", "a1 b1 a2 b2 a3"), waitFor("[data-mark]")},
	{match("endless-k5", "1", "0:0"), func(b *tab) { b.await(`$$("[data-mark]").length === 2`) }},
	{"stats/", func(b *tab) { b.importFile("{"); b.await(`$("#transfer-status").textContent`) }},
}

// watchForEnglish keeps all that a page has ever shown or spoken in ordinary letters,
// but for notation, addresses and what a user typed. An unfilled placeholder counts too.
const watchForEnglish = `{
	const notation = /https?:\S+|agdresearch\.com\/3x3|"[^"]*"|“[^”]*”|\b[A2-9TJQK][CDHS]\b|\b[a-z]\d+(=[xo])?\b|\b[a-z]\b/gi;
	window.english = new Set();
	const check = (text) => /[a-z]/i.test(text?.replace(notation, "") ?? "") && english.add(text.trim().slice(0, 100));
	const scan = (node) => {
		if (node.nodeType === Node.TEXT_NODE) return node.parentElement?.closest("script, code") || check(node.data);
		for (const name of ["aria-label", "aria-valuetext", "aria-description", "aria-roledescription", "title", "alt", "label", "placeholder"]) check(node.getAttribute?.(name));
		if (node.matches?.("meta[name=description]")) check(node.content);
		if (node.matches?.(".share textarea")) check(node.value);
		node.childNodes.forEach(scan);
	};
	new MutationObserver((changes) => changes.forEach(({type, target, addedNodes}) => type === "childList" ? addedNodes.forEach(scan) : scan(target)))
		.observe(document, {subtree: true, childList: true, characterData: true, attributes: true});
}`

func buildInPseudoLanguage(t *testing.T) (public string) {
	messages := map[string]map[string]string{}
	for key, message := range wordstest.English().Messages() {
		messages[key] = map[string]string{}
		for form, text := range message {
			messages[key][form] = pseudo(text)
		}
	}
	catalogue, err := json.MarshalIndent(messages, "", " ") // JSON is YAML too
	content := filepath.Join(t.TempDir(), "content")
	err = errors.Join(err, os.CopyFS(filepath.Join(content, "calendar"), os.DirFS("testdata/calendar")), os.Mkdir(filepath.Join(content, "articles"), 0o777))
	for name, text := range map[string]string{
		"site.yaml": "title: 3×3\nsalt: browser tests\nstart: " + firstDay, "words.yaml": string(catalogue), "articles/blocks.md": everyBlock,
		"articles/divisor-ten.md": "# 2\n", // a guide on the path, which has a theme
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(content, name), []byte(text), 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	summary, err := site.Build(t.Context(), site.Options{Dir: filepath.Dir(content), Today: buildDay, BaseURL: "https://example.com/repo"})
	if err != nil {
		t.Fatal(err)
	}
	return summary.Out
}

func TestNoEnglishIsLeftInAPseudoLanguage(t *testing.T) {
	t.Parallel()
	public := buildInPseudoLanguage(t)
	for name, pattern := range map[string]string{"feed.xml": `<(?:title|subtitle|summary)>[^<]*[A-Za-z]{2}[^<]*`, "manifest.webmanifest": `"description":"[^"]*[A-Za-z]{2}`} {
		if text, err := os.ReadFile(filepath.Join(public, name)); err != nil || regexp.MustCompile(pattern).Match(text) {
			t.Errorf("%s has English: %s (%v)", name, regexp.MustCompile(pattern).Find(text), err)
		}
	}
	b := newTabOn(t, hostOf(t, public))
	b.onEveryPage(watchForEnglish)
	b.onEveryPage(`window.plain = (text) => text.replace(/[Ａ-Ｚａ-ｚ]/g, (letter) => letter.normalize("NFKC"))`)
	for _, scene := range append(scenes, moreScenes...) {
		if _, err := os.Stat(filepath.Join(public, scene.path)); err != nil && strings.HasPrefix(scene.path, "articles/") {
			continue // a guide is its author's English
		}
		b.open(scene.path)
		scene.stage(b)
		if english := b.get(`[...english].slice(0, 8).join("\n")`); english != "" {
			t.Errorf("%s has English:\n%s", scene.path, english)
		}
	}
	b.run(`document.body.append("Left over")`)
	if b.get(`english.has("Left over")`) != "true" {
		t.Error("the watch does not see English")
	}
}
