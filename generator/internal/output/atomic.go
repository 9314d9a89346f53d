package output

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// tempFor names the file that holds path's new bytes until they are whole. The
// name is fixed, so a later build overwrites what a killed one left.
func tempFor(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".tmp")
}

// Replace gives path new contents so that a crash or a full disk leaves either
// the old file or the new one, never a part. The caller holds the site's lock.
func Replace(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return replace(path, bytes.NewReader(data), true)
}

// replace keeps the mode of the file that it replaces. It does not use
// atomic.WriteFile, whose new files a web server could not read.
func replace(path string, contents io.Reader, durable bool) error {
	temp := tempFor(path)
	err := create(temp, contents, durable)
	if old, errOld := os.Lstat(path); err == nil && errOld == nil && old.Mode().IsRegular() {
		os.Chmod(temp, old.Mode().Perm()) // some disks have no modes
	}
	if err == nil {
		err = atomic.ReplaceFile(temp, path)
	}
	if err != nil {
		os.Remove(temp)
	}
	return err
}

func create(path string, contents io.Reader, durable bool) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, contents)
	if err == nil && durable {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
