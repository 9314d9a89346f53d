package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A progress is a bar on standard error. Off a terminal it does nothing.
type progress struct {
	bar *progressbar.ProgressBar // nil off a terminal
}

// newProgress starts a bar that runs to total, or a spinner if total is not positive.
func newProgress(total int64, label string) *progress {
	if !isTerminal(os.Stderr) {
		return &progress{}
	}
	if total <= 0 {
		total = -1
	}
	return &progress{progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(20),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

// Set says how much is done. A bar that cannot be drawn is no reason to stop work.
func (p *progress) Set(done int64) {
	if p.bar != nil {
		_ = p.bar.Set64(done)
	}
}

// Say prints a line above the bar.
func (p *progress) Say(line string) {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
	fmt.Fprintln(os.Stderr, line)
}

// Close takes the bar off the screen.
func (p *progress) Close() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

const (
	logEvery = 5 * time.Second // between the lines that stand in for the bar in a log
	longWait = time.Minute     // that deserves a word on how to shorten it
)

// lazyProgress returns a reporter whose bar appears with the first report and goes with the last, for work that
// may turn out not to be needed. Off a terminal it prints a line now and then. It says how much time
// is left and, if that is long, gives the advice once.
func lazyProgress(label, advice string) func(done, total int) {
	var bar *progress
	var started, logged time.Time
	return func(done, total int) {
		if bar == nil {
			bar, started, logged = newProgress(int64(total), label), time.Now(), time.Now()
		}
		bar.Set(int64(done))
		if done == total {
			bar.Close()
			bar = nil
			return
		}
		if done == 0 || time.Since(logged) < logEvery {
			return
		}
		logged = time.Now()
		left := time.Since(started) / time.Duration(done) * time.Duration(total-done)
		if left >= longWait && advice != "" {
			bar.Say("This will take " + roughly(left) + ". " + advice)
			advice = ""
		}
		if bar.bar == nil {
			bar.Say(fmt.Sprintf("%s: %d of %d, with %s left", label, done, total, roughly(left)))
		} else {
			bar.bar.Describe(label + ", with " + roughly(left) + " left")
		}
	}
}

// roughly words a wait.
func roughly(wait time.Duration) string {
	if wait < time.Minute {
		return "about " + counted(max(1, int(wait.Seconds())), "second")
	}
	return "about " + counted(int(wait.Round(time.Minute).Minutes()), "minute")
}
