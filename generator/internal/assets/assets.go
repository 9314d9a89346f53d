// Package assets bundles the embedded styles, scripts, pictures and WASM into
// files whose names hold a hash of their contents.
//
// A script refers to a worker, and a worker to its WASM module, by hashed name.
// So a change to any of them renames all above it, and a cached loader can never
// meet a module from another release.
package assets

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"threebythree/generator/internal/output"
	"threebythree/templates"
)

// A Set is the assets of this release.
type Set struct {
	Files []output.File
	Paths map[string]string // from a plain name, "site.css", to its path in the site

	// Imports gives, for a page's script, the paths of the chunks that it needs at once.
	Imports map[string][]string

	shared  []string            // the paths that any page may need
	folders map[string][]string // by a folder of js/, the paths of its scripts and styles and all that they load
}

// Load returns the assets, which it bundles once in a process.
var Load = sync.OnceValues(func() (*Set, error) {
	set := &Set{Paths: map[string]string{}, Imports: map[string][]string{}, folders: map[string][]string{}}
	define := map[string]string{}
	for _, step := range []func(define map[string]string) error{set.addPictures, set.addEngines, set.addPages} {
		if err := step(define); err != nil {
			return nil, fmt.Errorf("bundling assets: %w", err)
		}
	}
	return set, nil
})

// Needs returns the paths of all that one folder's game needs, with the WASM module that it calls.
func (s *Set) Needs(folder, engine string) []string {
	return slices.Concat(s.shared, s.folders[folder], []string{s.Paths[engine+".wasm"], s.Paths[engine+"-worker.js"]})
}

// Hashed returns the path of an asset with these contents.
func Hashed(name string, data []byte) string {
	sum := sha256.Sum256(data)
	extension := path.Ext(name)
	return fmt.Sprintf("%s%s-%x%s", output.AssetDir, strings.TrimSuffix(name, extension), sum[:5], extension)
}

// add includes a file under its hashed name.
func (s *Set) add(name string, data []byte) {
	s.Paths[name] = Hashed(name, data)
	s.Files = append(s.Files, output.Bytes(s.Paths[name], data))
}

// sibling is a JavaScript string that names an asset from within another.
func (s *Set) sibling(name string) string { return strconv.Quote(path.Base(s.Paths[name])) }

// addPictures adds the files that are used as they are.
func (s *Set) addPictures(map[string]string) error {
	entries, err := fs.ReadDir(templates.Files, "static")
	for _, entry := range entries {
		data, err := fs.ReadFile(templates.Files, "static/"+entry.Name())
		if err != nil {
			return err
		}
		s.add(entry.Name(), data)
		s.shared = append(s.shared, s.Paths[entry.Name()])
	}
	return err
}

// addEngines adds each WASM module, and a worker that loads it.
func (s *Set) addEngines(define map[string]string) error {
	modules, err := fs.Glob(templates.Files, "wasm/*.wasm.gz")
	for _, module := range modules {
		packed, err := fs.ReadFile(templates.Files, module)
		if err != nil {
			return err
		}
		engine := strings.TrimSuffix(path.Base(module), ".wasm.gz")
		name := engine + ".wasm"
		s.Paths[name] = Hashed(name, packed)
		s.Files = append(s.Files, output.File{Path: s.Paths[name], Render: func(b *bytes.Buffer) error {
			reader, err := gzip.NewReader(bytes.NewReader(packed))
			if err == nil {
				_, err = io.Copy(b, reader)
			}
			return err
		}})
		worker, err := Script("js/worker.js", map[string]string{"WASM_FILE": s.sibling(name)})
		if err != nil {
			return err
		}
		s.add(engine+"-worker.js", worker)
		define[strings.ToUpper(engine)+"_WORKER"] = s.sibling(engine + "-worker.js")
	}
	return err
}

// An entry is a script or style sheet that a page can name.
type entry struct {
	source, name string
	folder       string // of js/, or "" for the shell
}

// addPages adds the shell's scripts and styles, and those in each game's folder:
// its kind.js, its style sheets, and the scripts of its own pages.
func (s *Set) addPages(define map[string]string) error {
	theme, err := Script("js/theme.js", nil)
	if err != nil {
		return err
	}
	s.add("theme.js", theme)
	s.shared = append(s.shared, s.Paths["theme.js"])
	var entries []entry
	for pattern, inFolder := range map[string]bool{"css/site.css": false, "js/pages/*.js": false, "js/*/kind.js": true, "js/*/*.css": true, "js/*/pages/*.js": true} {
		sources, _ := fs.Glob(templates.Files, pattern) // the patterns are sound
		for _, source := range sources {
			e := entry{source: source, name: path.Base(source)}
			if inFolder {
				e.folder = strings.Split(source, "/")[1]
			}
			if e.name == "kind.js" {
				e.name = KindScript(e.folder)
			}
			entries = append(entries, e)
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.source, b.source) })
	return s.bundle(entries, define)
}

// KindScript returns the plain name of the kind.js in a folder.
func KindScript(folder string) string { return folder + "/kind.js" }
