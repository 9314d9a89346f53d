package calendar

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"threebythree/generator/deck"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/source"
	"threebythree/verify/patience"
)

// format writes one line a puzzle: DATE FAMILY NAME key=value ... : SOLUTION.
func (d *Day) format(w io.Writer) {
	for _, deal := range d.Deals {
		fmt.Fprintf(w, "%s patience %s seed=%d wins=%d/%d : %s\n",
			d.Date, deal.Preset.Name, deal.Seed, deal.Rating.Wins, deal.Rating.Tries, patience.FormatMoves(deal.Moves))
	}
	if d.Puzzle != nil {
		d.Puzzle.format(w, d.Date)
	}
}

// A record is a line of a month file, split but not yet understood.
type record struct {
	date     date.Date
	name     string
	fields   []string
	solution string
	place    source.Place
}

// values returns the record's values, which must have exactly these keys.
func (r record) values(keys ...string) ([]string, error) {
	if len(r.fields) != len(keys) {
		return nil, fmt.Errorf("expected the fields %s", strings.Join(keys, ", "))
	}
	values := make([]string, len(keys))
	for i, key := range keys {
		var ok bool
		if values[i], ok = strings.CutPrefix(r.fields[i], key+"="); !ok {
			return nil, fmt.Errorf("expected %s= in place of %.40q", key, r.fields[i])
		}
	}
	return values, nil
}

func (c *Calendar) loadLine(line, month string, place source.Place) error {
	head, solution, found := strings.Cut(line, " : ")
	words := strings.Fields(head)
	if !found || len(words) < 3 {
		return errors.New("expected DATE FAMILY NAME key=value ... : SOLUTION")
	}
	on, err := date.ParseISO(words[0])
	if err != nil {
		return err
	}
	if on.Month() != month {
		return fmt.Errorf("%s belongs in %s.txt", on, on.Month())
	}
	r := record{on, words[2], words[3:], solution, place}
	switch words[1] {
	case "patience":
		return c.loadDeal(r)
	case "lines":
		return c.loadPuzzle(r)
	}
	return fmt.Errorf("unknown game family %.40q", words[1])
}

func (c *Calendar) loadDeal(r record) error {
	deal := Deal{stored: r.place}
	values, err := r.values("seed", "wins")
	if err != nil {
		return err
	}
	if deal.Preset, err = config.ParsePreset(r.name); err != nil {
		return err
	}
	if deal.Seed, err = deck.ParseSeed(values[0]); err != nil {
		return err
	}
	if deal.Rating, err = parseRating(values[1]); err != nil {
		return err
	}
	if deal.Moves, err = patience.ParseMoves(r.solution); err != nil {
		return err
	}
	if twin := c.day(r.date).Deal(deal.Preset); twin != nil {
		return fmt.Errorf("%s already has a %s deal, on line %d", r.date, deal.Preset.Name, twin.stored.Line)
	}
	if other, used := c.seeds[deal.Seed]; used {
		return fmt.Errorf("seed %d is already used on %s", deal.Seed, other)
	}
	if err := deal.Game().CheckWin(deal.Moves); err != nil {
		return fmt.Errorf("the solution of %s %s fails its check: %w", r.date, deal.Preset.Name, err)
	}
	c.addDeal(r.date, deal)
	return nil
}

func parseRating(text string) (Rating, error) {
	before, after, _ := strings.Cut(text, "/")
	wins, errWins := strconv.ParseUint(before, 10, 24)
	tries, errTries := strconv.ParseUint(after, 10, 24)
	if errWins != nil || errTries != nil || tries == 0 || wins > tries {
		return Rating{}, fmt.Errorf("%.40q is not a rating, such as 310/500", text)
	}
	return Rating{int(wins), int(tries)}, nil
}
