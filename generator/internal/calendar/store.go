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

const mendAdvice = "restore the line from version control, or move it out of the file; " +
	"a build then picks a coming day again, or says how to restore a published one"

var errEmpty = errors.New("the file is empty")

// A fileType is a kind of stored text: a header with a version, then one item a line.
type fileType struct {
	header   string // before the version
	latest   int
	maxBytes int
}

// formatWithLedger is the first format of a month that always has a ledger beside it.
const formatWithLedger = 2

var monthFile = fileType{header: "threebythree calendar ", latest: 2, maxBytes: 1 << 20}

// read hands each line after the header to visit, with its spaces tidied, and returns the file's version.
func (t fileType) read(path string, notes *source.Notes, visit func(string, source.Place) error) (int, error) {
	text, err := source.Read(path, t.maxBytes, notes)
	if err != nil {
		return 0, err
	}
	place, version := source.Place{File: path}, 0
	if err := source.Conflict(text, place); err != nil {
		return 0, err
	}
	for line := range strings.Lines(text) {
		place.Line++
		line = strings.Join(strings.Fields(line), " ")
		number, isHeader := strings.CutPrefix(line, t.header)
		switch {
		case line == "":
		case version > 0:
			if err := visit(line, place); err != nil {
				return 0, err
			}
		case !isHeader:
			return 0, place.Errorf("the file must start with a line such as %q; restore it from version control",
				t.header+"1")
		default:
			if version, _ = strconv.Atoi(number); version < 1 || version > t.latest {
				return 0, place.Errorf("the file is in format %.10s, which this release does not know; "+
					"upgrade threebythree", number)
			}
		}
	}
	if version == 0 {
		return 0, errEmpty
	}
	return version, nil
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
		first, err := date.ParseISO(month + "-01")
		if !isText || err != nil {
			continue
		}
		version, err := monthFile.read(c.pathOf(month), notes, func(line string, place source.Place) error {
			if err := l.loadLine(line, month, place); err != nil {
				return place.Errorf("%w; %s", err, mendAdvice)
			}
			return nil
		})
		if errors.Is(err, errEmpty) { // all but Restore refuse it
			c.emptyMonths = append(c.emptyMonths, first)
		} else if err != nil {
			return nil, err
		}
		c.hadLedger = c.hadLedger || version >= formatWithLedger
	}
	c.ledger, err = loadLedger(filepath.Join(dir, ledgerName), notes)
	return c, err
}

func (c *Calendar) pathOf(month string) string { return filepath.Join(c.dir, month+".txt") }

// save stores the months of some dates. The ledger follows, so that a crash in between costs only a proof.
func (u update) save(dates []date.Date) error {
	if err := u.saveMonths(dates); err != nil {
		return err
	}
	u.noteChanges(dates)
	return u.ledger.save(u.Stored())
}

// saveMonths replaces the file of each month that holds one of the dates, in one step each.
func (c *Calendar) saveMonths(dates []date.Date) error {
	months := map[string]bool{}
	for _, on := range dates {
		months[on.Month()] = true
	}
	stored := c.Stored()
	for _, month := range slices.Sorted(maps.Keys(months)) {
		text := fmt.Appendf(nil, "%s%d\n", monthFile.header, monthFile.latest)
		for _, day := range stored {
			if day.Date.Month() != month {
				continue
			}
			text = append(text, '\n')
			for _, entry := range day.Entries {
				text = append(text, entry.line(day.Date)...)
			}
		}
		if err := output.Replace(c.pathOf(month), text); err != nil {
			return err
		}
	}
	return nil
}
