package assets

import (
	"bytes"
	"maps"
	"slices"

	"threebythree/generator/internal/output"
)

// Read returns the contents of an asset, by its plain name.
func (s *Set) Read(name string) ([]byte, error) {
	var data bytes.Buffer
	at := slices.IndexFunc(s.Files, func(file output.File) bool { return file.Path == s.Paths[name] })
	err := s.Files[at].Render(&data)
	return data.Bytes(), err
}

// With returns a copy of the set in which a file stands in for an asset. It suits
// only an asset that pages name, and no other asset does.
func (s *Set) With(name string, file output.File) *Set {
	old := s.Paths[name]
	set := *s
	set.Paths, set.byKind = maps.Clone(s.Paths), map[string][]string{}
	set.Paths[name] = file.Path
	set.Files = slices.DeleteFunc(slices.Clone(s.Files), func(f output.File) bool { return f.Path == old })
	set.Files = append(set.Files, file)
	for kind, paths := range s.byKind {
		set.byKind[kind] = slices.Clone(paths)
		if at := slices.Index(paths, old); at >= 0 {
			set.byKind[kind][at] = file.Path
		}
	}
	return &set
}
