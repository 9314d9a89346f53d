package lines

import (
	"errors"
	"slices"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/verify/lines"
)

// A slot is one game and length of daily puzzle.
type slot struct {
	game  *lines.Game
	winIn int
	place source.Place
}

// A rotation gives, from Monday to Sunday, the slots that take turns week by
// week. A weekday with none has no line puzzle.
type rotation [7][]slot

var weekdays = [7]string{"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}

// usualLengths makes the puzzles climb through the week.
var usualLengths = [7]int{2, 2, 3, 3, 4, 4, 5}

// UsualRotation is the value of "lines:" for a site that gives none. Six days have two games that need
// no explaining. Sunday has a guest, with a short win where its rules are strange.
const UsualRotation = `  monday: 5x5-k4
  tuesday: gomoku
  wednesday: 5x5-k4
  thursday: gomoku
  friday: 5x5-k4
  saturday: gomoku
  sunday:
    - {game: qubic, win_in: 3}
    - {game: renju, win_in: 4}
    - {game: 4x4-k3-swap, win_in: 2}
    - {game: 5x4-k4-cylinder, win_in: 4}
    - {game: connect6, win_in: 2}
    - {game: 4x4-k4-most, win_in: 4}
    - {game: endless-k5, win_in: 4}
    - {game: 4x4-k4-torus, win_in: 3}
    - {game: 15x15-k5-exact, win_in: 3}
    - {game: 4x4-k4-maker, win_in: 2}
    - {game: gomoku19, win_in: 3}
    - {game: silverman, win_in: 5}
    - {game: 4x4x4x4-k4, win_in: 2}
`

func (r *rotation) read(v source.Value) error {
	*r = rotation{}
	var wanted bool
	if source.Bool(&wanted)(v) == nil {
		if !wanted {
			return nil
		}
		return r.readUsual(source.Place{File: v.Place().File})
	}
	if !v.IsMapping() || v.Has("game") {
		return r.readEveryDay(v)
	}
	readers := map[string]source.Reader{}
	for i, weekday := range weekdays {
		readers[weekday] = source.Each(func(item source.Value) error {
			s, err := readSlot(item, usualLengths[i])
			r[i] = append(r[i], s)
			return err
		})
	}
	return v.Fields(readers)
}

// readEveryDay reads a list of games that take turns day by day.
func (r *rotation) readEveryDay(list source.Value) error {
	for i := range r {
		err := source.Each(func(item source.Value) error {
			s, err := readSlot(item, usualLengths[i])
			r[i] = append(r[i], s)
			return err
		})(list)
		if err != nil || r[i] == nil {
			return err
		}
		first := i % len(r[i])
		r[i] = slices.Concat(r[i][first:], r[i][:first])
	}
	return nil
}

func (r *rotation) readUsual(file source.Place) error {
	usual, err := source.ParseYAML(UsualRotation, source.Place{File: file.File + " (the usual lines)"}, nil)
	if err != nil {
		return err
	}
	return r.read(usual)
}

// readSlot reads a game's name, or {game: NAME, win_in: N}.
func readSlot(v source.Value, winIn int) (slot, error) {
	s := slot{winIn: winIn, place: v.Place()}
	readGame := source.Parsed(&s.game, parseGame)
	if !v.IsMapping() && !v.Empty() {
		return s, readGame(v)
	}
	err := v.Fields(map[string]source.Reader{"game": readGame, "win_in": source.Int(&s.winIn)})
	if err == nil && (s.game == nil || s.winIn < 2 || s.winIn > 6) {
		err = v.Errorf("name a game, or write {game: 5x5-k4, win_in: 3} with win_in from 2 to 6")
	}
	return s, err
}

func readShort(v source.Value) ([]kind.Series, error) {
	r := new(rotation)
	if err := r.read(v); err != nil || r.Settings() == "" {
		return nil, err
	}
	return []kind.Series{{Name: name, Picker: r}}, nil
}

func usualSeries(file source.Place) ([]kind.Series, error) {
	r := new(rotation)
	return []kind.Series{{Name: name, Picker: r}}, r.readUsual(file)
}

func readSeries(readers map[string]source.Reader) func() (kind.Picker, error) {
	r := new(rotation)
	readers["lines"] = r.read
	return func() (kind.Picker, error) {
		if r.Settings() == "" {
			return nil, errors.New("it has no games; list some, as in \"lines: [gomoku]\", or remove the series")
		}
		return r, nil
	}
}
