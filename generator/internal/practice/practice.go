// Package practice holds the practice puzzles, which are a part of the stock that no daily puzzle uses.
// It rates them, and cuts them into the files that a site serves.
package practice

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"threebythree/content"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/kind"
)

// An Item is a puzzle with what the stock says of it.
type Item struct {
	kind.Exercise
	ID     string
	Rating int // on the Glicko scale
	Themes []string

	solved tally
}

// ID names a puzzle, and any that is like it, for good.
func ID(z kind.Lookalike) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(z.Likeness()))) }

// A Set is the practice puzzles of one kind. It does each piece of work once in a process, when it is first needed.
type Set struct {
	*kind.Practice
	Game *kind.Kind

	// Items returns the puzzles, easiest first, once the plain checker has replayed them. Callers must not change it.
	Items func() ([]Item, error)
	// Served returns the files that a site needs.
	Served func() (Served, error)

	ids func() map[string]bool
}

var sets sync.Map // by kind

func setOf(game *kind.Kind) *Set {
	s := &Set{Practice: game.Practice, Game: game}
	s.Items, s.Served, s.ids = sync.OnceValues(s.read), sync.OnceValues(s.serve), sync.OnceValue(s.readIDs)
	known, _ := sets.LoadOrStore(game, s)
	return known.(*Set)
}

// Of returns the sets of those kinds that have practice.
func Of(kinds kind.List) (all []*Set) {
	for _, game := range kinds {
		if game.Practice != nil {
			all = append(all, setOf(game))
		}
	}
	return all
}

// Offered returns the sets of a site: those of the games that its series have.
func Offered(settings *config.Site, series []kind.Series) []*Set {
	var games kind.List
	for _, s := range series {
		if settings.Practice && !slices.Contains(games, s.Kind) {
			games = append(games, s.Kind)
		}
	}
	return Of(games)
}

// Named returns the set of that name.
func Named(among []*Set, name string) (*Set, error) {
	var names []string
	for _, s := range among {
		if s.Name == name {
			return s, nil
		}
		names = append(names, s.Name)
	}
	return nil, fmt.Errorf("there is no kind of practice named %.50q; choose from %s", name, strings.Join(names, ", "))
}

// Holds reports whether a daily puzzle is like a practice puzzle, which would give its solution away.
func Holds(game *kind.Kind, puzzle kind.Puzzle) bool {
	z, mayBeAlike := puzzle.(kind.Lookalike)
	return mayBeAlike && game.Practice != nil && setOf(game).ids()[ID(z)]
}

func (s *Set) read() (items []Item, err error) {
	for _, batch := range s.Batches {
		packed, _ := fs.ReadFile(content.Files, s.File(batch)) // a missing file fails to unpack
		some, err := s.Unpack(packed)
		if err != nil {
			return nil, fmt.Errorf("%s has a fault, which is threebythree's own: %w", s.File(batch), err)
		}
		items = append(items, some...)
	}
	rate(items)
	slices.SortFunc(items, func(a, b Item) int { return cmp.Or(a.Rating-b.Rating, cmp.Compare(a.ID, b.ID)) })
	return items, nil
}

// readIDs spares a pick the replay of every puzzle. A fault in a file is left for Items to report.
func (s *Set) readIDs() map[string]bool {
	ids := map[string]bool{}
	for _, batch := range s.Batches {
		packed, _ := fs.ReadFile(content.Files, s.File(batch))
		lines, _ := linesOf(packed)
		for _, line := range lines {
			ids[line.id] = true
		}
	}
	return ids
}
