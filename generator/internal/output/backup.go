package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"sync"
)

// A backup keeps what one build finds in its way. Its folder is new, so nothing
// in an earlier backup is overwritten.
type backup struct {
	parent string

	mu    sync.Mutex
	dir   string // "" until it is needed
	names []string
}

// keep copies the named file, link or folder of the site, which lies at path.
// Once it returns, the copy is on disk.
func (b *backup) keep(name, path string) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	err := b.makeDir()
	if err == nil {
		err = copyTree(path, filepath.Join(b.dir, filepath.FromSlash(name)))
	}
	if err != nil {
		return fmt.Errorf("%s is in the way and no build wrote it, but it cannot be backed up, so move it yourself: %w", path, err)
	}
	b.names = append(b.names, name)
	return nil
}

func (b *backup) makeDir() (err error) {
	if b.dir == "" {
		b.dir, err = NewBackup(b.parent)
	}
	return err
}

// NewBackup makes a folder in parent, with the number after that of the latest backup.
func NewBackup(parent string) (dir string, err error) {
	if err := KeepFromGit(parent); err != nil {
		return "", err
	}
	entries, err := os.ReadDir(parent)
	if err != nil {
		return "", err
	}
	latest := 0
	for _, entry := range entries {
		if number, err := strconv.Atoi(entry.Name()); err == nil {
			latest = max(latest, number)
		}
	}
	dir = filepath.Join(parent, strconv.Itoa(latest+1))
	if err := os.Mkdir(dir, 0o777); err != nil {
		return "", err
	}
	return dir, nil
}

// KeepFromGit makes a folder that git ignores, whatever the site's own .gitignore says.
func KeepFromGit(dir string) error {
	file := filepath.Join(dir, ".gitignore")
	if _, err := os.Lstat(file); err == nil {
		return nil
	}
	return Replace(file, []byte("*\n"))
}

func copyTree(from, to string) error {
	return filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := to + path[len(from):]
		if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
			return err
		}
		info, err := entry.Info()
		switch {
		case err != nil:
			return err
		case info.IsDir():
			return os.MkdirAll(target, info.Mode().Perm()|0o700)
		case info.Mode().IsRegular():
			return copyFile(path, target, info)
		default:
			return copyLink(path, target)
		}
	})
}

func copyFile(from, to string, info fs.FileInfo) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := create(to, file, true); err != nil {
		return err
	}
	os.Chmod(to, info.Mode().Perm()) // some disks have no modes
	return os.Chtimes(to, info.ModTime(), info.ModTime())
}

// copyLink copies a link as it is written, so that it works again when it is put back.
func copyLink(from, to string) error {
	target, err := os.Readlink(from)
	if err != nil {
		return errors.New("it is not a file, a folder or a link")
	}
	return os.Symlink(target, to)
}
