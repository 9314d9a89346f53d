// Threebythree deals puzzles from seeds, proves them, and builds a static
// daily-challenge site.
//
// This package only turns flags into calls and results into text, with one file
// for each command. Results go to standard output, and all else to standard error.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

// exitInterrupted is the status that shells give to a program ended by Ctrl-C.
const exitInterrupted = 130

func main() { os.Exit(run()) }

func run() int {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	// With the default handling back, a second Ctrl-C ends the program at once.
	// A second SIGHUP does not, since a terminal that closes often sends two.
	context.AfterFunc(ctx, func() { signal.Reset(os.Interrupt, syscall.SIGTERM) })

	err := rootCommand().ExecuteContext(ctx)
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "threebythree: interrupted")
		return exitInterrupted
	}
	fmt.Fprintln(os.Stderr, "threebythree:", err)
	return 1
}
