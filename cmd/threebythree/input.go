package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
)

// readInput reads a file, or standard input for "-", and returns a name for it in
// messages. It reads one byte past the limit at most, which is enough for a parser
// to refuse an endless input.
func readInput(cmd *cobra.Command, path string, limit int64) (name, text string, err error) {
	name, input := "standard input", cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", "", err
		}
		defer file.Close()
		name, input = path, file
	}
	data, err := untilInterrupted(cmd.Context(), func() ([]byte, error) {
		return io.ReadAll(io.LimitReader(input, limit+1))
	})
	return name, string(data), err
}

// parseFile gives an input's text, as UTF-8, to a parser that refuses more than
// limit bytes. Errors name the file.
func parseFile[T any](cmd *cobra.Command, path string, limit int64,
	decode func(raw string) (string, error), parse func(text string) (*T, error)) (*T, error) {
	name, text, err := readInput(cmd, path, limit)
	if err != nil {
		return nil, err
	}
	// Decoding shrinks UTF-16, and must not hide that the input was cut short.
	if int64(len(text)) <= limit {
		if text, err = decode(text); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	parsed, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return parsed, nil
}

// untilInterrupted lets Ctrl-C leave behind work that cannot be cancelled.
func untilInterrupted[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
