package output

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
)

// An occupant is what lies at a path in the output folder.
type occupant struct {
	info    fs.FileInfo // nil if there is nothing
	digest  string      // of a file, or of the file that a link leads to
	foreign bool        // no build left it like this

	respelled []string // of a foreign text: its digests with other line ends
}

func (w *writer) inspect(name string, digester *digester) (occupant, error) {
	info, err := os.Lstat(w.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return occupant{}, nil
	} else if err != nil {
		return occupant{}, err
	}
	found := occupant{info: info, foreign: true}
	if info.Mode().IsRegular() {
		found.digest, err = digester.ofFile(w.path(name))
		torn := info.Size() == 0 && w.earlier[name] != nil && !slices.Contains(w.earlier[name], unknownDigest)
		if found.foreign = !torn && !w.earlier.vouches(name, found.digest); found.foreign {
			found.respelled = digester.respelled(w.path(name), info.Size())
			built := func(digest string) bool { return w.earlier.vouches(name, digest) }
			found.foreign = !slices.ContainsFunc(found.respelled, built)
		}
	} else if target, err := os.Stat(w.path(name)); err == nil && target.Mode().IsRegular() {
		found.digest, _ = digester.ofFile(w.path(name)) // an unreadable link is just in the way
	}
	return found, err
}

// matching returns what lies at a file's path if the file knows that for its own contents, or else nil.
func (w *writer) matching(file File) []byte {
	const largest = 1 << 20
	if file.Matches == nil {
		return nil
	}
	if info, err := os.Lstat(w.path(file.Path)); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return nil
	}
	if data, err := os.ReadFile(w.path(file.Path)); err == nil && file.Matches(data) {
		return data
	}
	return nil
}

// setAside backs up a foreign occupant. A file or link stays until it is replaced, so
// that visitors meet no gap, but a folder cannot be replaced.
func (w *writer) setAside(name string, old occupant) error {
	if err := w.backup.keep(name, w.path(name)); err != nil || !old.info.IsDir() {
		return err
	}
	return os.RemoveAll(w.path(name))
}

// evict removes a file or link, after a backup if it is foreign.
func (w *writer) evict(name string, old occupant) error {
	if old.foreign {
		if err := w.backup.keep(name, w.path(name)); err != nil {
			return err
		}
	}
	return os.Remove(w.path(name))
}

// isFolder reports whether name and all above it are real folders, not links.
func (w *writer) isFolder(name string) bool {
	if !w.folders[name] && w.isFolder(path.Dir(name)) {
		info, err := os.Lstat(w.path(name))
		w.folders[name] = err == nil && info.IsDir()
	}
	return w.folders[name]
}

// makeFolder makes name a real folder, whatever is there.
func (w *writer) makeFolder(name string) error {
	if w.folders[name] {
		return nil
	}
	if err := w.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	err := os.Mkdir(w.path(name), 0o777)
	if errors.Is(err, fs.ErrExist) {
		if w.isFolder(name) {
			return nil
		}
		var old occupant
		if old, err = w.inspect(name, new(digester)); err != nil {
			return err
		}
		if err := w.evict(name, old); err != nil {
			return err
		}
		err = os.Mkdir(w.path(name), 0o777)
	}
	w.folders[name] = err == nil
	return err
}

// remove takes earlier files out of the site, with the folders that they leave empty.
// A link or folder that has taken the place of one is the publisher's, and stays.
func (w *writer) remove(ctx context.Context, names []string) error {
	digester := new(digester)
	for _, name := range names {
		if err := ctx.Err(); err != nil {
			return err
		}
		if !w.isFolder(path.Dir(name)) {
			continue
		}
		old, err := w.inspect(name, digester)
		if err != nil {
			return err
		}
		if old.info != nil && old.info.Mode().IsRegular() {
			if err := w.evict(name, old); err != nil {
				return err
			}
			w.removed++
		}
		os.Remove(tempFor(w.path(name))) // a killed build may have left one
		// Removing a folder fails, as it should, while it holds anything.
		for folder := path.Dir(name); folder != "." && os.Remove(w.path(folder)) == nil; folder = path.Dir(folder) {
			delete(w.folders, folder)
		}
	}
	return nil
}
