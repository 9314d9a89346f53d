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
	"path/filepath"
	"slices"
	"strings"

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
	Draft       bool
	Anchors     []string // the ids of its headings
	File        string
	Kinds       kind.List // those whose blocks it has, once it is rendered

	// FilePath is the address named for the file, which never changes. It differs from
	// Path for an index, such as "articles/trip/index/", and then Twin is the page there.
	FilePath string
	Twin     *Article

	name    string            // of the file, from the articles' folder
	moved   map[string]string // the address of each twin in the site, to its article's
	opens   date.Date         // the first day that it is published; 0 for any
	expires date.Date         // the first day that it is not; 0 for none
	heldFor string            // a reason never to publish it

	imported bool // its front matter was written for another program

	plainDraft bool      // as the draft key of plain YAML has it
	plainDate  date.Date // and its date key

	notes    *source.Notes
	words    *words.Catalogue // for its figures
	order    int
	folder   string // the site path that its relative links start from
	body     []byte // front matter is blanked out, so that line numbers hold
	newlines []int  // where in body each line ends
	document ast.Node
	parsed
}

// Load parses the Markdown files under dir, which need not exist, and returns
// them in reading order.
func Load(dir string, w *words.Catalogue, notes *source.Notes) ([]*Article, error) {
	var (
		articles []*Article
		problems []error
		taken    = map[string]string{}
	)
	err := source.Walk(dir, func(name string) {
		if !IsMarkdown(name) {
			return
		}
		a, err := load(dir, name, w, notes)
		if err == nil && taken[a.Path] != "" {
			err = source.Place{File: a.File}.Errorf("its address, %s, is also that of %s; rename one", a.Path, taken[a.Path])
		}
		if err != nil {
			problems = append(problems, err)
			return
		}
		articles, taken[a.Path] = append(articles, a), a.File
	})
	problems = append(problems, moveIndexes(dir, articles, taken))
	slices.SortStableFunc(articles, func(a, b *Article) int {
		return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(b.Date, a.Date), cmp.Compare(a.Path, b.Path))
	})
	return articles, errors.Join(append(problems, err)...)
}

func load(dir, name string, w *words.Catalogue, notes *source.Notes) (*Article, error) {
	a := &Article{Path: pathOf(Dir + name), File: filepath.Join(dir, filepath.FromSlash(name)), order: math.MaxInt, notes: notes, words: w}
	a.name, a.FilePath = name, a.Path
	a.folder = Dir + name[:strings.LastIndexByte(name, '/')+1]
	text, err := source.Read(a.File, maxBytes, notes)
	if err != nil {
		return nil, err
	}
	if text, err = a.readFrontMatter(text); err != nil {
		return nil, err
	}
	if err := a.parse(text); err != nil {
		return nil, err
	}
	a.noteConflict()
	a.fillFromName()
	return a, nil
}

// place finds the line of an offset in the body.
func (a *Article) place(offset int) source.Place {
	before, _ := slices.BinarySearch(a.newlines, offset)
	return source.Place{File: a.File, Line: before + 1}
}
