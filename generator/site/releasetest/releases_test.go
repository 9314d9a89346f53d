// Package releasetest checks that a site made by an earlier release still
// opens, whole. Its testdata is frozen; see the README of each release there.
package releasetest

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threebythree/generator/site"
)

// A release is a folder of testdata, and what its site is known to hold.
type release struct {
	name     string
	midweek  string // four days before lastDay
	lastDay  string // the stored week ends here, so a build for this day has nothing to pick or to hold back
	articles int
	article  string              // one that the publisher wrote, as its path under content/articles
	page     string              // the built page of that article
	resaved  []string            // files in an encoding that only upgrade reads
	texts    map[string][]string // the publisher's own text, by built file
	secrets  []string            // text that no built file may hold
}

var releases = []release{{
	name:     "release1",
	midweek:  "2026-12-02",
	lastDay:  "2026-12-06",
	articles: 15,
	article:  "cafe.md",
	page:     "articles/cafe/index.html",
	resaved:  []string{"content/articles/cafe.md"},
	texts: map[string][]string{
		"articles/cafe/index.html": {"Café “crème”", "Déjà vu, for €3.", "A naïve player’s notes – saved", "€3 – ½ price"},
	},
}, {
	name:     "release2",
	midweek:  "2026-12-30",
	lastDay:  "2027-01-03",
	articles: 17,
	article:  "club-night",
	page:     "articles/club-night/index.html",
	texts: map[string][]string{
		"index.html": {
			"Harbour Puzzles", "assets/logo-", ">Imprint</a>", "Dealt fresh at the harbour.", `content="The harbour club"`,
		},
		"articles/club-night/index.html": {"We meet at the café on Tuesdays.", "table.png"},
		"imprint/index.html":             {"Published by the harbour club.", "legal/terms/"},
		"legal/terms/index.html":         {"Play fair, and tell nobody the answer."},
	},
	secrets: []string{"The spring cup is still a secret."},
}}

// forEachRelease runs a test on every folder of testdata.
func forEachRelease(t *testing.T, test func(*testing.T, release)) {
	if folders, err := os.ReadDir("testdata"); err != nil || len(folders) != len(releases) {
		t.Fatalf("testdata has %d folders for %d releases: %v", len(folders), len(releases), err)
	}
	for _, r := range releases {
		t.Run(r.name, func(t *testing.T) { test(t, r) })
	}
}

func (r release) site() string  { return filepath.Join("testdata", r.name, "site") }
func (r release) built() string { return filepath.Join("testdata", r.name, "built") }

// builtFiles lists what the release wrote into public/.
func (r release) builtFiles(t *testing.T) (names []string) {
	for _, line := range readLines(t, r.site(), "public/.threebythree-files")[1:] {
		names = append(names, line[strings.IndexByte(line, ' ')+1:]) // release 1 wrote no digest before the path
	}
	return names
}

// copy returns the frozen site in a new folder, with those of its built files that were frozen too.
func (r release) copy(t *testing.T) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(r.site())); err != nil {
		t.Fatal(err)
	}
	for _, name := range r.builtFiles(t) {
		if data, err := os.ReadFile(filepath.Join(r.built(), name)); err == nil {
			write(t, filepath.Join(dir, "public", name), string(data))
		}
	}
	return dir
}

// upgraded returns a copy on which the publisher has run upgrade.
func (r release) upgraded(t *testing.T) string {
	dir := r.copy(t)
	if _, err := site.Upgrade(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

// asStored returns a copy that has taken from upgrade only the files that it cannot build without.
// So it keeps the release's guides, as does a publisher who has edited them.
func (r release) asStored(t *testing.T) string {
	dir := r.copy(t)
	for _, name := range r.resaved {
		write(t, filepath.Join(dir, name), read(t, r.upgraded(t), name))
	}
	return dir
}

func build(t *testing.T, options site.Options) site.Summary {
	t.Helper()
	summary, err := site.Build(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

// filesIn returns the text of each file under dir, by its path from there.
func filesIn(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = read(t, dir, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func readLines(t *testing.T, path ...string) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(read(t, path...)), "\n")
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}
