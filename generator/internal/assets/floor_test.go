package assets

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"threebythree/generator/internal/kinds"
)

// tooNew lists, by type of file, what Safari 16.4 lacks and the bundler cannot supply.
// What it may ignore without harm, such as text-wrap, is allowed.
var tooNew = map[string]*regexp.Regexp{
	".css": anyOf(`light-dark\(`, `:popover-open`, `:open\b`, `:user-(in)?valid`, `::details-content`, `@scope`,
		`@starting-style`,
		`\b(rgb|hsl|oklch|oklab)\(from`, `anchor-name`, `position-area`, `field-sizing`, `content-visibility`,
		`@container style`, `&`),
	".js": anyOf(`checkVisibility`, `(show|hide|toggle)Popover`, `popovertarget`, `\bclosed[bB]y`, `withResolvers`,
		`Promise\.try`,
		`(Object|Map)\.groupBy`, `URL\.(canParse|parse)`, `AbortSignal\.any`, `requestIdleCallback`,
		`startViewTransition`,
		`\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom)\(`,
		`Iterator\.from`,
		`\.(keys|values|entries)\(\)\.(map|filter|find|some|every|reduce|take|drop|flatMap|forEach|toArray)\(`,
		`\.(to|from)(Base64|Hex)\(`, `\.bytes\(\)`, `RegExp\.escape`, `\bTemporal\.`, `CloseWatcher`,
		`\.requestClose\(`, `[sS]earchParams\.size`),
	".templ": anyOf(`\bpopover`, `\bclosedby`, `\bcommandfor`, `<search\b`),
}

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

func TestNothingIsNewerThanTheOldestSafari(t *testing.T) {
	set, err := Load(kinds.All)
	if err != nil {
		t.Fatal(err)
	}
	built := map[string][]byte{}
	for _, file := range set.Files {
		var b bytes.Buffer
		if err := file.Render(&b); err != nil {
			t.Fatal(err)
		}
		built[file.Path] = b.Bytes()
	}
	if built["sw.js"], err = Script("js/service/sw.js", nil); err != nil {
		t.Fatal(err)
	}
	sources := os.DirFS("../../../templates")
	pages, _ := fs.Glob(sources, "*.templ")
	games, _ := fs.Glob(sources, "*/*.templ")
	for _, name := range append(pages, games...) {
		built[name], _ = fs.ReadFile(sources, name)
	}
	if len(built["frame.templ"]) == 0 {
		t.Error("the templates were not read")
	}
	for name, data := range built {
		if pattern := tooNew[path.Ext(name)]; pattern != nil && pattern.Match(data) {
			t.Errorf("%s uses %q, which Safari 16.4 lacks", name, pattern.FindAll(data, -1))
		}
	}
	if !bytes.Contains(built[set.Paths["site.css"]], []byte("-webkit-user-select:none")) {
		t.Error("the site's style sheet lacks Safari's prefix for user-select")
	}
}

func TestAPublishersStyleIsRewrittenForTheOldestSafari(t *testing.T) {
	got, err := Style("site.css", "main { a { user-select: none } }", nil)
	if want := "main a{-webkit-user-select:none;user-select:none}\n"; err != nil || string(got) != want {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}
