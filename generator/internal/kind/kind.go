// Package kind says what a site needs from a kind of puzzle. The calendar, the
// settings, the pages and the articles know a game only through this package.
//
// A kind named NAME also has these messages in the catalogue:
//
//	kind.NAME.short       deal (for the day's bar; without it, the first series' title)
//	kind.NAME.today       today’s deal
//	kind.NAME.that-day    That day’s patience
//	kind.NAME.invitation  Play today’s deal
//	kind.NAME.title       Patience for {date}
//	kind.NAME.play        Play the deal (in a file that browsers get)
package kind

import (
	"io/fs"
	"slices"

	"github.com/a-h/templ"

	"threebythree/generator/internal/source"
	"threebythree/templates"
	"threebythree/templates/words"
)

// A Kind is the table of what one kind of puzzle can do.
type Kind struct {
	// Name stands in the calendar's records and in JSON, so it is kept for good.
	Name string

	Settings
	Storage
	Web
	Blocks

	// Practice is nil for a kind that has no practice puzzles.
	Practice *Practice
}

// Settings is how site.yaml asks for a kind.
type Settings struct {
	// SeriesKey marks an item of "series" as one of this kind.
	SeriesKey string

	// ReadSeries adds the readers of the item's other keys. Once they have run, picker is called.
	ReadSeries func(readers map[string]source.Reader) (picker func() (Picker, error))

	// ShortKey, unless it is "", is a key that lists series of this kind in place of "series".
	ShortKey  string
	ReadShort func(source.Value) ([]Series, error)

	// PinKeys are those by which a pin writes out a position for a Composer, in place of a seed.
	PinKeys []string

	// PinSeries, if it is set, returns the series of a pin that names none, from its "preset" or "".
	PinSeries func(preset string) string
	// Usual returns the series of a site that names none of this kind either way. It may be nil.
	Usual func(file source.Place) ([]Series, error)
}

// Storage is how the calendar keeps a kind.
type Storage struct {
	// Read reads a stored record, and replays its solution with the plain checker.
	Read func(Record) (Puzzle, error)

	// UsualSeries names the series of a record that gives only its rules, or returns "".
	UsualSeries func(rules string) string

	// RefusesRepeats makes it an error to store the same puzzle on two days.
	RefusesRepeats bool

	// LeftWhenUnlisted says that, before calendars had a ledger, a series of this kind
	// left even its published days when site.yaml stopped listing it.
	LeftWhenUnlisted bool
}

// Web is how a kind appears on the site.
type Web struct {
	// Sources is its folder of templates. By their places, that holds js/kind.js, the scripts of its own pages
	// in js/pages, its style sheets in css, and its messages in words/LANGUAGE. Every page gets its css/site.css.
	Sources fs.FS

	Engine  string // the WASM module that its scripts call
	Style   string // its own style sheet, or ""
	Widgets string // the script that brings its solutions and blocks to life

	// Home is the path that opens today's puzzle.
	Home string
	// OnDayPage makes its series tabs of the day's own page. Otherwise each daily
	// puzzle has a page of its own, named for its series.
	OnDayPage bool
	// OpensWith is the series that a newcomer meets if the day has it, as usualSeries in its kind.js says. It may be "".
	OpensWith string

	// FreePlay is the path to offer when there is no daily puzzle.
	FreePlay string

	// Intro goes below the game when the site's home page opens with this kind.
	Intro func(templates.Page) templ.Component

	// Pages returns the kind's pages that are the same on every day.
	Pages func(Site) ([]Page, error)

	// Files, if it is set, returns the assets that the kind makes for a site with these words and series.
	Files func(*words.Catalogue, []Series) []File

	// Guides names those that init copies and that its players need. A site lists only the guides to its own games.
	Guides []string

	// Announce says in a sentence or two what a puzzle asks, for the feed and for link previews.
	Announce func(*words.Catalogue, Daily) string

	// Picture, if it is set, draws what a player first sees of a puzzle, and says the same in words.
	// The SVG stands on the site's table, and currentColor is the colour of text there.
	Picture func(*words.Catalogue, Daily) (svg, inWords string)

	DayKey DayKey
}

// A DayKey says what a day's JSON holds under the kind's name, besides its list of all puzzles.
type DayKey int

// A new kind needs no such key.
const (
	NoKey DayKey = iota
	AllPuzzles
	FirstPuzzle
)

// Blocks is how articles show a kind.
type Blocks struct {
	// Fences names its fenced blocks. Where kinds share a name, a block belongs to the
	// one whose FenceKey it has, or else to the one that has no FenceKey.
	Fences   []string
	FenceKey string

	// Draw checks a block. Anything slow must wait until the component is rendered.
	Draw func(fence string, block source.Value, page templates.Page) (templ.Component, error)
}

// A List is all the kinds. A day opens with the first of them that it has.
type List []*Kind

// Named returns the kind of that name, or nil.
func (l List) Named(name string) *Kind {
	if i := slices.IndexFunc(l, func(k *Kind) bool { return k.Name == name }); i >= 0 {
		return l[i]
	}
	return nil
}

// Words returns the English messages of the frame and of these kinds.
func (l List) Words() *words.Catalogue {
	var games []fs.FS
	for _, k := range l {
		games = append(games, k.Sources)
	}
	return words.Load(games...)
}

// OfBlock returns the kind that draws a fenced block.
func (l List) OfBlock(fence string, block source.Value) (found *Kind) {
	for _, k := range l {
		if slices.Contains(k.Fences, fence) && (block.Has(k.FenceKey) || k.FenceKey == "" && found == nil) {
			found = k
		}
	}
	return found
}
