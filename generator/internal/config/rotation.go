package config

import (
	"sync"

	"threebythree/generator/internal/source"
	"threebythree/verify/lines"
)

var games sync.Map

// Game is lines.ParseGame, remembered. The settings, the calendar and the articles
// name the same few boards, and laying them out was much of a preview's rebuild.
func Game(name string) (*lines.Game, error) {
	if known, ok := games.Load(name); ok {
		return known.(*lines.Game), nil
	}
	g, err := lines.ParseGame(name)
	if err == nil {
		games.Store(name, g)
		games.Store(g.String(), g)
	}
	return g, err
}

// A Slot is one kind of daily line puzzle.
type Slot struct {
	Game  *lines.Game
	WinIn int
	Place source.Place
}

// A Rotation gives, from Monday to Sunday, the slots that take turns week by
// week. A weekday with none has no line puzzle.
type Rotation [7][]Slot

var weekdays = [7]string{"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}

// usualLengths makes the puzzles climb through the week.
var usualLengths = [7]int{2, 2, 3, 3, 4, 4, 5}

// UsualRotation is the value of "lines:" for a site that gives none.
const UsualRotation = `  monday: [5x5-k4, gomoku, 4x4-k3-swap, qubic]
  tuesday: [connect6, 4x4-k4-maker, 4x4x4x4-k4, 5x4-k4-cylinder]
  wednesday: [4x4-k4-torus, renju, 5x5-k4, gomoku19]
  thursday: [qubic, 5x4-k4-cylinder, 15x15-k5-exact, endless-k5]
  friday: [5x5-k4, gomoku, 4x4-k4-most, renju]
  saturday: [endless-k5, 5x4-k4-cylinder, qubic, 5x5-k4]
  sunday: [gomoku, silverman, renju, 5x4-k4-cylinder]
`

func (r *Rotation) read(v source.Value) error {
	*r = Rotation{}
	var wanted bool
	if source.Bool(&wanted)(v) == nil {
		if !wanted {
			return nil
		}
		return r.readUsual(source.Place{File: v.Place().File})
	}
	readers := map[string]source.Reader{}
	for i, name := range weekdays {
		readers[name] = source.Each(func(item source.Value) error {
			slot, err := readSlot(item, usualLengths[i])
			r[i] = append(r[i], slot)
			return err
		})
	}
	return v.Fields(readers)
}

func (r *Rotation) readUsual(file source.Place) error {
	usual, err := source.ParseYAML(UsualRotation, source.Place{File: file.File + " (the usual lines)"}, nil)
	if err != nil {
		return err
	}
	return r.read(usual)
}

// readSlot reads a game's name, or {game: NAME, win_in: N}.
func readSlot(v source.Value, winIn int) (Slot, error) {
	slot := Slot{WinIn: winIn, Place: v.Place()}
	readGame := source.Parsed(&slot.Game, Game)
	var name string
	if source.Text(&name)(v) == nil && name != "" {
		return slot, readGame(v)
	}
	err := v.Fields(map[string]source.Reader{"game": readGame, "win_in": source.Int(&slot.WinIn)})
	if err == nil && (slot.Game == nil || slot.WinIn < 2 || slot.WinIn > 6) {
		err = v.Errorf("name a game, or write {game: 5x5-k4, win_in: 3} with win_in from 2 to 6")
	}
	return slot, err
}
