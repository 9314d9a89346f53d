// Package article turns a folder of Markdown files into checked HTML.
//
// It works in two steps. Load parses every file, which settles the articles'
// paths and anchors. Render then needs to know every path in the site, so that
// it can refuse a dead link before anything is written.
package article

import (
	"cmp"
	"errors"
	"math"
	"path"
	"path/filepath"
	"slices"

	"github.com/yuin/goldmark/ast"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/templates/words"
)

const (
	// Dir is the folder of the site that holds the articles.
	Dir = "articles/"

	formatVersion = 1
	maxBytes      = 512 << 10
)

// An Article is one Markdown file.
type Article struct {
	Path        string // in the site, such as "articles/outs/"
	Title       string
	Description string
	Date        date.Date // 0 if the article has none
	Day         date.Date // that a note is about; 0 for other text
	Anchors     []string  // the ids of its headings
	File        string
	Kinds       kind.List // those whose blocks it has, once it is rendered
	Linked      []string  // the paths in the site that it links to, once it is rendered

	// FilePath is the address named for the file, which never changes. It differs from
	// Path for an index, such as "articles/trip/index/", and then Twin is the page there.
	FilePath string
	Twin     *Article

	name  string            // of the file, from the articles' folder
	moved map[string]string // the address of each twin in the site, to its article's
	hold

	imported bool // its front matter was written for another program

	notes    *source.Notes
	words    *words.Catalogue // for its figures
	order    int
	folder   string // the site path that its relative links start from
	body     []byte // front matter is blanked out, so that line numbers hold
	newlines []int  // where in body each line ends
	document ast.Node
	parsed
}

// Load parses the articles under dir, which need not exist, and returns them in reading order.
func Load(dir string, w *words.Catalogue, notes *source.Notes) ([]*Article, error) {
	articles, err := loadFolder(dir, func(name string) (*Article, error) { return load(dir, name, w, notes) })
	errIndexes := moveIndexes(dir, articles)
	slices.SortStableFunc(articles, func(a, b *Article) int {
		return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(b.Date, a.Date), cmp.Compare(a.Path, b.Path))
	})
	return articles, errors.Join(err, errIndexes)
}

func load(dir, name string, w *words.Catalogue, notes *source.Notes) (*Article, error) {
	a := &Article{File: filepath.Join(dir, filepath.FromSlash(name)), name: name, notes: notes, words: w}
	a.Path, a.FilePath, a.order = pathOf(Dir+name), pathOf(Dir+name), math.MaxInt
	if err := a.readFile(Dir); err != nil {
		return nil, err
	}
	a.fillFromName()
	return a, nil
}

// readFile parses the text's file. In the site, the files beside it lie under root.
func (a *Article) readFile(root string) error {
	text, err := source.Read(a.File, maxBytes, a.notes)
	if err != nil {
		return err
	}
	return a.readText(root, text)
}

func (a *Article) readText(root, text string) (err error) {
	folder, _ := path.Split(a.name)
	a.folder, a.draft = root+folder, inDrafts(a.name)
	if text, err = a.readFrontMatter(text); err != nil {
		return err
	}
	if err := a.parse(text); err != nil {
		return err
	}
	a.noteConflict()
	return nil
}

// place finds the line of an offset in the body.
func (a *Article) place(offset int) source.Place {
	before, _ := slices.BinarySearch(a.newlines, offset)
	return source.Place{File: a.File, Line: before + 1}
}
