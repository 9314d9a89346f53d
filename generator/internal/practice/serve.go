package practice

import (
	"encoding/json"
	"fmt"
	"slices"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
)

const (
	indexVersion = 1
	pieceSize    = 100 // puzzles
)

// Served is a set as a site serves it: pieces that hold puzzles of neighbouring ratings, and an index
// from which a script learns the piece that it needs. docs/internals/practice.md describes them.
type Served struct {
	Index string // its path
	Files []output.File
}

func (s *Set) serve() (served Served, err error) {
	items, err := s.Items()
	if err != nil {
		return served, err
	}
	var pieces []kind.Keys
	for some := range slices.Chunk(items, pieceSize) {
		path, err := served.add(fmt.Sprintf("practice-%s-%d.json", s.Name, len(pieces)+1), pieceOf(some))
		if err != nil {
			return served, err
		}
		var rows [][]any
		for _, item := range some {
			rows = append(rows, []any{item.ID, item.Rating, item.Themes})
		}
		pieces = append(pieces, kind.Keys{"path": path, "puzzles": rows})
	}
	served.Index, err = served.add("practice-"+s.Name+".json", kind.Keys{"version": indexVersion, "pieces": pieces})
	return served, err
}

func pieceOf(items []Item) kind.Keys {
	common, puzzles := map[string]kind.Keys{}, []kind.Keys{}
	for _, item := range items {
		keys, group := item.Served()
		if common[group] == nil {
			common[group] = item.Common()
		}
		keys["id"], keys["rating"], keys["themes"], keys["common"] = item.ID, item.Rating, item.Themes, group
		puzzles = append(puzzles, keys)
	}
	return kind.Keys{"common": common, "puzzles": puzzles}
}

func (s *Served) add(name string, value kind.Keys) (path string, err error) {
	data, err := json.Marshal(value)
	path = assets.Hashed(name, data)
	s.Files = append(s.Files, output.Bytes(path, data))
	return path, err
}
