package site

import (
	"bytes"
	"cmp"
	"context"
	"strings"
	"sync"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/preview"
)

const (
	deskDays = 28 // at least; a longer Options.Ahead gives more
	deskStep = 3  // days that are picked before the desk shows them
)

// A desk shows an editor the puzzles of a preview, and saves what the editor changes.
type desk struct {
	*preview.Desk
	options Options // as the preview was given them
	address string  // of the desk's own copy of the site
	picks   *calendar.Memory
	rates   *winRates
	filling sync.Mutex // so that an outdated plan cannot follow a newer one
	saving  sync.Mutex // so that a file cannot change between its check and its save
}

// newDesk returns the desk of a preview at an origin. Its background work ends with the context.
func newDesk(ctx context.Context, o Options, origin string, picks *calendar.Memory) *desk {
	o.Progress, o.Warn = nil, nil
	d := &desk{options: o, address: origin + preview.DeskSitePath, picks: picks, rates: newWinRates(ctx)}
	actions := map[string]preview.Action{"reject": d.reject, "pin": d.pin, "unpin": d.unpin, "note": d.saveNote}
	d.Desk = preview.NewDesk(actions, d.build)
	return d
}

// fill waits for the desk's first visit, and then picks and shows its days a few at a time.
func (d *desk) fill(ctx context.Context) {
	select {
	case <-ctx.Done():
		return
	case <-d.Opened:
	}
	d.filling.Lock()
	defer d.filling.Unlock()
	for days := 1; ; {
		plan, files, err := d.plan(ctx, days)
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			plan.Error = err.Error()
		}
		if d.Show(plan, files); !plan.Picking {
			return
		}
		days = min(len(plan.Days)+deskStep, d.span())
	}
}

func (d *desk) span() int { return max(deskDays, d.options.Ahead+1) }

// plan lays the site out with no embargo, and with at least so many coming days.
// With an error, it still returns the days that it could work out.
func (d *desk) plan(ctx context.Context, days int) (plan preview.Plan, files []output.File, err error) {
	s, err := open(d.options) // the preview's own build tells its notes
	if err != nil {
		return plan, nil, err
	}
	settings := *s.settings // with all its pins
	s.settings.BaseURL, s.settings.Embargo = d.address, config.NoEmbargo
	s.settings.Compact = false // so that each board has a page to lead to
	first, request := max(s.today, s.settings.Start), s.previewRequest(d.picks)
	request.Until = first + date.Date(days-1)
	site, errLayout := s.layOutAroundMistakes(ctx, request)
	noteNames, err := article.DayNoteNames(d.notesDir())

	files = site.Files
	for _, day := range site.days {
		if len(plan.Days) == d.span() {
			break
		}
		row := preview.PlannedDay{Date: day.Date, Published: request.Now.Published(day.Date)}
		if name := noteNames[day.Date]; name != "" {
			row.Note, _ = d.readNote(name) // errLayout tells of a file that cannot be read
		}
		for _, entry := range day.Entries {
			puzzle, board := d.planned(&settings, day.Date, entry)
			row.Puzzles, files = append(row.Puzzles, puzzle), append(files, board)
		}
		if day.Date < first {
			plan.Past = append(plan.Past, row)
		} else {
			plan.Days = append(plan.Days, row)
		}
	}
	plan.Picking = plan.Days != nil && len(plan.Days) < d.span()
	return plan, files, cmp.Or(errLayout, err)
}

// layOutAroundMistakes returns the first mistake. If the pins or the notes are in the way, it lays the site
// out without them, so that the editor still has the days on which to mend them.
func (s *opened) layOutAroundMistakes(ctx context.Context, r calendar.Request) (draftSite, error) {
	text, errText := s.readText()
	site, err := s.layOut(ctx, text, r)
	if err != nil && ctx.Err() == nil {
		if site.days == nil {
			s.settings.Pins = nil
		}
		text, _ = s.readText() // errText has its mistakes
		text.DayNotes = nil
		site, _ = s.layOut(ctx, text, r)
	}
	return site, cmp.Or(errText, err)
}

// planned describes a puzzle for the desk, and returns the file of its board.
func (d *desk) planned(site *config.Site, on date.Date, entry calendar.Entry) (preview.PlannedPuzzle, output.File) {
	daily := kind.Daily{Puzzle: entry.Puzzle, Kind: entry.Kind, Day: on.Time(), Series: entry.Series}
	summary := entry.Puzzle.Summary()
	z := preview.PlannedPuzzle{
		Series: entry.Series, Rating: summary.Rules, Origin: "composed",
		Page: daily.Page() + "?series=" + entry.Series, Solution: daily.SolutionPage(),
		Board: boardOf(entry.Puzzle), WinRate: winRate{entry.Puzzle, d.rates},
	}
	if _, tried := entry.Puzzle.(kind.Tried); !tried { // or else its difficulty only repeats its win rate
		z.Rating += ", " + summary.Difficulty
	}
	if summary.Seed != "" {
		z.Origin = "seed " + summary.Seed
	}
	if i := site.PinIndex(on, entry.Series); i >= 0 {
		z.Pin = site.Pins[i].Digest()
	}
	return z, output.File{Path: z.Board, Render: func(b *bytes.Buffer) error {
		b.WriteString(entry.Puzzle.Print(site.Words).Puzzle)
		return nil
	}}
}

// boardOf names the picture of a puzzle. The desk's forms also use it to say which puzzle was on the screen.
func boardOf(puzzle kind.Puzzle) string {
	return strings.ReplaceAll(kind.Digest("board", puzzle.Record().String()), " ", "-") + ".svg"
}
