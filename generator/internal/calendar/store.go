package calendar

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
)

const mendAdvice = "restore the line from version control, or delete it; a day that is not yet published then gets another pick"

// A fileType is a kind of stored text: a header with a version, then one item a line.
type fileType struct {
	header   string // before the version
	latest   int
	maxBytes int
	ifLost   string // what deleting such a file does
}

var monthFile = fileType{"threebythree calendar ", 2, 1 << 20, "have the month picked again"}

// read hands each line after the header to visit, with its spaces tidied.
func (t fileType) read(path string, notes *source.Notes, visit func(line string, place source.Place) error) error {
	text, err := source.Read(path, t.maxBytes, notes)
	if err != nil {
		return err
	}
	place, started := source.Place{File: path}, false
	if err := source.Conflict(text, place); err != nil {
		return err
	}
	for line := range strings.Lines(text) {
		place.Line++
		line = strings.Join(strings.Fields(line), " ")
		version, isHeader := strings.CutPrefix(line, t.header)
		switch {
		case line == "":
		case started:
			if err := visit(line, place); err != nil {
				return err
			}
		case !isHeader:
			return place.Errorf("the file must start with a line such as %q; restore it from version control", t.header+"1")
		default:
			if n, _ := strconv.Atoi(version); n < 1 || n > t.latest {
				return place.Errorf("the file is in format %.10s, which this release does not know; upgrade threebythree", version)
			}
			started = true
		}
	}
	if !started {
		return place.Errorf("the file is empty; restore it from version control, or delete it to %s", t.ifLost)
	}
	return nil
}

// Load reads the files in dir, which need not exist, and replays every solution in them.
func Load(dir string, kinds kind.List, notes *source.Notes) (*Calendar, error) {
	c := &Calendar{dir: dir, kinds: kinds, days: map[date.Date]*Day{}}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	l := loader{c, map[string]date.Date{}}
	for _, entry := range entries {
		month, isText := strings.CutSuffix(entry.Name(), ".txt")
		if _, err := date.ParseISO(month + "-01"); !isText || err != nil {
			continue
		}
		err := monthFile.read(c.pathOf(month), notes, func(line string, place source.Place) error {
			if err := l.loadLine(line, month, place); err != nil {
				return place.Errorf("%w; %s", err, mendAdvice)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	c.ledger, err = loadLedger(filepath.Join(dir, ledgerName), notes)
	return c, err
}

func (c *Calendar) pathOf(month string) string { return filepath.Join(c.dir, month+".txt") }

// save replaces the file of each month that holds one of the dates, in one step each.
// The ledger follows, so that a crash in between costs only a proof.
func (c *Calendar) save(dates []date.Date) error {
	months := map[string]bool{}
	for _, on := range dates {
		months[on.Month()] = true
	}
	stored := c.Stored()
	for _, month := range slices.Sorted(maps.Keys(months)) {
		// A month keeps the earliest format that can hold it, so that earlier releases open it too.
		var text strings.Builder
		format := 1
		for _, day := range stored {
			if day.Date.Month() != month {
				continue
			}
			text.WriteByte('\n')
			for _, entry := range day.Entries {
				line, needed := entry.line(day.Date)
				text.WriteString(line)
				format = max(format, needed)
			}
		}
		if err := output.Replace(c.pathOf(month), fmt.Appendf(nil, "%s%d\n%s", monthFile.header, format, &text)); err != nil {
			return err
		}
	}
	return c.ledger.save(stored)
}
