package site

import (
	"fmt"

	"threebythree/generator/internal/paper"
	"threebythree/generator/internal/practice"
)

// BookletOptions says which practice puzzles to print.
type BookletOptions struct {
	Dir   string // the site's folder, which gives the title and the language
	Out   string // the folder to write into
	Kind  string // of practice
	Count int
	Force bool // replace files that differ
}

// PrintBooklet writes practice puzzles as a booklet for A4 and one for Letter. It returns the files' names, in order.
func PrintBooklet(o BookletOptions) ([]string, error) {
	s, err := open(Options{Dir: o.Dir})
	if err != nil {
		return nil, err
	}
	set, err := practice.Named(practice.Of(s.kinds), o.Kind)
	if err != nil {
		return nil, fmt.Errorf("--practice: %w", err)
	}
	if err := checkOut(o.Out, contentDir(o.Dir)); err != nil {
		return nil, err
	}
	files, err := paper.Booklet(s.settings, set, o.Count)
	if err != nil {
		return nil, err
	}
	return writePrints(o.Out, files, o.Force)
}
