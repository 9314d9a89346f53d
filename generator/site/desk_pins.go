package site

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/preview"
)

// pin proves a seed or a position as a build would, and then saves it in site.yaml.
func (d *desk) pin(ctx context.Context, form preview.Form) (string, error) {
	typed, err := config.ReadTypedPin(form.Text, form.Day, form.Series)
	if err != nil {
		return "", err
	}
	form.Day, form.Series = typed.Date, typed.Series
	if err := d.changePin(ctx, form, typed.String()); err != nil {
		return "", err
	}
	return fmt.Sprintf("The puzzle is proved, and pinned to %s on %s. It is saved in %s.",
		form.Series, form.Day, configFile(d.options.Dir)), nil
}

// unpin takes a pin out of site.yaml, and its puzzle out of a day that is not yet published.
func (d *desk) unpin(ctx context.Context, form preview.Form) (string, error) {
	if err := d.changePin(ctx, form, ""); err != nil {
		return "", err
	}
	if (calendar.Now{Clock: clock()}).Published(form.Day) {
		return fmt.Sprintf("The pin is removed. %s is published, so it keeps its stored puzzle.", form.Day), nil
	}
	return fmt.Sprintf("The pin is removed, and %s has a picked puzzle again on %s.", form.Series, form.Day), nil
}

// changePin gives the form's day and series another item of "pins", or none for "".
func (d *desk) changePin(ctx context.Context, form preview.Form, item string) error {
	d.saving.Lock()
	defer d.saving.Unlock()
	s, err := open(d.options)
	if err != nil {
		return err
	}
	edit, err := config.EditPin(configFile(s.Dir), s.kinds, form.Day, form.Series, item)
	if err != nil {
		return d.withoutPlace(err)
	}
	if edit.Old != nil && !slices.Contains(strings.Fields(form.Seen), edit.Old.Digest()) {
		return fmt.Errorf("%s on %s has a pin that was not in this row, so nothing was changed; "+
			"look at that day, and try again there", form.Series, form.Day)
	}
	if item != "" {
		s.settings = edit.Site
		if err := d.provePins(ctx, s, form); err != nil {
			return err
		}
	}
	if edit.Old == nil {
		return edit.Save()
	}
	// The calendar goes first: if site.yaml is then not saved, the next build applies the old pin again.
	_, err = changeCalendar(ctx, d.options, func(stored *calendar.Calendar, r calendar.Request) error {
		r.Preview, r.Now.Today = d.picks, 0 // a preview's date publishes nothing
		if err := edit.Check(); err != nil {
			return err
		}
		if err := stored.Unpin(ctx, r, form.Day, form.Series); err != nil {
			return err
		}
		return edit.Save()
	})
	return err
}

// provePins does in memory what a build would do with the pins, of which the form's is new.
func (d *desk) provePins(ctx context.Context, s *opened, form preview.Form) error {
	stored, err := s.readCalendar()
	if err != nil {
		return err
	}
	_, _, err = stored.Update(ctx, s.previewRequest(d.picks))
	own := s.settings.Pins[s.settings.PinIndex(form.Day, form.Series)].Place
	if err != nil && strings.HasPrefix(err.Error(), own.String()+":") {
		return d.withoutPlace(err)
	}
	return err
}

// withoutPlace takes from an error the line of site.yaml that a typed pin would have had.
func (d *desk) withoutPlace(err error) error {
	place := regexp.MustCompile(regexp.QuoteMeta(configFile(d.options.Dir)) + `:\d+: (pins: )?`)
	return errors.New(place.ReplaceAllString(err.Error(), ""))
}
