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
	"unicode"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/source"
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

	notes    *source.Notes
	order    int
	folder   string // the site path that its relative links start from
	body     []byte // front matter is blanked out, so that line numbers hold
	newlines []int  // where in body each line ends
	document ast.Node
}

// Load parses the Markdown files under dir, which need not exist, and returns
// them in reading order.
func Load(dir string, notes *source.Notes) ([]*Article, error) {
	var (
		articles []*Article
		problems []error
		taken    = map[string]string{}
	)
	err := source.Walk(dir, func(name string) {
		if !IsMarkdown(name) {
			return
		}
		a, err := load(dir, name, notes)
		if err == nil && taken[a.Path] != "" {
			err = source.Place{File: a.File}.Errorf("its address, %s, is also that of %s; rename one", a.Path, taken[a.Path])
		}
		if err != nil {
			problems = append(problems, err)
			return
		}
		articles, taken[a.Path] = append(articles, a), a.File
	})
	slices.SortStableFunc(articles, func(a, b *Article) int {
		return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(b.Date, a.Date), cmp.Compare(a.Path, b.Path))
	})
	return articles, errors.Join(append(problems, err)...)
}

// IsMarkdown reports whether a file is an article, by its name.
func IsMarkdown(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".md" || extension == ".markdown"
}

func load(dir, name string, notes *source.Notes) (*Article, error) {
	a := &Article{Path: pathOf(Dir + name), File: filepath.Join(dir, filepath.FromSlash(name)), order: math.MaxInt, notes: notes}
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
	if a.Title == "" {
		stem := []rune(norm.NFC.String(strings.NewReplacer("-", " ", "_", " ").Replace(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)))))
		a.Title = string(unicode.ToUpper(stem[0])) + string(stem[1:])
	}
	return a, nil
}

// readFrontMatter returns the text with blank lines in place of its front matter.
func (a *Article) readFrontMatter(text string) (string, error) {
	lines := strings.Split(text, "\n")
	isFence := func(line string) bool { return strings.TrimRight(line, " \t\u00a0") == "---" }
	open := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	if open < 0 || !isFence(lines[open]) {
		return text, nil
	}
	origin := source.Place{File: a.File, Line: open + 1}
	length := slices.IndexFunc(lines[open+1:], isFence)
	if length < 0 {
		return "", origin.Errorf("the front matter never ends; close it with a line of ---")
	}
	matter, err := source.ParseYAML(strings.Join(lines[open+1:open+1+length], "\n"), origin, a.notes)
	if err != nil {
		return "", err
	}
	clear(lines[:open+length+2])
	return strings.Join(lines, "\n"), matter.Fields(map[string]source.Reader{
		"version":     source.Version(formatVersion),
		"title":       filledText(&a.Title),
		"description": filledText(&a.Description),
		"date":        source.Date(&a.Date),
		"draft":       source.Bool(&a.Draft),
		"order":       source.Int(&a.order),
	})
}

// place finds the line of an offset in the body.
func (a *Article) place(offset int) source.Place {
	before, _ := slices.BinarySearch(a.newlines, offset)
	return source.Place{File: a.File, Line: before + 1}
}

// pathOf turns a Markdown file's path into its page's: "articles/My Café.md"
// becomes "articles/my-café/".
func pathOf(file string) string {
	parts := strings.Split(strings.TrimSuffix(file, filepath.Ext(file)), "/")
	for i, part := range parts {
		parts[i] = cmp.Or(slug(part), "untitled")
	}
	return strings.Join(parts, "/") + "/"
}

// slug keeps the letters and digits of any script, joined by hyphens.
func slug(text string) string {
	text = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(norm.NFC.String(text)))
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	}), "-")
}
