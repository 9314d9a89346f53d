// Package stock holds puzzles that were picked and proved ahead of time, so that a new site needs no search.
//
// Each default series has a file in content/stock, with a header and then one puzzle a line:
// KIND RULES key=value ... : SOLUTION, as in the calendar but with no date.
package stock

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"threebythree/content"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
)

const (
	// Header is the first line of each file.
	Header = "threebythree stock 1"
	// Days is how many puzzles each series has: 105 weeks, which is over two years.
	Days = 105 * 7
	// FirstYear is how many of a site's days come from the stock. It covers all that a first build picks.
	FirstYear = 53 * 7
)

// A label says what a record may be asked for by.
type label struct{ kind, rules, field string }

// shelves lists the records under each of their fields. The files are part of the program, so a fault panics.
var shelves = sync.OnceValue(func() map[label][]kind.Record {
	all := map[label][]kind.Record{}
	names, _ := fs.Glob(content.Files, "stock/*.txt") // the pattern is sound
	for _, name := range names {
		text, _ := fs.ReadFile(content.Files, name)
		items, err := Parse(string(text))
		if err != nil {
			panic(fmt.Sprintf("%s: %v", name, err))
		}
		for _, item := range items {
			for _, field := range item.Fields {
				l := label{item.Kind, item.Rules, field}
				all[l] = append(all[l], item.Record)
			}
		}
	}
	return all
})

// An Item is one line of the stock.
type Item struct {
	Kind string
	kind.Record
}

// Parse reads one file of the stock.
func Parse(text string) (items []Item, err error) {
	lines, hasHeader := strings.CutPrefix(text, Header+"\n")
	if !hasHeader {
		return nil, fmt.Errorf("the file must start with %q", Header)
	}
	for line := range strings.Lines(lines) {
		head, body, hasBody := strings.Cut(strings.TrimSpace(line), " : ")
		words := strings.Fields(head)
		if !hasBody || len(words) < 3 {
			return nil, fmt.Errorf("line %d is not KIND RULES key=value ... : SOLUTION", len(items)+2)
		}
		items = append(items, Item{words[0], kind.Record{Rules: words[1], Fields: words[2:], Body: body}})
	}
	return items, nil
}

// shelfFor returns the records that suit a series on a date.
func shelfFor(series kind.Series, on date.Date) []kind.Record {
	picker, isStocked := series.Picker.(kind.Stocked)
	if !isStocked || !series.Picker.Due(on) {
		return nil
	}
	rules, field := picker.Wants(on)
	return shelves()[label{series.Kind.Name, rules, field}]
}

// Suits reports whether the stock has puzzles of the sort that a series wants on a date.
func Suits(series kind.Series, on date.Date) bool { return len(shelfFor(series, on)) > 0 }

// Take returns a puzzle that suits a draw and is not taken, or nil if the stock has none.
// The draw's salt decides which. The plain checker has replayed its solution.
func Take(series kind.Series, draw kind.Draw) (kind.Puzzle, error) {
	shelf, first := shelfFor(series, draw.Date), draw.Seeds()()
	for i := range uint64(len(shelf)) {
		puzzle, err := read(series.Kind, shelf[(first+i)%uint64(len(shelf))])
		if err != nil || !draw.Taken(puzzle) {
			return puzzle, err
		}
	}
	return nil, nil
}

// Find returns the stock's puzzle of a seed under some rules, or nil.
func Find(series kind.Series, on date.Date, seed string) (kind.Puzzle, error) {
	for _, record := range shelfFor(series, on) {
		if slices.Contains(record.Fields, "seed="+seed) {
			return read(series.Kind, record)
		}
	}
	return nil, nil
}

func read(k *kind.Kind, record kind.Record) (kind.Puzzle, error) {
	puzzle, err := k.Read(record)
	if err != nil {
		return nil, fmt.Errorf("the stock's %s %s has a fault, which is threebythree's own: %w",
			record.Rules, record.Fields[0], err)
	}
	return puzzle, nil
}
