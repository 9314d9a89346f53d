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
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/templates"
)

// A Set is the assets of this release.
type Set struct {
	Files []output.File
	Paths map[string]string // from a plain name, "site.css", to its path in the site

	// Imports gives, for a page's script, the paths of the chunks that it needs at once.
	Imports map[string][]string

	kinds  kind.List
	byKind map[string][]string // the paths of a kind's scripts and styles, and all that they load
}

// frame stands in place of a kind's name for what any page may need.
const frame = ""

// bundled holds, by the names of some kinds, the function that bundles their assets once in a process.
var bundled sync.Map

// Load returns the assets of the frame and of some kinds.
func Load(kinds kind.List) (*Set, error) {
	names := ""
	for _, k := range kinds {
		names += k.Name + " "
	}
	once, _ := bundled.LoadOrStore(names, sync.OnceValues(func() (*Set, error) {
		set := &Set{
			Paths: map[string]string{}, Imports: map[string][]string{}, kinds: kinds, byKind: map[string][]string{},
		}
		define := map[string]string{}
		if err := errors.Join(set.addPictures(), set.addEngines(define), set.addPages(define)); err != nil {
			return nil, fmt.Errorf("bundling assets: %w", err)
		}
		return set, nil
	}))
	return once.(func() (*Set, error))()
}

// Needs returns the paths of all that a kind needs, with any WASM module that it calls.
func (s *Set) Needs(k *kind.Kind) []string {
	paths := slices.Concat(s.byKind[frame], s.byKind[k.Name])
	if k.Engine != "" {
		paths = append(paths, s.Paths[k.Engine+".wasm"], s.Paths[k.Engine+"-worker.js"])
	}
	return paths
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
func (s *Set) addPictures() error {
	entries, err := fs.ReadDir(templates.Files, "static")
	for _, entry := range entries {
		data, err := fs.ReadFile(templates.Files, "static/"+entry.Name())
		if err != nil {
			return err
		}
		s.add(entry.Name(), data)
		s.byKind[frame] = append(s.byKind[frame], s.Paths[entry.Name()])
	}
	return err
}

func gunzip(packed []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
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
		unpack := sync.OnceValues(func() ([]byte, error) { return gunzip(packed) }) // a preview builds many times
		s.Files = append(s.Files, output.File{Path: s.Paths[name], Render: func(b *bytes.Buffer) error {
			module, err := unpack()
			b.Write(module)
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
	kind         string
}

// addPages adds the scripts and styles of the frame and of each kind.
func (s *Set) addPages(define map[string]string) error {
	theme, err := Script("js/theme.js", nil)
	if err != nil {
		return err
	}
	s.add("theme.js", theme)
	s.byKind[frame] = append(s.byKind[frame], s.Paths["theme.js"])
	entries := []entry{{source: siteSheet, name: "site.css"}}
	addAll := func(kind string, sources fs.FS, pattern string) {
		names, _ := fs.Glob(sources, pattern) // the patterns are sound
		for _, name := range names {
			if name != siteSheet {
				entries = append(entries, entry{source: path.Join(kind, name), name: path.Base(name), kind: kind})
			}
		}
	}
	addAll(frame, templates.Files, "js/pages/*.js")
	for _, k := range s.kinds {
		entries = append(entries, entry{source: KindScript(k.Name), name: KindScript(k.Name), kind: k.Name})
		addAll(k.Name, k.Sources, "js/pages/*.js")
		addAll(k.Name, k.Sources, "css/*.css")
	}
	return s.bundle(entries, define)
}

// KindScript returns the plain name of a kind's kind.js.
func KindScript(kind string) string { return kind + "/js/kind.js" }
