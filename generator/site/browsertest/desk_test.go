package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"threebythree/generator/site"
)

const deskConfig = `salt: desk
start: 2031-01-06
publish_ahead: 1
solutions_after: 1
series: [{name: lines, lines: [{game: 5x5-k4, win_in: 2}]}]
pins: [{date: 2031-01-06, series: lines, moves: d2 e1 c3 d3 a2 e2 d4 a5}]
`

func TestAnEditorPreviewsAnEmbargoedSiteAndUsesTheDesk(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "content"), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "content", "site.yaml"), []byte(deskConfig), 0o666); err != nil {
		t.Fatal(err)
	}
	listener := listen(t)
	ctx, stop := context.WithCancel(context.Background())
	ended, root := make(chan error), "http://"+listener.Addr().String()
	go func() {
		ended <- site.Serve(ctx, site.Options{Dir: dir, Today: "2031-01-06"}, listener, func(site.Summary, error) {})
	}()
	t.Cleanup(func() { stop(); <-ended })

	b := newTab(t)
	b.do(chromedp.Navigate(root + "/.desk/"))
	b.see("main", "10 January 2031")
	b.run(`const note = document.querySelector("textarea"); note.value = "See the [archive](/archive/)."; note.form.requestSubmit()`)
	b.see("#outcome", "Saved")

	// A row whose note is being typed still shows a new board, and keeps both texts if the file changes.
	const row = `document.getElementById("2031-01-09")`
	b.run(`window.confirm = () => true; ` + row + `.querySelector("textarea").value = "Mine."`)
	file := filepath.Join(dir, "content", "days", "2031-01-09.md")
	if err := os.WriteFile(file, []byte("Theirs.\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	board := b.get(row + `.querySelector("img").src`)
	b.run(row + `.querySelector("li form").requestSubmit()`)
	b.await(row+`.querySelector("img").src !== %q`, board)
	b.run(row + `.querySelector("textarea").form.requestSubmit()`)
	b.see("#outcome", "Not saved")
	b.await(row+`.querySelector("textarea").value === %q`, "Theirs.\n\nMine.")
	b.run(row + `.querySelector("textarea").form.requestSubmit()`)
	b.see("#outcome", "Saved")

	b.run(`const box = ` + row + `.querySelector("input[name=text]");
		box.value = "black: d2, c3, a2, d4, white: e1, d3, e2, a5"; box.form.requestSubmit()`)
	b.see("#outcome", "2031-01-06") // which has that puzzle already

	// A link to today's puzzle stays on the day that is being played.
	b.do(chromedp.Navigate(root + "/.desk/site/day/2031-01-10/lines/"))
	b.see(".small-print", "2031")
	b.do(chromedp.Navigate(root + "/.desk/site/lines/"))
	b.await(`$("time")?.dateTime === "2031-01-10"`)

	// The day is played to its win with no stored solution.
	b.do(chromedp.Navigate(root + "/"))
	b.see(".day-note", "See the archive.")
	b.await(`document.querySelector(".day-note a").href === %q`, root+"/archive/")
	b.see(".small-print", "Solution (opens")
	b.askForMove()
	b.await(`$(".pointed").dataset.cell === "b2"`)
	b.mark("b2")
	b.await(`$$("[data-mark=o]").length === 5`)
	b.mark(b.get(`$('[data-cell="c2"]').dataset.mark ? "a1" : "c2"`))
	b.see("dialog h2", "You won")
}
