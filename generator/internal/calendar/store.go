package calendar

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
)

const (
	headerPrefix = "threebythree calendar "
	header       = headerPrefix + "1"
	maxFileBytes = 1 << 20
)

// Load reads the month files in dir, which need not exist, and re-checks every
// puzzle in them.
func Load(dir string) (*Calendar, error) {
	c := &Calendar{dir: dir, days: map[date.Date]*Day{}, seeds: map[uint64]date.Date{}}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		month, isText := strings.CutSuffix(entry.Name(), ".txt")
		if _, err := date.ParseISO(month + "-01"); isText && err == nil {
			if err := c.loadMonth(month); err != nil {
				return nil, err
			}
		}
	}
	return c, nil
}

func (c *Calendar) monthFile(month string) string { return filepath.Join(c.dir, month+".txt") }

func (c *Calendar) loadMonth(month string) error {
	place := source.Place{File: c.monthFile(month)}
	text, err := source.Read(place.File, maxFileBytes, nil)
	if err != nil {
		return err
	}
	if err := source.Conflict(text, place); err != nil {
		return err
	}
	started := false
	for line := range strings.Lines(text) {
		place.Line++
		switch line = strings.Join(strings.Fields(line), " "); {
		case line == "":
		case started:
			if err := c.loadLine(line, month, place); err != nil {
				return place.Errorf("%w; restore the line from version control, or delete it to have the puzzle picked again", err)
			}
		case line == header:
			started = true
		case strings.HasPrefix(line, headerPrefix):
			return place.Errorf("the file is in format %.10s, which this release does not know; upgrade threebythree", line[len(headerPrefix):])
		default:
			return place.Errorf("a calendar file starts with the line %q; restore it from version control", header)
		}
	}
	if !started {
		return place.Errorf("the file is empty; restore it from version control, or delete it to have the month picked again")
	}
	return nil
}

// save replaces the file of each month that holds one of the dates, in one step each.
func (c *Calendar) save(dates []date.Date) error {
	months := map[string]*bytes.Buffer{}
	for _, on := range dates {
		months[on.Month()] = bytes.NewBufferString(header + "\n")
	}
	for _, day := range c.Days() {
		if text := months[day.Date.Month()]; text != nil {
			text.WriteByte('\n')
			day.format(text)
		}
	}
	for _, month := range slices.Sorted(maps.Keys(months)) {
		if err := output.Replace(c.monthFile(month), months[month].Bytes()); err != nil {
			return err
		}
	}
	return nil
}
