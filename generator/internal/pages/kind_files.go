package pages

import (
	"maps"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
)

// kindFiles is the assets that the kinds make for this site.
type kindFiles struct {
	paths   map[string]string // by name
	offline map[*kind.Kind][]string
}

func (l *layout) addKindsFiles() {
	l.made = kindFiles{map[string]string{}, map[*kind.Kind][]string{}}
	for _, k := range l.Kinds {
		if k.Files == nil {
			continue
		}
		for _, file := range k.Files(l.site.Words, l.series) {
			path := assets.Hashed(file.Name, file.Data)
			l.made.paths[file.Name] = path
			l.add(output.Bytes(path, file.Data))
			if file.Offline {
				l.made.offline[k] = append(l.made.offline[k], path)
			}
		}
	}
	l.site.Assets = maps.Clone(l.site.Assets) // every build in the process shares the bundled ones
	maps.Copy(l.site.Assets, l.made.paths)
}
