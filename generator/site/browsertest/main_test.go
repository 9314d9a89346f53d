// Package browsertest drives a built site in headless Chromium.
//
// The site is built once, for a fixed date, and served under /repo/ so that a
// link which assumes the root fails. Each tab gets its own storage and a fake clock,
// so the tests run side by side in one browser.
package browsertest

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"threebythree/generator/site"
)

const (
	firstDay = "2027-03-08"
	buildDay = "2027-03-10"
	lastDay  = "2027-06-09"
)

var (
	browser   context.Context
	publicDir string
	puzzles   []site.Puzzle
)

func TestMain(m *testing.M) {
	chromium := findChromium()
	switch {
	case chromium != "":
		code, err := runInBrowser(m, chromium)
		if err != nil {
			log.Fatal(err)
		}
		os.Exit(code)
	case os.Getenv("CI") != "":
		log.Fatal("Chromium is missing, and CI may not skip the browser tests.")
	}
	fmt.Println("SKIPPED the browser tests: install Chromium, or set CHROMIUM to its path.")
}

// findChromium prefers the headless shell, which opens a tab several times faster.
func findChromium() string {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// thrifty spares Chromium work that no test can see: processes and the hand-overs between them,
// and the optimising of scripts on pages that last a second. The compositor's thread must stay,
// since without it a page gets no frames and no touches.
var thrifty = []chromedp.ExecAllocatorOption{
	chromedp.Flag("disable-features", "RenderDocument,SpareRendererForSitePerProcess,PaintHolding,OriginKeyedProcessesByDefault"),
	chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
	chromedp.Flag("in-process-gpu", true),
	chromedp.Flag("disable-site-isolation-trials", true),
	chromedp.Flag("js-flags", "--no-maglev --single-threaded-gc --min-semi-space-size=16"),
	chromedp.Flag("renderer-process-limit", "1"), // for each profile
}

func runInBrowser(m *testing.M, chromium string) (int, error) {
	dir, err := os.MkdirTemp("", "browsertest")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)
	if err := buildSite(dir); err != nil {
		return 0, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), // with the next rule, Chromium cannot call home
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" { // a benchmark times the browser that players have
		options = append(options, thrifty...)
	}
	if os.Geteuid() == 0 { // Chromium refuses to start its sandbox as root
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	browser, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(browser); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

// buildSite builds the project's own articles with a stored calendar, since picking one is slow.
func buildSite(dir string) error {
	content := filepath.Join(dir, "content")
	err := errors.Join(
		os.CopyFS(filepath.Join(content, "articles"), os.DirFS("../../../content/articles")),
		os.CopyFS(filepath.Join(content, "calendar"), os.DirFS("testdata/calendar")),
		os.WriteFile(filepath.Join(content, "site.yaml"), []byte("title: 3x3\nsalt: browser tests\nstart: "+firstDay+"\n"), 0o666),
	)
	if err != nil {
		return err
	}
	summary, err := site.Build(context.Background(), site.Options{Dir: dir, Today: buildDay, BaseURL: "https://example.com/repo"})
	if err != nil {
		return err
	}
	publicDir = summary.Out
	puzzles, err = site.Calendar(dir, "", "")
	return err
}

// deal returns a day's stored deal.
func deal(date, preset string) site.Puzzle {
	for _, puzzle := range puzzles {
		if puzzle.Date == date && puzzle.Series == preset {
			return puzzle
		}
	}
	panic("the test site has no " + preset + " deal on " + date)
}
