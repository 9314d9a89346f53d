package calendar

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
)

const ledgerName = "ledger"

var ledgerFile = fileType{"threebythree ledger ", 1, 16 << 20, "have every puzzle proved again"}

// A ledger is what a calendar remembers besides its puzzles. docs/formats.md describes its file.
type ledger struct {
	path    string
	isNew   bool   // there was no file
	changed bool   // since it was read or saved
	feedKey string // the site's first salt
	series  map[string]knownSeries
	breaks  []seriesBreak
	proved  map[string]bool // by proofKey

	rejections []rejection
}

// A rejection is a puzzle that the publisher turned down, and where it stood. It is kept from every slot.
type rejection struct {
	slot
	digest string // of its identity
}

// A seriesBreak is a run of days on which a series was not in site.yaml.
type seriesBreak struct {
	series      string
	from, until date.Date // until is the day that it came back, or 0
}

func loadLedger(path string, notes *source.Notes) (*ledger, error) {
	l := &ledger{path: path, series: map[string]knownSeries{}, proved: map[string]bool{}}
	err := ledgerFile.read(path, notes, func(line string, place source.Place) error {
		if err := l.loadLine(line); err != nil {
			return place.Errorf("%w; restore the file from version control, or delete the line", err)
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		l.isNew, l.changed, err = true, true, nil
	}
	return l, err
}

func (l *ledger) loadLine(line string) (err error) {
	switch words := strings.Fields(line); {
	case words[0] == "proved" && len(words) == 4:
		l.proved[words[0]+" "+words[3]] = true
	case words[0] == "rejected" && len(words) == 4:
		r := rejection{slot{series: words[2]}, words[3]}
		r.date, err = date.Parse(words[1])
		l.rejections = append(l.rejections, r)
	case words[0] == "feed-key" && len(words) == 2:
		l.feedKey, err = strconv.Unquote(words[1])
	case words[0] == "series" && len(words) == 4:
		known := knownSeries{settings: words[2]}
		known.title, err = strconv.Unquote(words[3])
		l.series[words[1]] = known
	case words[0] == "withdrawn" && (len(words) == 3 || len(words) == 4):
		b := seriesBreak{series: words[1]}
		if b.from, err = date.Parse(words[2]); err == nil && len(words) == 4 {
			b.until, err = date.Parse(words[3])
		}
		l.breaks = append(l.breaks, b)
	default:
		err = fmt.Errorf("%.40q is not a line of a ledger", line)
	}
	return err
}

func (l *ledger) save(stored []*Day) error {
	if !l.changed {
		return nil
	}
	text := fmt.Appendf(nil, "%s%d\n\nfeed-key %s\n", ledgerFile.header, ledgerFile.latest, quoted(l.feedKey))
	for _, name := range slices.Sorted(maps.Keys(l.series)) {
		text = fmt.Appendln(text, "series", name, l.series[name].settings, quoted(l.series[name].title))
	}
	for _, b := range l.breaks {
		if b.until == 0 {
			text = fmt.Appendln(text, "withdrawn", b.series, b.from)
		} else {
			text = fmt.Appendln(text, "withdrawn", b.series, b.from, b.until)
		}
	}
	for _, r := range l.rejections {
		text = fmt.Appendln(text, "rejected", r.date, r.series, r.digest)
	}
	for _, day := range stored {
		for _, entry := range day.Entries {
			if _, claims := entry.Puzzle.(kind.Claim); claims && !l.needsProof(entry) {
				text = fmt.Appendln(text, "proved", day.Date, entry.Series, strings.TrimPrefix(proofKey(entry), "proved "))
			}
		}
	}
	l.changed = false
	return output.Replace(l.path, text)
}

// quoted escapes spaces too, since a reader tidies them.
func quoted(text string) string { return strings.ReplaceAll(strconv.QuoteToASCII(text), " ", `\x20`) }

// proofKey changes with any word of a record, so an edited one is proved again.
func proofKey(e Entry) string {
	return kind.Digest("proved", e.Kind.Name+" "+e.Puzzle.Record().String())
}

func (l *ledger) needsProof(e Entry) bool {
	_, claims := e.Puzzle.(kind.Claim)
	return claims && !l.proved[proofKey(e)]
}

func (l *ledger) noteProved(e Entry) {
	if l.needsProof(e) {
		l.proved[proofKey(e)], l.changed = true, true
	}
}

// digest is one word of a ledger's line.
func digest(text string) string { return strings.TrimSpace(kind.Digest("", text)) }

func identityDigest(puzzle kind.Puzzle) string { return digest(puzzle.Identity()) }

func (l *ledger) reject(from slot, puzzle kind.Puzzle) {
	l.rejections, l.changed = append(l.rejections, rejection{from, identityDigest(puzzle)}), true
}

func (l *ledger) hasRejected(puzzle kind.Puzzle) bool {
	digest := identityDigest(puzzle)
	return slices.ContainsFunc(l.rejections, func(r rejection) bool { return r.digest == digest })
}

// withdrawn reports whether a series was off the site on a date.
func (l *ledger) withdrawn(series string, on date.Date) bool {
	return slices.ContainsFunc(l.breaks, func(b seriesBreak) bool {
		return b.series == series && b.from <= on && (b.until == 0 || on < b.until)
	})
}

func (l *ledger) openBreak(series string) int {
	return slices.IndexFunc(l.breaks, func(b seriesBreak) bool { return b.series == series && b.until == 0 })
}

// withdraw takes a series off the site from a date on, and reports whether that is news.
func (l *ledger) withdraw(series string, from date.Date) bool {
	switch i := l.openBreak(series); {
	case i < 0:
		l.breaks = append(l.breaks, seriesBreak{series: series, from: from})
	case from < l.breaks[i].from: // a build for a later date has run
		l.breaks[i].from = from
	default:
		return false
	}
	l.changed = true
	return true
}

// restore brings a series back from a date on, if it was withdrawn.
func (l *ledger) restore(series string, from date.Date) {
	i := l.openBreak(series)
	if i < 0 {
		return
	}
	if l.breaks[i].until, l.changed = from, true; from <= l.breaks[i].from {
		l.breaks = slices.Delete(l.breaks, i, i+1)
	}
}
