package bot

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	maxLine = 4096

	// grace is how long a bot has to exit once its input or output has closed.
	grace = time.Second
)

// A Bot is one running copy of a command, for one goroutine.
type Bot struct {
	cmd     *exec.Cmd
	timeout time.Duration
	in, out *os.File
	lines   *bufio.Reader
	exited  chan struct{} // closed once cmd.ProcessState may be read
	kill    func()        // ends the bot and whatever it started
	failed  bool
}

// Start runs the command. Its standard error is ours, so its own messages are seen as it prints them.
func (c Command) Start() (*Bot, error) {
	// With the pipes of exec.Cmd, Wait would close the output before its last line was read.
	theirIn, in, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirIn.Close()
	out, theirOut, err := os.Pipe()
	if err != nil {
		in.Close()
		return nil, err
	}
	defer theirOut.Close()

	cmd := exec.Command(c.Path, c.Args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirIn, theirOut, os.Stderr
	kill, err := startGroup(cmd)
	if err != nil {
		in.Close()
		out.Close()
		return nil, fmt.Errorf("the bot could not start: %w; if it is a script, name its interpreter first", err)
	}
	b := &Bot{
		cmd: cmd, timeout: c.Timeout, in: in, out: out, lines: bufio.NewReaderSize(out, maxLine),
		exited: make(chan struct{}), kill: sync.OnceFunc(kill),
	}
	go func() {
		_ = cmd.Wait() // the status is read from ProcessState
		b.kill()       // a child that outlived it would hold its output open
		close(b.exited)
	}()
	return b, nil
}

// Close ends the bot's input, gives it a moment to exit, and then kills whatever is left of it.
func (b *Bot) Close() {
	if !b.failed {
		b.in.Close()
		b.exitsSoon()
	}
	b.kill()
	<-b.exited
	b.in.Close()
	b.out.Close()
}

func (b *Bot) exitsSoon() bool {
	select {
	case <-b.exited:
		return true
	case <-time.After(grace):
		return false
	}
}

// An answer is a line that is not blank, and any text that had already followed it.
type answer struct {
	line, extra string
	err         error
}

// ask sends a line and waits for one. Either can block, so both happen on a goroutine that Close releases.
func (b *Bot) ask(ctx context.Context, question []byte) (a answer, err error) {
	answered := make(chan answer, 1)
	go func() {
		_, _ = b.in.Write(question) // if the bot has gone, the read says so
		answered <- b.read()
	}()
	select {
	case a = <-answered:
		err = b.explain(a.err)
	case <-ctx.Done():
		err = ctx.Err()
	case <-time.After(b.timeout):
		err = fmt.Errorf("the bot gave no answer within %v; it must end each move with a newline and flush its "+
			"output, and a slow one needs a longer --bot-timeout", b.timeout)
	}
	b.failed = err != nil
	return a, err
}

func (b *Bot) read() (a answer) {
	const byteOrderMark = "\ufeff"
	for a.line == "" && a.err == nil {
		var line []byte
		line, a.err = b.lines.ReadSlice('\n')
		a.line = strings.TrimSpace(strings.TrimPrefix(string(line), byteOrderMark))
	}
	waiting, _ := b.lines.Peek(b.lines.Buffered())
	a.extra, _, _ = strings.Cut(strings.TrimSpace(string(waiting)), "\n")
	return a
}

// explain words the error of a read.
func (b *Bot) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, bufio.ErrBufferFull):
		return fmt.Errorf("the bot printed %d bytes with no newline; %s", maxLine, useStderr)
	case b.exitsSoon():
		return fmt.Errorf("the bot ended without answering (%v); it must answer every line until its input closes",
			b.cmd.ProcessState)
	}
	return errors.New("the bot closed its output without answering")
}
