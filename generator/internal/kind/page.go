package kind

import (
	"time"

	"github.com/a-h/templ"

	"threebythree/templates"
	"threebythree/templates/words"
)

// A Site is what a kind may know of the site that it adds pages to.
type Site struct {
	Words       *words.Catalogue
	First, Last time.Time // the days that it holds
	Daily       bool      // some of them have a puzzle of this kind
}

// A Page is one page, with its place in the menu and in the offline copy.
type Page struct {
	templates.Page

	// Draw is nil for a page that something else makes, such as an article. If the
	// site then lacks it, it is left out of the menu.
	Draw func(templates.Page) templ.Component

	Menu    string // its text in the usual menu, or ""
	Rank    Rank
	Offline bool // it is kept for playing without a network
}

// A File is an asset that pages and scripts find by its name. The site names it by its hash.
type File struct {
	Name    string
	Data    []byte
	Offline bool // it is kept from the first visit, and not only once it has been used
}

// A Rank is a place in the usual menu.
type Rank int

// The places, in order. To keep the menu short, those from AmongTools on are at the foot of the page.
const (
	AmongGames Rank = iota
	AtPractice
	AtArchive
	AtStatistics
	AtGuides
	AmongTools
	AmongRules
	AmongReferences
)

// A Daily is a puzzle in its place on the site.
type Daily struct {
	Puzzle
	Kind          *Kind
	Day           time.Time
	Series, Title string // the series' name, and its words for readers
}

// Page returns the path of the page that plays it.
func (d Daily) Page() string {
	if d.Kind.OnDayPage {
		return templates.DayPath(d.Day)
	}
	return templates.DayPath(d.Day) + d.Series + "/"
}

// SolutionPage returns the path of its solution.
func (d Daily) SolutionPage() string { return templates.SolutionPath(d.Day, d.Series) }
