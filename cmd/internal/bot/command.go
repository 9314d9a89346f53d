package bot

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
	"unicode"
)

// A Command says how to run a bot.
type Command struct {
	Path    string
	Args    []string
	Timeout time.Duration // for each answer
}

// Find reads a command line and finds its program. No shell is involved: spaces
// separate words, quotes keep them together, and a backslash is an ordinary character,
// as it is in a Windows path. A path with no arguments needs no quotes.
func Find(line string, timeout time.Duration) (Command, error) {
	parts := []string{strings.TrimSpace(line)}
	if !isFile(parts[0]) {
		var err error
		if parts, err = Split(line, unicode.IsSpace); err != nil {
			return Command{}, err
		}
		parts = unquote(parts)
	}
	if len(parts) == 0 {
		return Command{}, errors.New(`give a command after "exec:", as in "exec:python3 bot.py"`)
	}
	name := parts[0]
	path, err := exec.LookPath(name)
	switch {
	case err == nil:
		return Command{path, parts[1:], timeout}, nil
	case isFile(name) && filepath.Base(name) == name:
		return Command{}, fmt.Errorf("%s is not on the PATH; to run the file in this folder, write .%c%s, "+
			"or name its interpreter first", name, filepath.Separator, name)
	case isFile(name):
		return Command{}, fmt.Errorf("%s is not executable; make it so, or name its interpreter first", name)
	case errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist):
		return Command{}, fmt.Errorf("there is no program %s; if its path has spaces, put it in quotes", name)
	}
	return Command{}, err
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// Split cuts text at each separator that is not between quotes. The parts keep their quotes, and may be empty.
func Split(text string, separates func(rune) bool) ([]string, error) {
	var parts []string
	var part strings.Builder
	var open quote
	for _, r := range text {
		if open.toggle(r); open == 0 && separates(r) {
			parts = append(parts, part.String())
			part.Reset()
		} else {
			part.WriteRune(r)
		}
	}
	if open != 0 {
		return nil, fmt.Errorf("a %c is never closed; to pass one on, put it between quotes of the other kind", open)
	}
	return append(parts, part.String()), nil
}

// unquote drops the empty parts, and takes the quotes off the rest.
func unquote(parts []string) (words []string) {
	for _, part := range parts {
		if part == "" {
			continue
		}
		var open quote
		words = append(words, strings.Map(func(r rune) rune {
			if open.toggle(r) {
				return -1
			}
			return r
		}, part))
	}
	return words
}

// A quote is the mark that has been opened and not closed, or 0.
type quote rune

// toggle reports whether r opens or closes a quote.
func (q *quote) toggle(r rune) bool {
	switch {
	case *q == 0 && (r == '"' || r == '\''):
		*q = quote(r)
	case *q != 0 && r == rune(*q):
		*q = 0
	default:
		return false
	}
	return true
}
