//go:build unix

package enginetest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"threebythree/generator/site"
)

// buildHugoSite builds a blog that has the puzzles as a section, and returns its public folder.
func buildHugoSite(dir string) (string, error) {
	puzzles := filepath.Join(dir, "_puzzles")
	if err := errors.Join(
		os.CopyFS(dir, os.DirFS("testdata/hugo")),
		os.CopyFS(filepath.Join(puzzles, "content", "calendar"), os.DirFS("../browsertest/testdata/calendar")),
	); err != nil {
		return "", err
	}
	options := site.Options{Dir: puzzles, Out: filepath.Join(dir, "static", "puzzles"), Today: today}
	if _, err := site.Build(context.Background(), options); err != nil {
		return "", err
	}
	if output, err := exec.Command("hugo", "--source", dir).CombinedOutput(); err != nil {
		return "", fmt.Errorf("hugo: %w\n%s", err, output)
	}
	return filepath.Join(dir, "public"), nil
}

// belongToAHugoSite serves the blog's page from one origin and its puzzles from another.
func belongToAHugoSite(b *tab) {
	if _, err := exec.LookPath("hugo"); err != nil && os.Getenv("CI") == "" {
		fmt.Printf("SKIPPED %s: install hugo.\n", b.t.Name())
		b.t.Skip()
	}
	public, err := b.host.inHugo()
	check(b.t, err)
	page, err := os.ReadFile(filepath.Join(public, "index.html"))
	check(b.t, err)
	b.host.builtSite = &builtSite{dir: filepath.Join(public, "puzzles")}
	b.host.withoutWorker.Store(true)
	blog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, strings.ReplaceAll(string(page), "https://example.com/puzzles/", b.host.url))
	}))
	defer blog.Close()

	const light, dark = "rgb(247, 242, 232)", "rgb(16, 23, 22)"
	check(b.t, b.browser.open(blog.URL))
	b.await(`stateOf("side").link === location.origin + "/play/" && stateOf("side").fits`)
	b.await(`stateOf("post").ready && stateOf("post").fits && stateOf("post").paper === %q`, light)
	b.get(`document.body.className = "night"`)
	b.await(`stateOf("post").paper === %q && stateOf("side").paper === %[1]q`, dark)

	// Another frame of the page speaks to both sides, and neither listens.
	b.get(`frameIn("advert").contentWindow.eval(` + "`" + `
		parent.postMessage({source: "threebythree", type: "win", name: "forged"}, "*");
		parent.document.querySelector("#post iframe").contentWindow.postMessage({source: "threebythree", theme: "light"}, "*");
	` + "`)")
	b.get(`frameIn("post").contentWindow.postMessage({move: "a1"}, "*")`)
	b.await(`stateOf("post").cards === 1 && heard.join() === "classic-start" && stateOf("post").paper === %q`, dark)

	b.open(solutionPage)
	b.await(`$("#mark").naturalWidth === 40 && $("#earlier").href === %q`, b.host.url+"archive/")
	b.click("#menu-button")
	b.click("#theme")
	b.await(`getComputedStyle(document.body).backgroundColor === %q`, dark)
}
