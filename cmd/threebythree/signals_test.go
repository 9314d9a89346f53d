//go:build unix

package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"
)

// stuckBot never reads its input, so closing that cannot end it. It and its child hold the survey's standard error.
const stuckBot = `exec:sh -c "sleep 100 & sleep 0.2; echo thinking >&2; wait"`

// startStuckSurvey returns once the bot is running, with the rest of the survey's standard error.
func startStuckSurvey(t *testing.T, out io.Writer, prefix ...string) (*exec.Cmd, io.Reader) {
	args := append(prefix, "threebythree", "survey", "1..9", "--player", stuckBot, "--bot-timeout", "100")
	survey := exec.CommandContext(t.Context(), args[0], args[1:]...)
	ours, theirs, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { ours.Close() })
	defer theirs.Close()
	survey.Stdout, survey.Stderr = out, theirs
	if err := survey.Start(); err != nil {
		t.Fatal(err)
	}
	if err := ours.SetReadDeadline(time.Now().Add(30 * time.Second)); err != nil {
		t.Fatal(err)
	}
	messages := bufio.NewReader(ours)
	if line, err := messages.ReadString('\n'); line != "thinking\n" {
		t.Fatalf("the survey said %q, %v", line, err)
	}
	return survey, messages
}

// endSurvey sends a signal, and waits until no process holds the survey's standard error.
func endSurvey(t *testing.T, survey *exec.Cmd, messages io.Reader, sent os.Signal) (status int) {
	if err := survey.Process.Signal(sent); err != nil {
		t.Fatal(err)
	}
	if _, err := io.Copy(io.Discard, messages); err != nil {
		t.Errorf("the bot or its child outlived the survey: %v", err)
	}
	_ = survey.Wait() // the status is returned
	return survey.ProcessState.ExitCode()
}

func TestABotEndsHoweverItsSurveyDoes(t *testing.T) {
	// A program inherits an ignored signal, but not a caught one, so this also passes under nohup.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	defer signal.Reset(syscall.SIGHUP)
	for sent, isOrderly := range map[syscall.Signal]bool{
		syscall.SIGINT: true, syscall.SIGTERM: true, syscall.SIGHUP: true, syscall.SIGQUIT: false,
		syscall.SIGKILL: false,
	} {
		t.Run(sent.String(), func(t *testing.T) {
			var out bytes.Buffer
			survey, messages := startStuckSurvey(t, &out)
			status := endSurvey(t, survey, messages, sent)
			if isOrderly && (status != exitInterrupted || !strings.Contains(out.String(), "partial")) {
				t.Errorf("the survey ended with status %d and printed %q", status, &out)
			}
		})
	}
	t.Run("closed output", func(t *testing.T) {
		reader, out, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		defer out.Close()
		reader.Close()
		survey, messages := startStuckSurvey(t, out)
		endSurvey(t, survey, messages, syscall.SIGTERM)
	})
}

func TestASurveyUnderNohupOutlivesItsTerminal(t *testing.T) {
	survey, messages := startStuckSurvey(t, io.Discard, "nohup")
	if err := survey.Process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	time.Sleep(300 * time.Millisecond)
	if status := endSurvey(t, survey, messages, syscall.SIGKILL); status == exitInterrupted {
		t.Error("the survey stopped at SIGHUP")
	}
}
