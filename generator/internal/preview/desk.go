package preview

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"sync"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/output"
)

const (
	// DeskPath is where the editor's desk is served. No built file starts with it.
	DeskPath = "/.desk/"

	// DeskSitePath is the root of the desk's own copy of the site, which has no embargo.
	// Games that are played there are saved apart from the preview's.
	DeskSitePath = DeskPath + "site/"

	maxFormBytes = 1 << 20
)

//go:embed desk.css desk.js stay.js
var deskFiles embed.FS

// A Plan is what the desk shows.
type Plan struct {
	Days    []PlannedDay // from today on
	Past    []PlannedDay
	Picking bool // more days are on their way
	Error   string
}

// months returns the first past day of each month, the latest first.
func (p Plan) months() (firsts []date.Date) {
	for _, day := range p.Past {
		firsts = append(firsts, day.Date)
	}
	firsts = slices.CompactFunc(firsts, func(a, b date.Date) bool { return a.Month() == b.Month() })
	slices.Reverse(firsts)
	return firsts
}

// rows returns the past days of a month, or the coming days for "".
func (p Plan) rows(month string) []PlannedDay {
	if month == "" {
		return p.Days
	}
	return slices.DeleteFunc(slices.Clone(p.Past), func(day PlannedDay) bool { return day.Date.Month() != month })
}

// A PlannedDay is one row of the desk.
type PlannedDay struct {
	Date      date.Date
	Published bool
	Note      string // as Markdown
	Puzzles   []PlannedPuzzle
}

// version changes with all that a row shows, so that the page can leave the others alone.
func (d PlannedDay) version() string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, d)))
}

// pins is the Seen of the row's form for a new pin.
func (d PlannedDay) pins() (seen string) {
	for _, z := range d.Puzzles {
		seen += z.Pin + " "
	}
	return seen
}

// A PlannedPuzzle is one board of a row. Its paths start from DeskSitePath.
type PlannedPuzzle struct {
	Series, Rating, Origin string
	Board, Page, Solution  string
	Pin                    string // the digest of its pin, or ""

	// WinRate may say at first that it is being worked out. Only the rows that are shown ask for it.
	WinRate fmt.Stringer
}

// A Form is what one of the desk's forms sends.
type Form struct {
	Day          date.Date
	Series, Text string

	// Seen is what the editor means to replace: the Board of a puzzle, the digests of pins, or the text of a note.
	Seen string
}

// An Action does what a form asks for, and says what came of it.
type Action func(context.Context, Form) (string, error)

// NoteChanged refuses to save over a note that the editor has not seen. Its Text is what the file has now.
type NoteChanged struct{ Text string }

func (NoteChanged) Error() string { return "the note has changed elsewhere" }

// A Desk is an http.Handler for all under DeskPath.
type Desk struct {
	http.Handler

	// Opened is closed at the first visit. Until then, nothing need be picked for it.
	Opened chan struct{}

	site *Server
	mu   sync.Mutex
	plan Plan
}

var dateInAddress = regexp.MustCompile(`\d{4}-\d\d-\d\d`)

// NewDesk returns a desk with no days yet. A day's forms are named "reject", "pin", "unpin" and "note".
func NewDesk(actions map[string]Action, build func(context.Context) (string, error)) *Desk {
	d := &Desk{Opened: make(chan struct{}), site: NewServer(), plan: Plan{Picking: true}}
	d.site.root = DeskSitePath
	d.site.Today = func(r *http.Request) string { return dateInAddress.FindString(r.URL.RequestURI()) }
	open := sync.OnceFunc(func() { close(d.Opened) })
	mux := http.NewServeMux()
	mux.Handle("GET "+DeskSitePath, d.site)
	mux.Handle("GET "+DeskPath+"{file}", http.StripPrefix(DeskPath, http.FileServerFS(deskFiles)))
	mux.HandleFunc("GET "+DeskPath+"{$}", func(w http.ResponseWriter, r *http.Request) {
		open()
		d.mu.Lock()
		plan := d.plan
		d.mu.Unlock()
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
		deskPage(plan, r.URL.Query().Get("month")).Render(r.Context(), w)
	})
	for name, action := range actions {
		mux.Handle("POST "+DeskPath+name, http.MaxBytesHandler(action, maxFormBytes))
	}
	mux.HandleFunc("POST "+DeskPath+"build", func(w http.ResponseWriter, r *http.Request) {
		outcome, err := build(context.WithoutCancel(r.Context())) // leaving the page must not stop it halfway
		answer(w, outcome, err)
	})
	// Any page in the editor's browser could post a form to this machine.
	d.Handler = http.NewCrossOriginProtection().Handler(mux)
	return d
}

// Show replaces the plan and, unless they are nil, the files that it links to.
func (d *Desk) Show(plan Plan, files []output.File) {
	if files != nil {
		if plan.Picking || plan.Error != "" { // the days that an earlier plan reached stay playable meanwhile
			files = append(slices.Collect(maps.Values(d.site.current().files)), files...)
		}
		d.site.Update(files, nil)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if plan.Days == nil { // a mistake leaves the last good days
		plan.Days, plan.Past = d.plan.Days, d.plan.Past
	}
	d.plan = plan
}

func (act Action) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	outcome, err := act.onForm(r)
	answer(w, outcome, err)
}

func answer(w http.ResponseWriter, outcome string, err error) {
	if changed, ok := errors.AsType[NoteChanged](err); ok {
		http.Error(w, changed.Text, http.StatusConflict) // desk.js shows it beside the editor's own text
		return
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	fmt.Fprintln(w, outcome)
}

func (act Action) onForm(r *http.Request) (string, error) {
	if err := r.ParseForm(); err != nil {
		return "", err
	}
	day, err := date.Parse(r.PostForm.Get("date"))
	if err != nil {
		return "", err
	}
	get := r.PostForm.Get
	return act(r.Context(), Form{Day: day, Series: get("series"), Text: get("text"), Seen: get("seen")})
}
