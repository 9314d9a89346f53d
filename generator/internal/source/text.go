package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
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
	if data, err = toUTF8(data); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	if at := bytes.IndexByte(data, 0); at >= 0 {
		return "", Place{path, 1 + bytes.Count(data[:at], []byte("\n"))}.Errorf("this is not text; save the file as UTF-8")
	}
	text := strings.TrimLeft(norm.NFC.String(string(data)), "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), nil
}

// toUTF8 undoes the encodings that Windows editors offer.
func toUTF8(data []byte) ([]byte, error) {
	switch {
	case len(data) < 2:
		return data, nil
	case bytes.HasPrefix(data, []byte("\xff\xfe")) || data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case bytes.HasPrefix(data, []byte("\xfe\xff")) || data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case !utf8.Valid(data):
		return charmap.Windows1252.NewDecoder().Bytes(data)
	}
	return data, nil
}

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
	for _, suffix := range []string{"~", ".swp", ".swx", ".tmp", ".bak", ".orig", ".crswap", "___jb_tmp___", "___jb_old___"} {
		if strings.HasSuffix(name, suffix) {
			return true
		}
	}
	return name == "4913" || name == "Thumbs.db" // Vim probes a folder by writing "4913"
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
			return fmt.Errorf("%s: this is a link or a device, and only plain files are published; put a copy here", filepath.Join(dir, name))
		}
		return nil
	})
}
