package site

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"threebythree/generator/internal/calendar"
)

const (
	onePreset   = "salt: tests\nstart: 2026-12-30\npresets: [classic]\n"
	smallConfig = "salt: tests\nstart: 2026-12-30\nlines: false\npresets: [classic]\n"
)

// The clock stands before every date that the tests build for, unless one moves it.
var usualClock = time.Date(2026, 11, 1, 0, 0, 0, 0, time.UTC)

func init() { clock = func() time.Time { return usualClock } }

var sharedPicks calendar.Memory

// A fixture is a site in a temporary folder.
type fixture struct {
	t *testing.T
	Options
}

// newSite writes a txtar archive into content/, over a small site.yaml.
func newSite(t *testing.T, archive string) *fixture {
	f := &fixture{t, Options{Dir: t.TempDir(), Today: "2026-12-31", Ahead: 2, picks: &sharedPicks}}
	f.write("content/site.yaml", smallConfig)
	for _, file := range txtar.Parse([]byte(archive)).Files {
		f.write("content/"+file.Name, string(file.Data))
	}
	return f
}

func (f *fixture) path(name string) string { return filepath.Join(f.Dir, filepath.FromSlash(name)) }

func (f *fixture) write(name, text string) {
	f.t.Helper()
	if err := os.MkdirAll(filepath.Dir(f.path(name)), 0o777); err != nil {
		f.t.Fatal(err)
	}
	if err := os.WriteFile(f.path(name), []byte(text), 0o666); err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) read(name string) string {
	f.t.Helper()
	data, err := os.ReadFile(f.path(name))
	if err != nil {
		f.t.Fatal(err)
	}
	return string(data)
}

func (f *fixture) exists(name string) bool {
	_, err := os.Stat(f.path(name))
	return err == nil
}

func (f *fixture) build() Summary {
	f.t.Helper()
	summary, err := Build(f.t.Context(), f.Options)
	if err != nil {
		f.t.Fatal(err)
	}
	return summary
}

// refuses checks that a build fails with a message that holds all the parts.
func (f *fixture) refuses(parts ...string) {
	f.t.Helper()
	_, err := Build(f.t.Context(), f.Options)
	if err == nil {
		f.t.Fatalf("the build passed; want an error with %q", parts)
	}
	holds(f.t, filepath.ToSlash(err.Error()), parts...)
}

// tree returns the contents of every file under a folder.
func (f *fixture) tree(dir string) map[string]string {
	f.t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(f.path(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = f.read(dir + "/" + name)
		}
		return err
	})
	if err != nil {
		f.t.Fatal(err)
	}
	return files
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("missing %q in:\n%.3000s", part, text)
		}
	}
}

func lacks(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("unwanted %q in:\n%.3000s", part, text)
		}
	}
}

func (f *fixture) remove(name string) {
	f.t.Helper()
	if err := os.RemoveAll(f.path(name)); err != nil {
		f.t.Fatal(err)
	}
}

// same checks that a folder holds exactly the files of an earlier tree.
func (f *fixture) same(want map[string]string, dir string) {
	f.t.Helper()
	got := f.tree(dir)
	for name, text := range want {
		if got[name] != text {
			f.t.Errorf("%s/%s differs", dir, name)
		}
	}
	if len(got) != len(want) {
		f.t.Errorf("%s has %d files, want %d", dir, len(got), len(want))
	}
}
