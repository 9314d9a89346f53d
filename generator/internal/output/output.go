// Package output writes files without harming what is already there.
//
// A site's folder may hold other things, such as .git or CNAME. So each build
// keeps a manifest of what it wrote, outside that folder, and the next build replaces
// or removes only that.
//
// Anything else that is in the way is first copied to a backup. A file whose
// bytes are right is not touched, and nothing is written through a link.
package output

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"threebythree/generator/internal/parallel"
)

// AssetDir is the folder of the site that has the files named by hash. A publisher's own may lie there too.
const AssetDir = "assets/"

// A Tally tells what a write changed.
type Tally struct {
	Written, Removed int
	BackedUp         []string // what was in the way, by its path in the site, in order
	Backup           string   // the folder that holds the copies of it
}

// A writer is one build's visit to the output folder.
type writer struct {
	dir     string
	earlier manifest
	claims  *os.File // the manifest, open for appending
	backup  backup
	folders map[string]bool // those known to be real folders, not links
	written atomic.Int64
	removed int
}

// A Folder is where a site is written.
type Folder struct {
	Dir     string
	List    string // the file of its manifest, outside Dir
	Backups string // the folder, outside Dir, in which each backup gets a folder

	// Sources are the folders whose files a build may have copied under the same paths.
	// If the manifest is lost, they help to tell built files from the publisher's.
	Sources []string
}

// Write brings a folder into line with files. The tally holds even after an error.
func Write(ctx context.Context, to Folder, files []File, jobs int) (Tally, error) {
	w, err := open(to)
	if err != nil {
		return Tally{}, err
	}
	current, err := w.write(ctx, files, jobs)
	if err = errors.Join(err, w.claims.Close()); err == nil {
		err = current.write(to.List)
	}
	slices.Sort(w.backup.names)
	return Tally{int(w.written.Load()), w.removed, w.backup.names, w.backup.dir}, err
}

func open(to Folder) (w *writer, err error) {
	w = &writer{dir: to.Dir, backup: backup{parent: to.Backups}, folders: map[string]bool{".": true}}
	served := w.path(servedManifest)
	if w.earlier, err = readManifests(to.List, served); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(to.Dir, 0o777); err != nil {
		return nil, err
	}
	if !w.describes() {
		if err := w.adoptStrays(to.Sources); err != nil {
			return nil, err
		}
	}
	// Claims are appended, so the list must be of this version and end with a whole line.
	if err := w.earlier.write(to.List); err != nil {
		return nil, err
	}
	for _, file := range []string{served, tempFor(served)} {
		if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	w.claims, err = os.OpenFile(to.List, os.O_WRONLY|os.O_APPEND, 0)
	return w, err
}

func (w *writer) path(name string) string { return filepath.Join(w.dir, filepath.FromSlash(name)) }

func (w *writer) write(ctx context.Context, files []File, jobs int) (manifest, error) {
	early, late := w.stale(files)
	if err := w.remove(ctx, early); err != nil {
		return nil, err
	}
	for _, file := range files {
		if err := cmp.Or(ctx.Err(), w.makeFolder(path.Dir(file.Path))); err != nil {
			return nil, err
		}
	}
	digests := make([]string, len(files))
	err := parallel.Each(ctx, len(files), jobs, func() func(int) error {
		scratch, digester := new(bytes.Buffer), new(digester)
		return func(i int) (err error) {
			digests[i], err = w.update(files[i], scratch, digester)
			return err
		}
	})
	if err != nil {
		return nil, err
	}
	current := make(manifest, len(files))
	for i, file := range files {
		current[file.Path] = digests[i : i+1]
	}
	clear(w.folders) // a file may have taken a folder's place
	w.folders["."] = true
	return current, w.remove(ctx, late)
}

// stale returns the earlier files that the site has lost. Most go early, as one may
// be in the way of a new folder, or differ from a new file only by case. But old
// pages need their assets until they are replaced, so those go late.
func (w *writer) stale(files []File) (early, late []string) {
	gone, folded := maps.Clone(w.earlier), map[string]bool{}
	for _, file := range files {
		delete(gone, file.Path)
		folded[strings.ToLower(file.Path)] = true
	}
	for _, name := range slices.Sorted(maps.Keys(gone)) {
		if strings.HasPrefix(name, AssetDir) && !folded[strings.ToLower(name)] {
			late = append(late, name)
		} else {
			early = append(early, name)
		}
	}
	return early, late
}

// update writes a file unless it is there already, and returns its digest.
func (w *writer) update(file File, scratch *bytes.Buffer, digester *digester) (string, error) {
	if kept := w.matching(file); kept != nil {
		return digester.of(bytes.NewReader(kept))
	}
	contents, err := file.Open(scratch)
	if err != nil {
		return "", fmt.Errorf("%s: %w", file.Path, err)
	}
	defer contents.Close()
	digest, err := digester.of(contents)
	if err != nil {
		return "", err
	}
	old, err := w.inspect(file.Path, digester)
	if err != nil || old.digest == digest {
		return digest, err
	}
	if old.foreign && !slices.Contains(old.respelled, digest) {
		if err := w.setAside(file.Path, old); err != nil {
			return "", err
		}
	}
	// Claim the contents first, so that the build after a killed one knows them.
	if _, err := w.claims.WriteString(manifestLine(file.Path, digest)); err != nil {
		return "", err
	}
	size, _ := contents.Seek(0, io.SeekCurrent)
	if _, err := contents.Seek(0, io.SeekStart); err != nil {
		return "", err
	}
	w.written.Add(1)
	if old.info != nil || size > oneWrite {
		return digest, replace(w.path(file.Path), contents, false)
	}
	// Nobody is reading a new file yet, and a kill leaves a small one whole or empty.
	if err = create(w.path(file.Path), contents, false); err != nil {
		os.Remove(w.path(file.Path))
	}
	return digest, err
}

// oneWrite is the size up to which a file is written in one system call.
const oneWrite = 32 << 10
