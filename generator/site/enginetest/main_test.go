//go:build unix

// Package enginetest plays the site's main jobs in Chromium, WebKit and Firefox.
//
// Every scenario is written once, over a driver. It finds things by their data attributes, or
// by a key of the catalogue, and has a host of its own, whose port gives it empty storage.
package enginetest

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"

	"threebythree/generator/site"
)

const (
	firstDay = "2027-03-08"
	today    = "2027-03-10"
	tomorrow = "2027-03-11"

	timeout = 3 * time.Minute // long enough for a busy machine; only a failing test waits it out
)

// A driver works one tab of a browser.
type driver interface {
	open(url string) error
	evaluate(promise string) (string, error) // the JavaScript must give a promise of a string
	click(x, y int) error
}

// A launch says how to start a browser.
type launch struct {
	programs []string // the paths of the engine's programs, in its order
	proxy    string   // the host and port for all that is not for this machine
	older    bool     // with no back/forward cache, and without the newer features that it can turn off
}

var engines = []struct {
	name, install string
	programs      [][]string // for each program, the names that it may have
	start         func(*testing.T, launch) driver
}{
	{"Chromium", "chromium", [][]string{{os.Getenv("CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"}}, startChromium},
	{"WebKit", "webkit2gtk-driver, xvfb and xauth", [][]string{{"xvfb-run"}, {"WebKitWebDriver"}, miniBrowsers()}, startWebKit},
	{"Firefox", "firefox-esr", [][]string{{os.Getenv("FIREFOX"), "firefox-esr", "firefox"}}, startFirefox},
}

type scenarios []struct {
	name string
	play func(*tab)
}

var (
	inCurrent = scenarios{
		{"solve a line puzzle", solveALinePuzzle},
		{"replay a solution", replayASolution},
		{"go back to a cached page", func(b *tab) { goBack(b, true) }},
		{"go offline", goOffline},
		{"outlast an outage", outlastAnOutage},
		{"win a deal across a deploy", winADealAcrossADeploy},
		{"solve a line puzzle across a deploy", solveALinePuzzleAcrossADeploy},
		{"keep old assets for an open tab", keepOldAssets},
		{"play on after a panic", playOnAfterAPanic},
		{"wait for a slow day", waitForASlowDay},
		{"belong to a Hugo site", belongToAHugoSite},
	}
	inOlder = scenarios{
		{"win a deal", winADeal},
		{"replay a solution", replayASolution},
		{"go back to a fresh page", func(b *tab) { goBack(b, false) }},
		{"use the menu and the themes", useTheMenuAndThemes},
	}
)

func TestEngines(t *testing.T) {
	var built *builtSite
	for _, engine := range engines {
		programs, found := find(engine.programs)
		if !found && os.Getenv("CI") != "" {
			t.Errorf("%s is missing, and CI may not skip it: install %s", engine.name, engine.install)
			continue
		} else if !found {
			fmt.Printf("SKIPPED the main jobs in %s: install %s.\n", engine.name, engine.install)
			continue
		}
		if built == nil {
			built = buildSite(t)
		}
		run := func(name string, older bool, all scenarios) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				browser := engine.start(t, launch{programs, deadEnd(t), older})
				for _, scenario := range all {
					t.Run(scenario.name, func(t *testing.T) { scenario.play(newTab(t, browser, newHost(t, built, older))) })
				}
			})
		}
		run(engine.name, false, inCurrent)
		run("older "+engine.name, true, inOlder)
	}
}

func find(programs [][]string) (paths []string, found bool) {
	for _, names := range programs {
		for _, name := range names {
			if path, err := exec.LookPath(name); err == nil {
				paths = append(paths, path)
				break
			}
		}
	}
	return paths, len(paths) == len(programs)
}

// deadEnd returns the address of a proxy that forwards nothing, so that no browser can call home.
func deadEnd(t *testing.T) string {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Logf("refused a request for %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	return proxy.Listener.Addr().String()
}

// spawn starts a program with a home of its own, and ends it and its children with the test.
func spawn(t *testing.T, command *exec.Cmd, env ...string) {
	home := t.TempDir()
	command.Env = append(os.Environ(), "HOME="+home, "TMPDIR="+home, "XDG_CACHE_HOME=", "XDG_CONFIG_HOME=", "XDG_DATA_HOME=", "TZ=UTC")
	command.Env = append(command.Env, env...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(t, command.Start())
	t.Cleanup(func() {
		group := -command.Process.Pid
		syscall.Kill(group, syscall.SIGTERM) // so that Xvfb removes its lock
		time.Sleep(300 * time.Millisecond)
		syscall.Kill(group, syscall.SIGKILL)
		command.Wait()
	})
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually repeats a try until it succeeds or time runs out, and returns its last error.
// It tries less and less often, so as not to take the processor from the browser that it waits for.
func eventually(try func() error) (err error) {
	deadline := time.Now().Add(timeout)
	for pause := 20 * time.Millisecond; time.Now().Before(deadline); pause = min(pause*3/2, 300*time.Millisecond) {
		if err = try(); err == nil {
			break
		}
		time.Sleep(pause)
	}
	return err
}

type builtSite struct {
	dir     string
	puzzles []site.Puzzle
	inHugo  func() (string, error) // builds a Hugo site around another like it, once, and returns its public folder
}

// buildSite uses a stored calendar, since picking one is slow.
func buildSite(t *testing.T) *builtSite {
	dir := t.TempDir()
	content := filepath.Join(dir, "content")
	check(t, errors.Join(
		os.CopyFS(filepath.Join(content, "calendar"), os.DirFS("../browsertest/testdata/calendar")),
		os.WriteFile(filepath.Join(content, "site.yaml"), []byte("title: 3x3\nsalt: browser tests\nstart: "+firstDay+"\ncolors:\n  light_paper: \"#fff0f0\"\n"), 0o666),
	))
	summary, err := site.Build(context.Background(), site.Options{Dir: dir, Today: today})
	check(t, err)
	puzzles, err := site.Calendar(dir, "", "")
	check(t, err)
	blog := t.TempDir()
	return &builtSite{summary.Out, puzzles, sync.OnceValues(func() (string, error) { return buildHugoSite(blog) })}
}

// puzzle returns a day's deal of a preset or, with "", its line puzzle.
func (s *builtSite) puzzle(date, preset string) site.Puzzle {
	for _, puzzle := range s.puzzles {
		if puzzle.Date == date && (puzzle.Game == "lines") == (preset == "") && (preset == "" || puzzle.Series == preset) {
			return puzzle
		}
	}
	panic("the test site has no such puzzle on " + date)
}
