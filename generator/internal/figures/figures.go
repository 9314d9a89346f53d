// Package figures reads the project's computed figures: exact odds, win rates,
// the checks on them, and the counts and verdicts of the line games. They take many
// minutes to compute, so the command in the folder below stores them under
// content/figures, and a build only reads them.
package figures

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"threebythree/content"
	"threebythree/generator/internal/source"
	"threebythree/generator/internal/wilson"
)

// A file starts with the header and a version.
const (
	header  = "threebythree figures "
	version = 1
)

// A Figure is a share from 0 to 1: either counted, as Won of Of, or else exact.
// Anything else, such as a number of games or a winner, is only a Text.
type Figure struct {
	Value   float64
	Won, Of uint64
	Text    string

	// Low and High are the 95% interval of a Value that has luck taken out, and so is not quite Won / Of.
	Low, High float64
}

// Counted returns the figure for won out of of.
func Counted(won, of uint64) Figure {
	return Figure{Value: float64(won) / float64(of), Won: won, Of: of}
}

// Number returns the figure for a plain count.
func Number[N int | uint64](n N) Figure {
	return Figure{Text: message.NewPrinter(language.English).Sprint(n)}
}

// Interval returns the 95% interval of a measured figure, and the value twice for an exact one.
func (f Figure) Interval() (low, high float64) {
	if f.High > 0 {
		return f.Low, f.High
	} else if f.Of == 0 {
		return f.Value, f.Value
	}
	return wilson.Interval(f.Won, f.Of)
}

// A Set holds figures by name, such as "5-diag/coach".
type Set map[string]Figure

// Stored returns the figures that are built into this release.
var Stored = sync.OnceValues(func() (Set, error) {
	set := Set{}
	names, err := fs.Glob(content.Files, "figures/*.txt")
	for _, name := range names {
		text, err := fs.ReadFile(content.Files, name)
		if err == nil {
			err = set.read(name, string(text))
		}
		if err != nil {
			return nil, err
		}
	}
	set.takeOutLuck()
	return set, err
})

// takeOutLuck gives each of the coach's rates its steadied value. A bare count of wins is so noisy
// that it can stand above perfect play, so nothing is allowed to show one as a rate.
func (s Set) takeOutLuck() {
	for name, figure := range s {
		rules, isCoach := strings.CutSuffix(name, "/coach")
		steadied, ok := s[rules+"/steadied"]
		if !isCoach || !ok {
			continue
		}
		margin, ceiling := s[rules+"/steadied-margin"].Value, cmp.Or(s[rules+"/perfect"].Value, 1)
		figure.Value = steadied.Value
		figure.Low, figure.High = steadied.Value-margin, min(steadied.Value+margin, ceiling)
		s[name] = figure
	}
}

func (s Set) read(file, text string) error {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if err := checkHeader(lines[0], version); err != nil {
		return source.Place{File: file, Line: 1}.Errorf("%w", err)
	}
	for i, line := range lines[1:] {
		name, value, _ := strings.Cut(line, " ")
		var won, of uint64
		if text, err := strconv.Unquote(value); err == nil {
			s[name] = Figure{Text: text}
		} else if _, err := fmt.Sscanf(value, "%d/%d", &won, &of); err == nil {
			s[name] = Counted(won, of)
		} else if exact, err := strconv.ParseFloat(value, 64); err == nil {
			s[name] = Figure{Value: exact}
		} else {
			return source.Place{File: file, Line: i + 2}.Errorf("%q is not a figure; run \"make figures\"", value)
		}
	}
	return nil
}

// checkHeader accepts every version up to the newest.
func checkHeader(line string, newest int) error {
	number, ok := strings.CutPrefix(line, header)
	found, err := strconv.Atoi(number)
	switch {
	case !ok || err != nil || found < 1:
		return fmt.Errorf("expected %q", header+strconv.Itoa(newest))
	case found > newest:
		return fmt.Errorf("these figures are in version %d, and this release reads up to %d; run \"make figures\"",
			found, newest)
	}
	return nil
}

// Format returns the set as a file, one figure a line.
func (s Set) Format() []byte {
	text := fmt.Appendf(nil, "%s%d\n", header, version)
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if f := s[name]; f.Text != "" {
			text = fmt.Appendf(text, "%s %q\n", name, f.Text)
		} else if f.Of > 0 {
			text = fmt.Appendf(text, "%s %d/%d\n", name, f.Won, f.Of)
		} else {
			text = fmt.Appendf(text, "%s %.6f\n", name, f.Value)
		}
	}
	return text
}

// Find looks a figure up. Its name starts with some rules, whose switches may come in any order, or
// with a short name for them from names.txt, as in "classic/coach".
func (s Set) Find(name string) (Figure, error) {
	rules, rest, _ := strings.Cut(strings.ToLower(name), "/")
	rules = cmp.Or(s["names/"+rules].Text, rules)
	name = rules + "/" + rest
	if figure, ok := s[name]; ok {
		return figure, nil
	}
	for known, figure := range s {
		if knownRules, ok := strings.CutSuffix(known, "/"+rest); ok && inOrder(knownRules) == inOrder(rules) {
			return figure, nil
		}
	}
	advice := source.Suggest(name, slices.Sorted(maps.Keys(s)))
	return Figure{}, fmt.Errorf("no figure is called %.60q; %s", name, advice)
}

func inOrder(rules string) string {
	return strings.Join(slices.Sorted(strings.SplitSeq(rules, "-")), "-")
}
