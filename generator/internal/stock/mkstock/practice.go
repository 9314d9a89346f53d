package main

import (
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/practice"
	"threebythree/generator/internal/stock"
)

// completePractice makes each batch that has no file.
func completePractice(set *practice.Set, rateAgain bool) error {
	used, err := dailyIDs(set.Game)
	if err != nil {
		return err
	}
	var missing []kind.Batch
	for _, batch := range set.Batches {
		packed, err := os.ReadFile(filepath.Join("content", set.File(batch)))
		if errors.Is(err, fs.ErrNotExist) {
			missing = append(missing, batch)
			continue
		} else if err != nil {
			return err
		}
		items, err := set.Unpack(packed)
		if err != nil {
			return err
		}
		for i, item := range items {
			if used[item.ID] = true; rateAgain {
				items[i] = set.Judge(item.Exercise)
			}
		}
		if rateAgain {
			if err := save(set, batch, items); err != nil {
				return err
			}
		}
	}
	for _, batch := range missing {
		items, err := set.Make(batch, used)
		if err != nil {
			return err
		}
		if err := save(set, batch, items); err != nil {
			return err
		}
	}
	return nil
}

func save(set *practice.Set, batch kind.Batch, items []practice.Item) error {
	log.Printf("%s: %d puzzles", set.File(batch), len(items))
	return output.Replace(filepath.Join("content", set.File(batch)), practice.Pack(items))
}

// dailyIDs returns the ids that a kind's daily puzzles would have, in the stock and in the project's own calendar.
func dailyIDs(game *kind.Kind) (map[string]bool, error) {
	ids := map[string]bool{}
	add := func(puzzle kind.Puzzle) {
		if z, ok := puzzle.(kind.Lookalike); ok {
			ids[practice.ID(z)] = true
		}
	}
	names, _ := filepath.Glob(filepath.Join(dir, "*.txt")) // the pattern is sound
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		items, err := stock.Parse(string(text))
		if err != nil {
			return nil, err
		}
		for _, item := range items {
			if item.Kind != game.Name {
				continue
			}
			puzzle, err := game.Read(item.Record)
			if err != nil {
				return nil, err
			}
			add(puzzle)
		}
	}
	own, err := calendar.Load("content/calendar", kinds.All, nil)
	if err != nil {
		return nil, err
	}
	for _, day := range own.Stored() {
		for _, entry := range day.Entries {
			add(entry.Puzzle)
		}
	}
	return ids, nil
}
