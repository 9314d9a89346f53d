package site

import (
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"threebythree/generator/internal/source"
)

const (
	copiedName   = ".threebythree-copied"
	copiedHeader = "threebythree-copied 1"

	maxCopiedBytes = 1 << 20
)

// copiedByRelease1 stands in for the list, which release 1 did not write.
//
//go:embed starter/release1-copied.txt
var copiedByRelease1 string

// A copiedList holds the digest of each file as it was copied, by its path in the site.
// A file with another digest has been edited, and one that is gone has been deleted.
type copiedList map[string]string

// digest takes text with "\n" line ends. Editors differ on whether the last line has one.
func digest(text string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.TrimRight(text, "\n"))))
}

func listOfCopies(files map[string]string) copiedList {
	list := copiedList{}
	for name, text := range files {
		list[name] = digest(text)
	}
	return list
}

func (list copiedList) String() string {
	text := copiedHeader + "\n"
	for _, name := range slices.Sorted(maps.Keys(list)) {
		text += list[name] + " " + name + "\n"
	}
	return text
}

func readCopiedList(dir string) (copiedList, error) {
	file := filepath.Join(dir, copiedName)
	text, err := source.Read(file, maxCopiedBytes, nil)
	if errors.Is(err, fs.ErrNotExist) {
		text = copiedByRelease1
	} else if err != nil {
		return nil, err
	}
	return parseCopiedList(file, text)
}

var copiedLine = regexp.MustCompile(`^([0-9a-f]{64}) (.+)$`)

func parseCopiedList(file, text string) (copiedList, error) {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if header := strings.TrimSpace(lines[0]); header != copiedHeader {
		return nil, source.Place{File: file, Line: 1}.Errorf("it starts with %.40q, not %q; if a later release wrote it, upgrade with that one, or else restore it", header, copiedHeader)
	}
	list := copiedList{}
	for i, line := range lines[1:] {
		match := copiedLine.FindStringSubmatch(strings.TrimSpace(line))
		if match == nil {
			return nil, source.Place{File: file, Line: i + 2}.Errorf("%.40q is not a digest and a path; restore the file from version control", line)
		}
		list[match[2]] = match[1]
	}
	return list, nil
}
