// Command mkstock makes what is missing from content/stock. It saves a week or a batch at a time, so it
// can be stopped and run again. Run it from the project's root.
//
// Its arguments, if any, name the daily series and the kinds of practice, as in "practice-move".
// With the argument "rate" too, it finds the themes and ratings of those kinds' stored puzzles again.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/parallel"
	"threebythree/generator/internal/practice"
	"threebythree/generator/internal/stock"
)

const dir = "content/stock"

func main() {
	log.SetFlags(0)
	site, err := config.Load(filepath.Join(dir, "site.yaml"), kinds.All, nil)
	if err != nil {
		log.Fatal("mkstock: ", err)
	}
	for _, series := range site.Series {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], series.Name) {
			continue
		}
		if err := complete(site, series); err != nil {
			log.Fatalf("mkstock: %s: %v", series.Name, err)
		}
	}
	for _, set := range practice.Of(kinds.All) {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], "practice-"+set.Name) {
			continue
		}
		if err := completePractice(set, slices.Contains(os.Args[1:], "rate")); err != nil {
			log.Fatalf("mkstock: practice-%s: %v", set.Name, err)
		}
	}
}

// complete adds puzzles to the file of a series until it has them all.
func complete(site *config.Site, series kind.Series) error {
	path := filepath.Join(dir, series.Name+".txt")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text = []byte(stock.Header + "\n")
	} else if err != nil {
		return err
	}
	items, err := stock.Parse(string(text))
	if err != nil {
		return err
	}
	used := map[string]bool{}
	for _, item := range items {
		puzzle, err := series.Kind.Read(item.Record)
		if err != nil {
			return err
		}
		used[puzzle.Identity()] = true
	}
	for made := len(items); made < stock.Days; {
		week, err := makeDays(site, series, site.Start+date.Date(made), min(7, stock.Days-made), used)
		if err != nil {
			return err
		}
		for _, puzzle := range week {
			text = fmt.Appendln(text, series.Kind.Name, puzzle.Record())
		}
		if err := output.Replace(path, text); err != nil {
			return err
		}
		made += len(week)
		log.Printf("%s: %d of %d", series.Name, made, stock.Days)
	}
	return nil
}

// makeDays searches side by side, and then settles repeats in order, so that the threads change nothing.
func makeDays(site *config.Site, series kind.Series, first date.Date, days int,
	used map[string]bool) ([]kind.Puzzle, error) {
	isUsed := func(puzzle kind.Puzzle) bool { return used[puzzle.Identity()] }
	puzzles := make([]kind.Puzzle, days)
	pick := func(i int) (err error) {
		draw := kind.Draw{Salt: site.Salt, Series: series.Name, Date: first + date.Date(i), Taken: isUsed}
		puzzles[i], err = stock.Make(series, draw)
		return err
	}
	if err := parallel.Each(context.Background(), days, 0, func() func(int) error { return pick }); err != nil {
		return nil, err
	}
	for i := range puzzles {
		if isUsed(puzzles[i]) {
			if err := pick(i); err != nil {
				return nil, err
			}
		}
		used[puzzles[i].Identity()] = true
	}
	return puzzles, nil
}
