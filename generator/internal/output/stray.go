package output

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// unknownDigest lists a file that looks built. It vouches for no contents, so the file is backed up before it goes.
var unknownDigest = strings.Repeat("0", 2*digestBytes)

// builtName matches the paths that only a build has a reason to write.
var builtName = regexp.MustCompile(`^(api/\d{4}-\d\d-\d\d\.json|day/\d{4}-\d\d-\d\d/(.+/)?(index\.html|card\.png)|` +
	`archive/\d{4}-\d\d/index\.html|` + hashedName + `)$`)

const hashedName = AssetDir + `[^/]+-([0-9a-f]{10}|[A-Z2-7]{8})\.[a-z0-9]+`

// LooksHashed reports whether a path in the site has the form of an asset that is named by its hash.
var LooksHashed = regexp.MustCompile("^" + hashedName + "$").MatchString

// describes reports whether the list is of the site that lies in the folder. It is not if it was lost,
// or if the site was built elsewhere and copied here.
func (w *writer) describes() bool {
	for _, name := range []string{"index.html", "feed.xml"} {
		if found, err := w.inspect(name, new(digester)); err != nil || found.foreign {
			return false
		}
	}
	return len(w.earlier) > 0
}

// adoptStrays lists each file of the folder that some build seems to have written, so that none outlives its page.
func (w *writer) adoptStrays(sources []string) error {
	return fs.WalkDir(os.DirFS(w.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == ".":
			return nil // a folder that is not there yet has no strays
		case err != nil || entry.IsDir() && w.isForeignFolder(name):
			return fs.SkipDir
		case entry.Type().IsRegular() && w.earlier[name] == nil && w.looksBuilt(name, sources):
			w.earlier[name] = []string{unknownDigest}
		}
		return nil
	})
}

// isForeignFolder reports whether a folder is git's, or holds a site of its own.
func (w *writer) isForeignFolder(name string) bool {
	_, err := os.Stat(w.path(name + "/sw.js"))
	return err == nil || path.Base(name) == ".git"
}

func (w *writer) looksBuilt(name string, sources []string) bool {
	if base := path.Base(name); base == "index.html" || base == "card.png" {
		if w.isBuiltPage(path.Join(path.Dir(name), "index.html")) {
			return true
		}
	}
	return builtName.MatchString(name) || w.isCopy(name, sources)
}

// isBuiltPage looks for the way back to the site's root, which every release's pages begin with.
func (w *writer) isBuiltPage(name string) bool {
	file, err := os.Open(w.path(name))
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 512)) // what cannot be read is not known to be built
	return bytes.Contains(start, []byte(` data-root="`+strings.Repeat("../", strings.Count(name, "/"))+`"`))
}

// isCopy reports whether one of the source folders has the same file under the same name.
func (w *writer) isCopy(name string, sources []string) bool {
	digester := new(digester)
	for _, dir := range sources {
		if original, err := digester.ofFile(filepath.Join(dir, filepath.FromSlash(name))); err == nil {
			if copied, err := digester.ofFile(w.path(name)); err == nil && copied == original {
				return true
			}
		}
	}
	return false
}
