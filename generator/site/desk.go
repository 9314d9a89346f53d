package site

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/preview"
	"threebythree/generator/internal/source"
)

const (
	deskDays = 28 // at least; a longer Options.Ahead gives more
	deskStep = 3  // days that are picked before the desk shows them

	maxNoteBytes = 512 << 10
)

// A desk shows an editor the coming puzzles of a preview.
type desk struct {
	*preview.Desk
	options Options
	picks   *calendar.Memory
	filling sync.Mutex // so that an outdated plan cannot follow a newer one
	saving  sync.Mutex // so that a note cannot change between its check and its save
}

func newDesk(o Options, picks *calendar.Memory) *desk {
	o.BaseURL, o.Progress, o.Warn = strings.TrimSuffix(o.BaseURL, "/")+preview.DeskSitePath, nil, nil
	d := &desk{options: o, picks: picks}
	d.Desk = preview.NewDesk(map[string]preview.Action{"reject": d.reject, "pin": d.provePin, "note": d.saveNote})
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
			plan.Error, plan.Picking, files = err.Error(), false, nil
		}
		if d.Show(plan, files); !plan.Picking {
			return
		}
		days = min(len(plan.Days)+deskStep, d.span())
	}
}

func (d *desk) span() int { return max(deskDays, d.options.Ahead+1) }

// plan lays the site out with no embargo, and with at least so many coming days.
func (d *desk) plan(ctx context.Context, days int) (plan preview.Plan, files []output.File, err error) {
	s, err := open(d.options) // the preview's own build tells its notes
	if err != nil {
		return plan, nil, err
	}
	s.settings.Embargo = config.NoEmbargo
	s.settings.Compact = false // so that each board has a page to lead to
	text, err := s.readText()
	if err != nil {
		return plan, nil, err
	}
	first, request := max(s.today, s.settings.Start), s.previewRequest(d.picks)
	request.Until = first + date.Date(days-1)
	site, errLayout := s.layOut(ctx, text, request)

	var boards []output.File
	for _, day := range site.days { // even if the pages have a mistake
		if day.Date < first || len(plan.Days) == d.span() {
			continue
		}
		row := preview.PlannedDay{Date: day.Date, Published: request.Now.Published(day.Date)}
		if row.Note, err = d.readNote(day.Date); err != nil {
			return plan, nil, err
		}
		for _, entry := range day.Entries {
			puzzle, board := planned(s.settings, day.Date, entry)
			row.Puzzles, boards = append(row.Puzzles, puzzle), append(boards, board)
		}
		plan.Days = append(plan.Days, row)
	}
	plan.Picking = len(plan.Days) < d.span()
	return plan, append(site.Files, boards...), errLayout
}

func (d *desk) noteFile(day date.Date) string {
	return filepath.Join(contentDir(d.options.Dir), article.DaysDir, day.String()+".md")
}

// readNote returns a day's note as it is typed, or "" if there is none.
func (d *desk) readNote(day date.Date) (string, error) {
	text, err := source.Read(d.noteFile(day), maxNoteBytes, nil)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}

// planned describes a puzzle for the desk, and returns the file of its board.
func planned(site *config.Site, on date.Date, entry calendar.Entry) (preview.PlannedPuzzle, output.File) {
	daily := kind.Daily{Puzzle: entry.Puzzle, Kind: entry.Kind, Day: on.Time(), Series: entry.Series}
	summary := entry.Puzzle.Summary()
	z := preview.PlannedPuzzle{
		Series: entry.Series, Rating: summary.Rules + ", " + summary.Difficulty, Origin: "composed",
		Page: daily.Page() + "?series=" + entry.Series, Solution: daily.SolutionPage(),
		Board:  boardOf(entry.Puzzle),
		Pinned: slices.ContainsFunc(site.Pins, func(pin config.Pin) bool { return pin.Date == on && pin.Series == entry.Series }),
	}
	if summary.Seed != "" {
		z.Origin = "seed " + summary.Seed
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
