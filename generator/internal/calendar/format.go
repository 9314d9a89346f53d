package calendar

import (
	"errors"
	"fmt"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
)

// seriesField names the series of a record, unless its rules imply one.
const seriesField = "series="

// line returns an entry as DATE KIND RULES key=value ... : BODY.
func (e Entry) line(on date.Date) string {
	record := e.Puzzle.Record()
	if e.Series != e.Kind.UsualSeries(record.Rules) {
		record.Fields = append([]string{seriesField + e.Series}, record.Fields...)
	}
	return fmt.Sprintln(on, e.Kind.Name, record)
}

// A loader reads the lines of a calendar's files.
type loader struct {
	*Calendar
	seen map[string]date.Date // by identity, for the kinds that refuse repeats
}

func (l loader) loadLine(line, month string, place source.Place) error {
	head, body, found := strings.Cut(line, " : ")
	fields := strings.Fields(head)
	if !found || len(fields) < 4 {
		return errors.New("expected DATE KIND RULES key=value ... : SOLUTION")
	}
	on, err := date.ParseISO(fields[0])
	if err != nil {
		return err
	}
	if on.Month() != month {
		return fmt.Errorf("%s belongs in %s.txt", on, on.Month())
	}
	entry := Entry{Kind: l.kinds.Named(fields[1]), stored: place}
	if entry.Kind == nil {
		return fmt.Errorf("unknown game family %.40q", fields[1])
	}
	record := kind.Record{Rules: fields[2], Fields: fields[3:], Body: body}
	entry.Series = entry.Kind.UsualSeries(record.Rules)
	if name, named := strings.CutPrefix(record.Fields[0], seriesField); named {
		entry.Series, record.Fields = name, record.Fields[1:]
	}
	if entry.Puzzle, err = entry.Kind.Read(record); err != nil {
		return fmt.Errorf("%s %.40s: %w", on, entry.Series, err)
	}
	if err := kind.CheckStoredSeriesName(entry.Series); err != nil {
		return fmt.Errorf("%s: %w", seriesField, err)
	}
	return l.add(on, entry)
}

func (l loader) add(on date.Date, entry Entry) error {
	if twin := l.days[on].Entry(entry.Series); twin != nil {
		return fmt.Errorf("%s already has a %s puzzle, on line %d", on, entry.Series, twin.stored.Line)
	}
	if entry.Kind.RefusesRepeats {
		identity := entry.Puzzle.Identity()
		if other, used := l.seen[identity]; used {
			return fmt.Errorf("%s is already used on %s", identity, other)
		}
		l.seen[identity] = on
	}
	l.day(on).Entries = append(l.day(on).Entries, entry)
	return nil
}
