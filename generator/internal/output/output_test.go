package output

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// A tree maps paths to contents. A link's contents are "-> " and its target.
type tree map[string]string

// A place holds an output folder, "out", and its "backups".
type place struct {
	*testing.T
	dir string
}

func newPlace(t *testing.T, files tree) place {
	p := place{t, t.TempDir()}
	p.put(files)
	return p
}

func (p place) path(name string) string { return filepath.Join(p.dir, name) }

func (p place) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p place) put(files tree) {
	for name, text := range files {
		p.must(os.MkdirAll(filepath.Dir(p.path(name)), 0o777))
		p.must(os.RemoveAll(p.path(name)))
		if target, isLink := strings.CutPrefix(text, "-> "); !isLink {
			p.must(os.WriteFile(p.path(name), []byte(text), 0o666))
		} else if err := os.Symlink(target, p.path(name)); err != nil {
			p.Skip("this system has no links:", err)
		}
	}
}

func (p place) try(site tree, last ...File) (Tally, error) {
	var files []File
	for _, name := range slices.Sorted(maps.Keys(site)) {
		files = append(files, Bytes(name, []byte(site[name])))
	}
	to := Folder{Dir: p.path("out"), List: p.path("list"), Backups: p.path("backups")}
	to.Sources = []string{p.path("static")}
	return Write(p.Context(), to, append(files, last...), 2)
}

func (p place) build(site tree) Tally {
	p.Helper()
	tally, err := p.try(site)
	p.must(err)
	return tally
}

// holds checks every file in the place but the build's own.
func (p place) holds(want tree) {
	p.Helper()
	got := tree{}
	p.must(fs.WalkDir(os.DirFS(p.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if target, err := os.Readlink(p.path(name)); err == nil {
			got[name] = "-> " + target
		} else if data, err := os.ReadFile(p.path(name)); err == nil && name != "list" && name != "backups/.gitignore" {
			got[name] = string(data)
		}
		return err
	}))
	if !maps.Equal(got, want) {
		p.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestWhatIsInTheWayIsBackedUp(t *testing.T) {
	for name, c := range map[string]struct{ before, after tree }{
		"a file":              {tree{"out/a/b": "mine", "out/CNAME": "mine"}, tree{"backups/1/a/b": "mine", "out/CNAME": "mine"}},
		"an empty file":       {tree{"out/a/b": ""}, tree{"backups/1/a/b": ""}},
		"an identical file":   {tree{"out/a/b": "built"}, tree{}},
		"a file for a folder": {tree{"out/a": "mine"}, tree{"backups/1/a": "mine"}},
		"a folder for a file": {tree{"out/a/b/c/d": "mine"}, tree{"backups/1/a/b/c/d": "mine"}},
		"a link":              {tree{"out/a/b": "-> ../../x", "x": "mine"}, tree{"backups/1/a/b": "-> ../../x", "x": "mine"}},
		"a dangling link":     {tree{"out/a/b": "-> ../../x"}, tree{"backups/1/a/b": "-> ../../x"}},
		"a linked folder":     {tree{"out/a": "-> ../x", "x/b": "mine"}, tree{"backups/1/a": "-> ../x", "x/b": "mine"}},
		"a second time":       {tree{"out/a/b": "new", "backups/9/a/b": "old"}, tree{"backups/10/a/b": "new", "backups/9/a/b": "old"}},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlace(t, c.before)
			p.build(tree{"a/b": "built"})
			if again := p.build(tree{"a/b": "built"}); again.Written != 0 || again.Backup != "" {
				t.Errorf("a second build did %+v", again)
			}
			c.after["out/a/b"] = "built"
			p.holds(c.after)
		})
	}
}

func TestOnlyEditedBuiltFilesAreBackedUp(t *testing.T) {
	p := newPlace(t, nil)
	p.build(tree{"changed": "1", "dropped/page": "1", "edited": "1", "edited and dropped": "1", "assets/old": "1"})
	p.put(tree{"out/edited": "mine", "out/edited and dropped": "mine too"})
	tally := p.build(tree{"changed": "2", "edited": "1"})
	p.holds(tree{"out/changed": "2", "out/edited": "1", "backups/1/edited": "mine", "backups/1/edited and dropped": "mine too"})
	if tally.Written != 2 || tally.Removed != 3 || tally.Backup != p.path("backups/1") || !slices.Equal(tally.BackedUp, []string{"edited", "edited and dropped"}) {
		t.Errorf("got %+v", tally)
	}
}

