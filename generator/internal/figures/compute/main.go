// Command compute recomputes the files under content/figures. Name the files to
// compute, or none for all. Run it from the project's root.
package main

import (
	"context"
	"log"
	"maps"
	"os"
	"slices"

	"threebythree/generator/internal/figures"
	"threebythree/generator/internal/output"
)

var files = map[string]func(context.Context, figures.Set) error{
	"odds":    exactOdds,
	"rates":   winRates,
	"coach":   coachRates,
	"regret":  coachRegrets,
	"ratings": freshRatings,
	"advice":  adviceTrials,
	"habits":  styleTrials,
	"lines":   lineGames,
}

func main() {
	log.SetFlags(log.Ltime)
	names := os.Args[1:]
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(files))
	}
	for _, name := range names {
		compute, set := files[name], figures.Set{}
		if compute == nil {
			log.Fatalf("unknown file %q; use any of %v", name, slices.Sorted(maps.Keys(files)))
		}
		log.Print(name)
		if err := compute(context.Background(), set); err != nil {
			log.Fatal(err)
		}
		if err := output.Replace("content/figures/"+name+".txt", set.Format()); err != nil {
			log.Fatal(err)
		}
	}
}
