package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"threebythree/generator/deck"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/output"
	"threebythree/verify/patience"
	"threebythree/verify/patience/solve"
)

// storedSite returns a built site with so many years of stored days. Picking them
// would take minutes, and costs a build nothing later, so the solver stands in
// for the coach, and the project's own line puzzles are used over and over.
func storedSite(b *testing.B, years int) Options {
	own, err := calendar.Load("../../content/calendar", kinds.All, nil)
	if err != nil {
		b.Fatal(err)
	}
	days := own.Stored()
	o := Options{Dir: b.TempDir(), Today: days[0].Date.String(), BaseURL: "https://example.com/"}
	if err := errors.Join(os.CopyFS(contentDir(o.Dir), os.DirFS("../../content")), os.RemoveAll(calendarDir(o.Dir))); err != nil {
		b.Fatal(err)
	}
	// With no endgames, as none are stored and a preview would search for them.
	if err := create(configFile(o.Dir), "salt: bench\nstart: "+o.Today+"\n"); err != nil {
		b.Fatal(err)
	}
	var solver solve.Solver
	months, seed := map[string]string{}, uint64(0)
	for i := range 365 * years {
		on, z := days[0].Date+date.Date(i), days[i%365].Entry("lines").Puzzle
		for _, preset := range patience.Presets() {
			var win []patience.Move
			for win == nil {
				seed++
				win = solver.Solve(deck.Game(seed, preset.Variant), solve.DefaultBudget).Moves
			}
			months[on.Month()] += fmt.Sprintf("%s patience %s seed=%d wins=1/2 : %s\n", on, preset.Name, seed, patience.FormatMoves(win))
		}
		months[on.Month()] += fmt.Sprintln(on, "lines", z.Record())
	}
	for month, text := range months {
		if err := create(filepath.Join(calendarDir(o.Dir), month+".txt"), "threebythree calendar 1\n"+text); err != nil {
			b.Fatal(err)
		}
	}
	ledger, err := os.ReadFile("../../content/calendar/ledger")
	ledger = regexp.MustCompile(`(?m)^built .*\n`).ReplaceAll(ledger, nil) // its deals are not these
	if err := errors.Join(err, create(filepath.Join(calendarDir(o.Dir), "ledger"), string(ledger))); err != nil {
		b.Fatal(err)
	}
	o.Today = (days[0].Date + date.Date(365*years-1)).String()
	if _, err := Build(b.Context(), o); err != nil {
		b.Fatal(err)
	}
	return o
}

// pageSizes returns the size of every page under dir.
func pageSizes(dir string) (sizes []int) {
	filepath.WalkDir(dir, func(path string, entry fs.DirEntry, _ error) error {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(path, ".html") {
			sizes = append(sizes, int(info.Size()))
		}
		return nil
	})
	return sizes
}

// timePages runs a command into an empty folder, again and again, and reports its pages a second.
func timePages(b *testing.B, command func(out string) *exec.Cmd) {
	var spent time.Duration
	pages := 0
	for b.Loop() {
		out, started := b.TempDir(), time.Now()
		if log, err := command(out).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, log)
		}
		spent += time.Since(started)
		pages += len(pageSizes(out))
	}
	b.ReportMetric(float64(pages)/spent.Seconds(), "pages/s")
}

// BenchmarkAgainstHugo gives Hugo the same number of pages, of the same sizes, as
// plain Markdown in a one-line layout.
func BenchmarkAgainstHugo(b *testing.B) {
	o, binary := storedSite(b, 1), filepath.Join(b.TempDir(), "threebythree")
	if log, err := exec.Command("go", "build", "-o", binary, "../../cmd/threebythree").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, log)
	}
	b.Run("threebythree", func(b *testing.B) {
		timePages(b, func(out string) *exec.Cmd {
			return exec.Command(binary, "build", o.Dir, "--today", o.Today, "--ahead", "0", "--base-url", o.BaseURL, "--out", out)
		})
	})
	b.Run("hugo", func(b *testing.B) {
		if _, err := exec.LookPath("hugo"); err != nil {
			b.Skip("hugo is not on PATH")
		}
		const paragraph = "The five of spades goes to the centre, where it keeps twenty-three of the thirty-one unseen cards as outs.\n\n"
		dir := b.TempDir()
		files := map[string]string{
			"hugo.toml":                    "baseURL = 'https://example.com/'\ndisableKinds = ['taxonomy', 'term', 'section', 'home', 'rss']\n",
			"layouts/_default/single.html": "<!doctype html><title>{{ .Title }}</title>{{ .Content }}",
		}
		for i, size := range pageSizes(filepath.Join(o.Dir, "public")) {
			files[fmt.Sprintf("content/%d/%d.md", i/100, i)] = fmt.Sprintf("---\ntitle: Page %d\n---\n", i) + strings.Repeat(paragraph, size/(len(paragraph)+len("<p></p>")-1))
		}
		for name, text := range files {
			if err := create(filepath.Join(dir, name), text); err != nil {
				b.Fatal(err)
			}
		}
		timePages(b, func(out string) *exec.Cmd { return exec.Command("hugo", "--source", dir, "--destination", out) })
	})
}

// BenchmarkArchive builds one year and ten from a stored calendar, into an empty folder.
func BenchmarkArchive(b *testing.B) {
	for _, years := range []int{1, 10} {
		b.Run(fmt.Sprint(years, "-years"), func(b *testing.B) {
			o := storedSite(b, years)
			for b.Loop() {
				o.Out = b.TempDir()
				if _, err := Build(b.Context(), o); err != nil {
					b.Fatal(err)
				}
			}
			// The runtime never lowers this total, so it is the peak of the whole process.
			mapped := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
			metrics.Read(mapped)
			b.ReportMetric(float64(mapped[0].Value.Uint64())/1e6, "peak-MB")
		})
	}
}

func create(path, text string) error { return output.Replace(path, []byte(text)) }