func TestNothingIsRemovedThroughALink(t *testing.T) {
	p := newPlace(t, nil)
	p.build(tree{"a/b": "built"})
	p.put(tree{"out/a": "-> ../x", "x/b": "built"})
	p.build(tree{})
	p.holds(tree{"out/a": "-> ../x", "x/b": "built"})
}

func TestAFileStaysIfItCannotBeBackedUp(t *testing.T) {
	before := tree{"out/a": "mine", "backups": "not a folder"}
	p := newPlace(t, before)
	if _, err := p.try(tree{"a": "built"}); err == nil || !strings.Contains(err.Error(), "cannot be backed up") {
		t.Errorf("got %v", err)
	}
	p.holds(before)
}

func TestAStoppedBuildKnowsItsOwnFilesFromThePublishers(t *testing.T) {
	p := newPlace(t, tree{"out/z": "mine"})
	p.build(tree{"a": "1"})
	stop := File{Path: "z", Render: func(*bytes.Buffer) error { return errors.New("stopped") }}
	if _, err := p.try(tree{"a": "2", "orphan": "2", "torn": "2"}, stop); err == nil {
		t.Fatal("the build did not stop")
	}
	p.put(tree{"out/torn": "", "out/.orphan.tmp": "part"})
	p.build(tree{"a": "3", "torn": "3", "z": "3"})
	p.holds(tree{"out/a": "3", "out/torn": "3", "out/z": "3", "backups/1/z": "mine"})
}

func TestALostListLosesNothing(t *testing.T) {
	p := newPlace(t, nil)
	p.build(tree{"same": "1", "changed": "1", "dropped": "1"})
	p.must(os.Remove(p.path("list")))
	p.build(tree{"same": "1", "changed": "2"})
	p.holds(tree{"out/same": "1", "out/changed": "2", "out/dropped": "1", "backups/1/changed": "1"})
}

func TestVersion1OfTheListOpens(t *testing.T) {
	for _, end := range []string{"\n", "\r\n"} {
		list := strings.Join([]string{"threebythree files 1", "../x", "a b", "old/page", ""}, end)
		p := newPlace(t, tree{"out/" + servedManifest: list, "out/a b": "1", "out/old/page": "1", "x": "mine"})
		p.build(tree{"a b": "2"})
		p.holds(tree{"out/a b": "2", "x": "mine"})
		p.put(tree{"out/a b": "edited"})
		p.build(tree{})
		p.holds(tree{"backups/1/a b": "edited", "x": "mine"})
	}
}

