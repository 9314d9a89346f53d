package browsertest

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"threebythree/generator/site"
)

// openPersianSite shows a site whose language runs right to left, and has digits of its own.
func openPersianSite(t *testing.T) *tab {
	content := filepath.Join(t.TempDir(), "content")
	err := errors.Join(
		os.CopyFS(filepath.Join(content, "calendar"), os.DirFS("testdata/calendar")),
		os.Mkdir(filepath.Join(content, "articles"), 0o777),
	)
	for name, text := range map[string]string{
		"site.yaml":        "language: fa\nsalt: browser tests\nstart: " + firstDay,
		"words.yaml":       "date.month.3: usual\ndate.month-alone.3: alone\n",
		"articles/code.md": "بنویسید `--ahead 7` اینجا\n\n```\n--ahead 7\n```\n",
		"articles/wide.md": strings.Repeat("|Unbreakable", 12) + "|\n" + strings.Repeat("|-", 12) + "|\n",
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(content, name), []byte(text), 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	summary, err := site.Build(t.Context(), site.Options{Dir: filepath.Dir(content), Today: buildDay})
	if err != nil {
		t.Fatal(err)
	}
	return newTabOn(t, hostOf(t, summary.Out))
}

func TestTextInARightToLeftLanguage(t *testing.T) {
	t.Parallel()
	b := openPersianSite(t)
	want := func(what, expression string) {
		t.Helper()
		if b.get(expression) != "true" {
			t.Errorf("it is not so that %s", what)
		}
	}

	b.open("day/" + firstDay + "/")
	b.play("b2")
	b.see("main", "50")
	want("all digits are 0 to 9", `!/[۰-۹]/.test(document.body.textContent)`)
	want("a date has the month's usual name", `document.body.textContent.includes("8 usual 2027")`)

	b.open("archive/")
	b.await(`$(".month [aria-current]")`) // the script has drawn the month again
	b.see(".month caption", "alone 2027")

	b.open("articles/code/")
	want("code starts on the left", `$$("article code").every((code) => {
		const leftOf = (i) => {
			const range = new Range();
			range.setStart(code.firstChild, i);
			range.setEnd(code.firstChild, i + 1);
			return range.getBoundingClientRect().left;
		};
		return leftOf(0) < leftOf(2) && leftOf(2) < leftOf(8);
	})`)

	const a4WithinMargins = 718
	b.resize(a4WithinMargins, 1000)
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.open("articles/wide/")
	want("a wide table fits on paper", `$("article table").scrollWidth <= $("article").clientWidth`)
}
