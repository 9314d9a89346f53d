package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/preview"
	"threebythree/generator/internal/source"
)

// reject is the command of that name. A preview's picks are not stored, so it first stores those up to the day.
func (d *desk) reject(ctx context.Context, form preview.Form) (outcome string, err error) {
	day, series := form.Day, form.Series
	_, err = changeCalendar(ctx, d.options, func(stored *calendar.Calendar, r calendar.Request) error {
		r.Until, r.Preview = day, d.picks
		r.Now.Today = 0                                               // a preview's date publishes nothing
		if !r.Now.Published(day) && r.Site.SeriesIndex(series) >= 0 { // or else Reject refuses
			if err := d.checkSeen(ctx, r, form); err != nil {
				return err
			}
			r.Keep = true
			if _, _, err := stored.Update(ctx, r); err != nil {
				return err
			}
		}
		rejected, replacement, err := stored.Reject(ctx, r, day, series)
		if err == nil {
			outcome = fmt.Sprintf("%s %s: seed %s replaces seed %s. The days up to it are stored in content/calendar; keep that in version control.",
				day, series, replacement.Summary().Seed, cmp.Or(rejected.Summary().Seed, kind.OwnSeed))
		}
		return err
	})
	return outcome, err
}

// checkSeen refuses a form unless its day still has the puzzle that was on the editor's screen.
func (d *desk) checkSeen(ctx context.Context, r calendar.Request, form preview.Form) error {
	s, err := open(d.options)
	if err != nil {
		return err
	}
	stored, err := s.readCalendar()
	if err != nil {
		return err
	}
	days, _, err := stored.Update(ctx, r)
	if err != nil {
		return err
	}
	for _, day := range days {
		if entry := day.Entry(form.Series); day.Date == form.Day && entry != nil && boardOf(entry.Puzzle) == form.Seen {
			return nil
		}
	}
	return fmt.Errorf("%s %s no longer has the puzzle on your screen, so nothing was rejected", form.Day, form.Series)
}

// provePin tries a seed or a position as a build would, and returns its line for site.yaml.
// It leaves that file to the editor, whose comments and layout a program would disturb.
func (d *desk) provePin(ctx context.Context, form preview.Form) (_ string, err error) {
	day, series, typed := form.Day, form.Series, form.Text
	const typedPin = "the pin"
	defer func() { // what was typed needs no place
		if err != nil {
			err = errors.New(strings.NewReplacer(typedPin+":1: pins: ", "", typedPin+":1: ", "").Replace(err.Error()))
		}
	}()
	if typed = strings.Join(strings.Fields(typed), " "); !strings.Contains(typed, ":") {
		typed = "seed: " + typed
	}
	line := fmt.Sprintf("{date: %s, series: %s, %s}", day, series, typed)
	s, err := open(d.options)
	if err != nil {
		return "", err
	}
	pin, err := source.ParseYAML(line, source.Place{File: typedPin}, nil)
	if err != nil {
		return "", err
	}
	site, before := s.settings, len(s.settings.Pins)
	site.Pins = slices.DeleteFunc(site.Pins, func(p config.Pin) bool { return p.Date == day && p.Series == series })
	advice := "Add this line below \"pins:\""
	if len(site.Pins) < before {
		advice = "Put this line in place of that day's pin"
	} else if before == 0 {
		advice, line = "Add these lines", "pins:\n  - "+line
	}
	if before > 0 {
		line = "  - " + line
	}
	if err := site.ReadPin(pin, s.kinds); err != nil {
		return "", err
	}
	stored, err := s.readCalendar()
	if err != nil {
		return "", err
	}
	request := s.previewRequest(d.picks)
	request.Until = day
	if _, _, err := stored.Update(ctx, request); err != nil {
		return "", err
	}
	return fmt.Sprintf("It is proved. %s in %s:\n%s", advice, configFile(d.options.Dir), line), nil
}

// saveNote writes a day's note, or removes it if the text is blank. It replaces only the text that the editor saw.
func (d *desk) saveNote(_ context.Context, form preview.Form) (string, error) {
	d.saving.Lock()
	defer d.saving.Unlock()
	file, text := d.noteFile(form.Day), tidyNote(form.Text)
	present, err := d.readNote(form.Day)
	if err != nil {
		return "", err
	}
	if now := tidyNote(present); now != tidyNote(form.Seen) && now != text {
		return "", preview.NoteChanged{Text: now}
	}
	if text != "" {
		return "Saved " + file + ".", output.Replace(file, []byte(text+"\n"))
	}
	if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	return form.Day.String() + " has no note.", nil
}

// tidyNote undoes what a browser's form does to line ends.
func tidyNote(text string) string {
	return strings.TrimRight(strings.TrimLeft(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), " \t\n")
}
