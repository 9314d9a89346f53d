package assets

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"threebythree/generator/internal/output"
	"threebythree/templates"
)

const namespace = "embedded"

// siteSheet is the style sheet of every page. A kind's file of the same name joins the frame's.
const siteSheet = "css/site.css"

// oldestBrowsers makes esbuild rewrite newer syntax and add prefixes. It cannot supply a missing function.
var oldestBrowsers = []api.Engine{{Name: api.EngineSafari, Version: "16.4"}, {Name: api.EngineIOS, Version: "16.4"}}

// embedded lets esbuild read the binary's own files, so a build needs no Node
// and no checkout. Pictures and fonts are already hashed, so styles link to them.
func (s *Set) embedded() api.Plugin {
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: ".*"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			if args.Kind == api.ResolveCSSURLToken {
				return api.OnResolveResult{Path: path.Base(s.Paths[path.Base(args.Path)]), External: true}, nil
			}
			return api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: namespace}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".*", Namespace: namespace},
			func(args api.OnLoadArgs) (api.OnLoadResult, error) {
				data, err := s.source(args.Path)
				text, loader := string(data), api.LoaderJS
				if path.Ext(args.Path) == ".css" {
					loader = api.LoaderCSS
				}
				return api.OnLoadResult{Contents: &text, Loader: loader}, err
			})
	}}
}

// source reads a file by its path in the templates folder.
func (s *Set) source(name string) ([]byte, error) {
	folder, rest, _ := strings.Cut(name, "/")
	if k := s.kinds.Named(folder); k != nil {
		return fs.ReadFile(k.Sources, rest)
	}
	data, err := fs.ReadFile(templates.Files, name)
	if name == siteSheet {
		for _, k := range s.kinds {
			if _, err := fs.Stat(k.Sources, siteSheet); err == nil {
				data = fmt.Appendf(data, "@import %q;", path.Join("..", k.Name, siteSheet))
			}
		}
	}
	return data, err
}

func (s *Set) run(options api.BuildOptions) (api.BuildResult, error) {
	options.Bundle = true
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	options.Target, options.Engines = api.ES2022, oldestBrowsers
	options.Charset = api.CharsetUTF8
	options.Plugins = []api.Plugin{s.embedded()}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{})
		return result, errors.New(strings.Join(messages, ""))
	}
	return result, nil
}

// Script bundles one classic script, with each name in define replaced by the
// JavaScript given for it.
func Script(entry string, define map[string]string) ([]byte, error) {
	result, err := new(Set).run(api.BuildOptions{EntryPoints: []string{entry}, Format: api.FormatIIFE, Define: define})
	if err != nil {
		return nil, err
	}
	return result.OutputFiles[0].Contents, nil
}

// bundle adds modules and style sheets. Code that pages share, or load late,
// goes into chunks of its own.
func (s *Set) bundle(entries []entry, define map[string]string) error {
	var sources []string
	for _, e := range entries {
		sources = append(sources, e.source)
	}
	result, err := s.run(api.BuildOptions{
		EntryPoints: sources,
		Format:      api.FormatESModule,
		Splitting:   true,
		Define:      define,
		Outdir:      output.AssetDir,
		EntryNames:  "[name]-[hash]",
		ChunkNames:  "[name]-[hash]",
		Metafile:    true,
	})
	if err != nil {
		return err
	}
	for _, file := range result.OutputFiles {
		s.Files = append(s.Files, output.Bytes(output.AssetDir+filepath.Base(file.Path), file.Contents))
	}
	var meta metafile
	if err := json.Unmarshal([]byte(result.Metafile), &meta); err != nil {
		return err
	}
	for name, file := range meta.Outputs {
		i := slices.IndexFunc(entries, func(e entry) bool { return file.EntryPoint == namespace+":"+e.source })
		if i < 0 {
			continue
		}
		e := entries[i]
		s.Paths[e.name], s.Imports[e.name] = sitePath(name), meta.loadedBy(name, "import-statement")[1:]
		s.byKind[e.kind] = append(s.byKind[e.kind], meta.loadedBy(name, "import-statement", "dynamic-import")...)
	}
	return nil
}

// A metafile is esbuild's account of what it wrote.
type metafile struct {
	Outputs map[string]struct {
		EntryPoint string
		Imports    []struct{ Path, Kind string }
	}
}

// loadedBy returns the site's path of an output, and then those of all that it reaches by some kinds of import.
func (m metafile) loadedBy(name string, kinds ...string) (paths []string) {
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		if slices.Contains(paths, sitePath(queue[0])) {
			continue
		}
		paths = append(paths, sitePath(queue[0]))
		for _, imported := range m.Outputs[queue[0]].Imports {
			if slices.Contains(kinds, imported.Kind) {
				queue = append(queue, imported.Path)
			}
		}
	}
	return paths
}

func sitePath(name string) string { return output.AssetDir + path.Base(name) }