func TestAnUnknownListChangesNothing(t *testing.T) {
	for list, want := range map[string]string{"threebythree files 3\n": "a later release", "<<<<<<< HEAD\n": "not a list"} {
		p := newPlace(t, tree{"out/" + servedManifest: list, "out/a": "1"})
		if _, err := p.try(tree{"a": "2"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		p.holds(tree{"out/" + servedManifest: list, "out/a": "1"})
	}
}

func TestModesAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	p := newPlace(t, tree{"usual": "", "private": ""})
	p.must(os.Chmod(p.path("private"), 0o640))
	mode := func(name string) fs.FileMode {
		info, err := os.Stat(p.path(name))
		p.must(err)
		return info.Mode()
	}
	p.must(errors.Join(Replace(p.path("private"), []byte("x")), Replace(p.path("new"), []byte("x"))))
	if mode("private") != 0o640 || mode("new") != mode("usual") {
		t.Errorf("a replaced file is %v and a new one %v; want 0640 and %v", mode("private"), mode("new"), mode("usual"))
	}
}

func TestALargeFileIsStreamed(t *testing.T) {
	const size = 16 << 20
	p := newPlace(t, tree{"film": strings.Repeat("x", size), "out/film": strings.Repeat("y", size)})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := p.try(nil, File{Path: "film", Source: p.path("film")})
	runtime.ReadMemStats(&after)
	p.must(err)
	if used := after.TotalAlloc - before.TotalAlloc; used > size/8 {
		t.Errorf("copying %d bytes allocated %d", size, used)
	}
	if data, _ := os.ReadFile(p.path("out/film")); bytes.Count(data, []byte("x")) != size {
		t.Error("the copy differs")
	}
}

func TestTheListOfRelease2LeavesTheFolder(t *testing.T) {
	one, _ := new(digester).of(strings.NewReader("1"))
	list := "threebythree files 2\n" + manifestLine("old", one) + manifestLine("edited", one)
	p := newPlace(t, tree{"out/" + servedManifest: list, "out/old": "1", "out/edited": "mine"})
	p.build(tree{"new": "2"})
	p.holds(tree{"out/new": "2", "backups/1/edited": "mine"})
}

func TestWithoutItsListABuildStillTakesOldFilesAway(t *testing.T) {
	stale := tree{
		"api/2027-01-05.json": "solution", "day/2027-01-05/solution/easy/index.html": "solution",
		"assets/site-MZKMHVZZ.css": "old", "articles/old/card.png": "card", "draft.png": "picture",
		"articles/old/index.html": `<html lang="en" data-root="../../">`,
	}
	own := tree{
		"out/.git/index.html": ` data-root="../"`, "out/CNAME": "mine", "out/day/2027-01-05/notes.txt": "mine",
		"out/api/mine.json": "mine", "out/assets/logo.png": "mine", "out/about/index.html": "<html>",
		"out/de/sw.js": "another site", "out/de/index.html": ` data-root="../"`,
		"out/other.png": "mine", "static/other.png": "not the same", "static/draft.png": "picture",
	}
	for _, list := range []string{"lost", "of an earlier build"} {
		p, want := newPlace(t, own), maps.Clone(own)
		if list != "lost" {
			p.build(tree{"index.html": "0"})
		}
		p.put(tree{"out/index.html": "1"})
		for name, text := range stale {
			p.put(tree{"out/" + name: text})
			want["backups/1/"+name] = text
		}
		p.build(tree{"index.html": "1"})
		want["out/index.html"] = "1"
		p.holds(want)
	}
}

func TestGitsLineEndsAreNoEdit(t *testing.T) {
	p := newPlace(t, nil)
	p.build(tree{"same": "a\nb\n", "changed": "a\n", "dropped": "a\n", "windows": "a\r\n", "edited": "a\n"})
	p.put(tree{
		"out/same": "a\r\nb\r\n", "out/changed": "a\r\n", "out/dropped": "a\r\n", "out/windows": "a\n",
		"out/edited": "mine\r\n", "out/unlisted": "a\r\n",
	})
	p.build(tree{"same": "a\nb\n", "changed": "b\n", "windows": "b\r\n", "unlisted": "a\n"})
	p.holds(tree{
		"out/same": "a\nb\n", "out/changed": "b\n", "out/windows": "b\r\n", "out/unlisted": "a\n",
		"backups/1/edited": "mine\r\n",
	})
	if ignore, _ := os.ReadFile(p.path("backups/.gitignore")); string(ignore) != "*\n" {
		t.Errorf("git would not ignore the backups: %q", ignore)
	}
}

func TestAFileThatKnowsItsContentsIsRenderedOnlyWhenTheyAreNotThere(t *testing.T) {
	p, renders := newPlace(t, nil), 0
	file := File{
		Path:    "slow",
		Render:  func(b *bytes.Buffer) error { renders++; b.WriteString("right"); return nil },
		Matches: func(old []byte) bool { return string(old) == "right" },
	}
	for i, step := range []struct {
		put               tree
		renders, backedUp int
	}{{nil, 1, 0}, {nil, 1, 0}, {tree{"out/slow": "edited"}, 2, 1}, {nil, 2, 0}} {
		p.put(step.put)
		tally, err := p.try(nil, file)
		if p.must(err); renders != step.renders || len(tally.BackedUp) != step.backedUp {
			t.Errorf("step %d: %d renders, and %+v", i, renders, tally)
		}
	}
	if tally, err := p.try(nil); err != nil || tally.Removed != 1 || tally.BackedUp != nil {
		t.Errorf("the list has lost the file: %+v, %v", tally, err)
	}
}
