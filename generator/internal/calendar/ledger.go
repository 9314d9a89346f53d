package calendar

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
)

const ledgerName = "ledger"

var ledgerFile = fileType{header: "threebythree ledger ", latest: 3, maxBytes: 128 << 20}

// A ledger is what a calendar remembers besides its puzzles. docs/internals/formats.md describes its file.
type ledger struct {
	path    string
	version int    // of the file; 0 if there was none
	feedKey string // the site's first salt
	series  map[string]knownSeries
	days    map[date.Date]listedDay
	proved  map[string]bool // by proofKey

	rejections []rejection
	feedOrder  []string // every series that site.yaml has had, in the order that it first had them

	// These stand in for days until a build has listed them.
	breaks      []seriesBreak
	provedFacts map[date.Date][]fact
}

// A listedDay is the puzzles that the last build put on a day.
type listedDay struct {
	facts   []fact
	changed bool // the calendar has had other puzzles since, and facts are those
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
	l := &ledger{
		path: path, series: map[string]knownSeries{}, days: map[date.Date]listedDay{},
		proved: map[string]bool{}, provedFacts: map[date.Date][]fact{},
	}
	version, err := ledgerFile.read(path, notes, func(line string, place source.Place) error {
		if err := l.loadLine(line); err != nil {
			return place.Errorf("%w; restore the file from version control, or mend the line", err)
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errEmpty) {
		err = nil
	}
	if l.version = version; version != 1 {
		clear(l.provedFacts)
	}
	return l, err
}

func (l *ledger) loadLine(line string) (err error) {
	switch fields := strings.Fields(line); {
	case fields[0] == "proved" && len(fields) == 4:
		f := fact{slot: slot{series: fields[2]}, proof: fields[0] + " " + fields[3]}
		f.date, err = date.Parse(fields[1])
		l.proved[f.proof], l.provedFacts[f.date] = true, append(l.provedFacts[f.date], f)
	case (fields[0] == "built" || fields[0] == "changed") && len(fields) >= 2:
		err = l.loadDay(fields)
	case fields[0] == "rejected" && len(fields) == 4:
		r := rejection{slot{series: fields[2]}, fields[3]}
		r.date, err = date.Parse(fields[1])
		l.rejections = append(l.rejections, r)
	case fields[0] == "feed-key" && len(fields) == 2:
		l.feedKey, err = strconv.Unquote(fields[1])
	case fields[0] == "feed-order":
		l.feedOrder = fields[1:]
	case fields[0] == "series" && len(fields) == 4:
		known := knownSeries{settings: fields[2]}
		known.title, err = strconv.Unquote(fields[3])
		l.series[fields[1]] = known
	case fields[0] == "withdrawn" && (len(fields) == 3 || len(fields) == 4):
		b := seriesBreak{series: fields[1]}
		if b.from, err = date.Parse(fields[2]); err == nil && len(fields) == 4 {
			b.until, err = date.Parse(fields[3])
		}
		l.breaks = append(l.breaks, b)
	default:
		err = fmt.Errorf("%.40q is not a line of a ledger", line)
	}
	return err
}

var listedPuzzle = regexp.MustCompile(`^([a-z0-9_-]+)=(\d+|own)/([0-9a-f]{8})$`)

func (l *ledger) loadDay(fields []string) error {
	on, err := date.Parse(fields[1])
	listed := listedDay{changed: fields[0] == "changed"}
	for _, field := range fields[2:] {
		parts := listedPuzzle.FindStringSubmatch(field)
		if parts == nil {
			return fmt.Errorf("%.60q is not SERIES=SEED/DIGEST", field)
		}
		listed.facts = append(listed.facts, fact{slot: slot{on, parts[1]}, seed: parts[2], print: parts[3]})
	}
	l.days[on] = listed
	return err
}

func (d listedDay) line(on date.Date) string {
	fields := []string{"built", on.String()}
	if d.changed {
		fields[0] = "changed"
	}
	for _, f := range d.facts {
		fields = append(fields, f.series+"="+f.seed+"/"+f.print)
	}
	slices.Sort(fields[2:]) // so that the order of the series in site.yaml changes no line
	return strings.Join(fields, " ")
}

// save writes the file, unless it says all this already.
func (l *ledger) save(stored []*Day) error {
	text := fmt.Appendf(nil, "%s%d\n\nfeed-key %s\n", ledgerFile.header, ledgerFile.latest, quoted(l.feedKey))
	if len(l.feedOrder) > 0 {
		text = fmt.Appendln(text, "feed-order", strings.Join(l.feedOrder, " "))
	}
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
	for _, on := range slices.Sorted(maps.Keys(l.days)) {
		text = fmt.Appendln(text, l.days[on].line(on))
	}
	for _, day := range stored {
		for _, entry := range day.Entries {
			if _, claims := entry.Puzzle.(kind.Claim); claims && !l.needsProof(entry) {
				text = fmt.Appendln(text, "proved", day.Date, entry.Series,
					strings.TrimPrefix(proofKey(entry), "proved "))
			}
		}
	}
	old, _ := os.ReadFile(l.path) // what cannot be read is written
	if strings.ReplaceAll(string(old), "\r\n", "\n") == string(text) {
		return nil
	}
	return output.Replace(l.path, text)
}

// quoted escapes spaces too, since a reader tidies them.
func quoted(text string) string { return strings.ReplaceAll(strconv.QuoteToASCII(text), " ", `\x20`) }

// proofKey changes with any word of a record, so an edited one is proved again.
func proofKey(e Entry) string {
	return kind.Digest("proved", e.Kind.Name+" "+e.Puzzle.Record().String())
}

func (l *ledger) extendFeedOrder(series []kind.Series) {
	for _, s := range series {
		if !slices.Contains(l.feedOrder, s.Name) {
			l.feedOrder = append(l.feedOrder, s.Name)
		}
	}
}

func (l *ledger) needsProof(e Entry) bool {
	_, claims := e.Puzzle.(kind.Claim)
	return claims && !l.proved[proofKey(e)]
}

func (l *ledger) noteProved(e Entry) {
	if l.needsProof(e) {
		l.proved[proofKey(e)] = true
	}
}

// digest is one word of a ledger's line.
func digest(text string) string { return strings.TrimSpace(kind.Digest("", text)) }

func identityDigest(puzzle kind.Puzzle) string { return digest(puzzle.Identity()) }

func (l *ledger) reject(from slot, puzzle kind.Puzzle) {
	l.rejections = append(l.rejections, rejection{from, identityDigest(puzzle)})
}

func (l *ledger) hasRejected(puzzle kind.Puzzle) bool {
	digest := identityDigest(puzzle)
	return slices.ContainsFunc(l.rejections, func(r rejection) bool { return r.digest == digest })
}

func (l *ledger) rejectedFrom(place slot) bool {
	return slices.ContainsFunc(l.rejections, func(r rejection) bool { return r.slot == place })
}

// had reports whether the last build put a series on a day, and whether the ledger knows that.
func (l *ledger) had(on date.Date, series string) (had, known bool) {
	if len(l.days) == 0 {
		return !l.withdrawn(series, on), true
	}
	listed, known := l.days[on]
	return hasSeries(listed.facts, series), known
}

// withdrawn reports whether a series was off the site on a date.
func (l *ledger) withdrawn(series string, on date.Date) bool {
	return slices.ContainsFunc(l.breaks, func(b seriesBreak) bool {
		return b.series == series && b.from <= on && (b.until == 0 || on < b.until)
	})
}
