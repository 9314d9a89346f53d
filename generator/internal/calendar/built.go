package calendar

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
)

// A builtPuzzle has the keys of a day's JSON that say which puzzle it is, in every release.
type builtPuzzle struct{ Series, Preset, Variant, Game, Seed, Setup, Grid, Deck string }

// readBuilt returns what a built site shows on each day that has begun, unless the ledger is sure of it.
// Of several folders, the first that has the day speaks for it.
func (u update) readBuilt() (map[date.Date][]fact, error) {
	built := map[date.Date][]fact{}
	for _, dir := range u.Built {
		files, _ := fs.Glob(os.DirFS(dir), "api/*.json") // only a bad pattern fails
		for _, name := range files {
			on, err := date.ParseISO(strings.TrimSuffix(filepath.Base(name), ".json"))
			listed, isListed := u.ledger.days[on]
			if _, known := built[on]; err != nil || known || !u.Now.Published(on) || isListed && !listed.changed {
				continue
			}
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
			if facts := factsIn(data, on, dir); facts != nil {
				built[on] = facts
			}
		}
	}
	return built, nil
}

// factsIn reads a day's JSON. A file that a killed build tore shows nothing.
func factsIn(data []byte, on date.Date, dir string) (facts []fact) {
	var day struct {
		Puzzles, Patience []builtPuzzle
		Lines             *builtPuzzle
	}
	if json.Unmarshal(data, &day) != nil {
		return nil
	}
	if day.Puzzles == nil { // release 1
		if day.Puzzles = day.Patience; day.Lines != nil {
			day.Puzzles = append(day.Puzzles, *day.Lines)
		}
	}
	for _, z := range day.Puzzles {
		rules, seed, position := cmp.Or(z.Game, z.Variant), cmp.Or(z.Seed, kind.OwnSeed), z.Setup
		if z.Grid != "" {
			position = z.Grid + " " + z.Deck
		}
		if place := (slot{on, cmp.Or(z.Series, z.Preset, "lines")}); rules != "" {
			facts = append(facts, fact{slot: place, seed: seed, print: fingerprint(rules, seed, position),
				builtIn: dir})
		}
	}
	return facts
}
