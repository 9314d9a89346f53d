package output

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const (
	// servedManifest is where releases 1 and 2 kept the list, inside the output folder.
	servedManifest = ".threebythree-files"

	manifestHeader  = "threebythree files "
	manifestVersion = 2

	// anyDigest stands for the contents of a file from version 1, which listed only paths.
	anyDigest = "-"
)

// A manifest gives, for each path that a build wrote, the digests of what it may
// hold. There are several only while a build runs, or after one was killed.
type manifest map[string][]string

// vouches reports whether a build wrote these contents to the named file.
func (m manifest) vouches(name, digest string) bool {
	return slices.Contains(m[name], digest) || slices.Contains(m[name], anyDigest)
}

// readManifests merges the lists in some files, which need not exist.
func readManifests(files ...string) (manifest, error) {
	m := manifest{}
	for _, file := range files {
		if err := m.read(file); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func (m manifest) read(file string) error {
	data, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	lines := strings.FieldsFunc(strings.TrimPrefix(string(data), "\ufeff"), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) == 0 {
		return nil
	}
	number, isList := strings.CutPrefix(lines[0], manifestHeader)
	version, err := strconv.Atoi(number)
	if !isList || err != nil || version < 1 {
		return fmt.Errorf("%s:1: this is not a list of built files; delete it and build again", file)
	}
	if version > manifestVersion {
		return fmt.Errorf("%s:1: a later release wrote this list of built files (version %d); "+
			"build with that release", file, version)
	}
	for _, line := range lines[1:] {
		digest, name := anyDigest, line
		if version > 1 {
			digest, name, _ = strings.Cut(line, " ")
		}
		isDigest := digest == anyDigest || len(digest) == 2*digestBytes
		if isDigest && filepath.IsLocal(name) && path.Clean(name) == name {
			m[name] = append(m[name], digest)
		}
	}
	return nil
}

func manifestLine(name, digest string) string { return digest + " " + name + "\n" }

func (m manifest) write(file string) error {
	data := fmt.Appendf(nil, "%s%d\n", manifestHeader, manifestVersion)
	for _, name := range slices.Sorted(maps.Keys(m)) {
		for _, digest := range m[name] {
			data = append(data, manifestLine(name, digest)...)
		}
	}
	if old, err := os.ReadFile(file); err == nil && bytes.Equal(old, data) {
		return nil
	}
	return Replace(file, data)
}
