package browsertest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestTheDocumentedEmbedFitsANarrowPage(t *testing.T) {
	t.Parallel()
	snippet := strings.Replace(fromManual(t, `(?s)<iframe.*?</iframe>`)[0][0], "https://example.com/puzzles/", "/repo/", 1)
	b := newTab(t)
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/repo/blog" {
			return false
		}
		fmt.Fprint(w, `<!DOCTYPE html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`, snippet)
		return true
	})
	b.resize(320, 700)
	b.open("blog")
	b.await(`frames[0].document.querySelector("[data-move]")`)
	b.await(`document.documentElement.scrollWidth <= 320 && frames[0].document.documentElement.scrollWidth <= frames[0].innerWidth`)
}
