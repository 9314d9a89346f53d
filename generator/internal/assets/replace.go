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
	swap := func(paths []string) []string {
		paths = slices.Clone(paths)
		for at := range paths {
			if paths[at] == old {
				paths[at] = file.Path
			}
		}
		return paths
	}
	set := *s
	set.Paths, set.shared, set.folders = maps.Clone(s.Paths), swap(s.shared), map[string][]string{}
	set.Paths[name] = file.Path
	set.Files = append(slices.DeleteFunc(slices.Clone(s.Files), func(f output.File) bool { return f.Path == old }), file)
	for folder, paths := range s.folders {
		set.folders[folder] = swap(paths)
	}
	return &set
}
