package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/charset"
)

// Read returns a file as clean text: UTF-8 in composed form, with no byte order
// mark and with "\n" line ends. It refuses a file of more than limit bytes.
func Read(path string, limit int, notes *Notes) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("%s: the file is larger than the limit of %d KB; split or shorten it", path, limit>>10)
	}
	text, err := charset.Decode(string(data))
	if unread, ok := errors.AsType[*charset.Error](err); ok {
		return "", Place{path, unread.Line}.Errorf("this line is not UTF-8 text; save the file as UTF-8, " +
			`or run "threebythree upgrade", which converts Windows-1252 and UTF-16 and keeps a backup`)
	}
	text = strings.TrimLeft(norm.NFC.String(lineEnds.Replace(text)), "\ufeff")
	if before, _, damaged := strings.Cut(text, "\ufffd"); damaged {
		place := Place{path, 1 + strings.Count(before, "\n")}
		notes.At(place, "this line holds \ufffd, which an editor leaves where it lost a character; type that again")
	}
	return text, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Litter reports whether a file name is one that editors and file managers
// leave behind, rather than one the publisher means.
func Litter(name string) bool {
	if name == ".well-known" || name == ".nojekyll" || name == ".htaccess" {
		return false
	}
	for _, prefix := range []string{".", "#", "~"} {
		if strings.HasPrefix(name, prefix) {
			return true
		}
	}
	for _, suffix := range []string{"~", ".swp", ".swx", ".tmp", ".bak", ".orig", ".crswap", "___jb_tmp___",
		"___jb_old___"} {
		if strings.HasSuffix(name, suffix) {
			return true
		}
	}
	// Vim probes a folder by writing "4913"
	return name == "4913" || name == "Thumbs.db" || strings.EqualFold(name, "desktop.ini")
}

// Walk calls visit, in order, with the slash-separated name of each file under
// dir that is not litter. Dir need not exist. Walk refuses links, which could
// publish a file from outside the site.
func Walk(dir string, visit func(name string)) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return fmt.Errorf("%s: %w", dir, err)
		case name != "." && Litter(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type().IsRegular():
			visit(name)
		case !entry.IsDir():
			return fmt.Errorf("%s: this is a link or a device, and only plain files are published; put a copy here",
				filepath.Join(dir, name))
		}
		return nil
	})
}
