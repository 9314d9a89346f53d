package browsertest

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"threebythree/generator/site"
)

// preview serves a copy of some content, opens an article of it, and returns a function that saves that article.
func preview(t testing.TB, content, today string) (*tab, func(text string)) {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "content"), os.DirFS(content)); err != nil {
		t.Fatal(err)
	}
	save := func(text string) {
		if err := os.WriteFile(filepath.Join(dir, "content", "articles", "mine.md"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	save("First words.")
	listener := listen(t)
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() {
		ended <- site.Serve(ctx, site.Options{Dir: dir, Today: today}, listener, func(site.Summary, error) {})
	}()
	t.Cleanup(func() { stop(); <-ended })
	b := newTab(t)
	b.do(chromedp.Navigate("http://" + listener.Addr().String() + "/articles/mine/"))
	b.see("article", "First words.")
	return b, save
}

func TestThePreviewReloadsAndShowsErrors(t *testing.T) {
	t.Parallel()
	b, save := preview(t, filepath.Join(publicDir, "..", "content"), buildDay)
	save("[<b>](nowhere.md)")
	b.see("#build-error", "mine.md:1: dead link")
	b.see("article", "First words.")

	save("```exercise\ngrid: . . . / . . . / 4C 9D .\ncard: 2H\nanswer: c1\nwhy: Fifteen.\n```\n\n```replay\nseed: 1\nmoves: a1 b1\n```")
	b.press("Try it")
	b.play("b2")
	b.see(".message", "There is a better move")
	b.press("Try again")
	b.play("c1")
	b.see(".message", "Right. Two of hearts to c1: completes row 1 with a sum of 15. Fifteen.")
	b.press("Step through it")
	b.click("[data-step=forward]")
	b.see(".message", "1/2. Five of spades to a1")
	b.await(`!$("#build-error")`)
}

func TestTheDailyDealPlaysInsideAnotherPage(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/repo/blog" {
			return false
		}
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,"><iframe src="embed/?preset=hard" width="360" height="640"></iframe>`)
		return true
	})
	b.open("blog")
	b.await(`frames[0].$('[data-move="b2"]')`)
	b.run(`frames[0].$('[data-move="b2"]').click()`)
	b.await(`frames[0].$('[data-move="b2"] .card') && frames[0].$("[aria-pressed=true]").textContent.startsWith("Hard")`)
}

// BenchmarkSaveToRefresh times the project's own site from a save to the new words on the page.
func BenchmarkSaveToRefresh(bench *testing.B) {
	b, save := preview(bench, "../../../content", "2026-12-25")
	for edit := 0; bench.Loop(); edit++ {
		save(fmt.Sprint("Edit ", edit, "."))
		b.see("article", fmt.Sprint("Edit ", edit, "."))
		bench.StopTimer()
		time.Sleep(200 * time.Millisecond) // for the new page to start listening
		bench.StartTimer()
	}
}
