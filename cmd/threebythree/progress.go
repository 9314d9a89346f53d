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
	logEvery  = 5 * time.Second // between the lines that stand in for the bar in a log
	manyToLog = 500             // items, for which the first line comes at once
)

// lazyProgress returns a reporter whose bar appears with the first report and
// goes with the last, for work that may turn out not to be needed. Off a
// terminal it prints a line now and then, so that a long build is not silent.
func lazyProgress(label string) func(done, total int) {
	var bar *progress
	var logged time.Time
	return func(done, total int) {
		if bar == nil {
			bar, logged = newProgress(int64(total), label), time.Now()
		}
		if bar.bar == nil && (time.Since(logged) >= logEvery || done == 0 && total >= manyToLog) {
			fmt.Fprintf(os.Stderr, "%s: %d of %d\n", label, done, total)
			logged = time.Now()
		}
		bar.Set(int64(done))
		if done == total {
			bar.Close()
			bar = nil
		}
	}
}
