package article

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"threebythree/generator/internal/source"
)

// Links returns where the article's links and pictures lead: as they were written
// or, after Render, from its page.
func (a *Article) Links() (links []string) {
	for _, node := range nodes[ast.Node](a.document) {
		switch node := node.(type) {
		case *ast.Link:
			links = append(links, string(node.Destination))
		case *ast.Image:
			links = append(links, string(node.Destination))
		}
	}
	return links
}

// A name may stand as a word, or hold spaces and stand between quotes or brackets.
var namePatterns = []*regexp.Regexp{
	regexp.MustCompile("[^\\s\"'`()<>\\[\\]{}|=,]+"),
	regexp.MustCompile(`[^\n"'()<>\[\]{}|=:]+`),
}

// Mentions returns all in the text's file that could name another file, and the folders of the site
// that such a name may start from. Besides links, that is front matter, comments, HTML and other programs' syntax.
func (a *Article) Mentions() (names, folders []string, err error) {
	text, err := source.Read(a.File, maxBytes, nil)
	names = append(a.Links(), NamesIn(text)...)
	return names, []string{a.folder, a.FilePath, ""}, err
}

// NamesIn returns all in a text of any syntax that could name a file.
func NamesIn(text string) (names []string) {
	for _, pattern := range namePatterns {
		for _, name := range pattern.FindAllString(text, -1) {
			names = append(names,
				strings.TrimSpace(html.UnescapeString(string(util.UnescapePunctuations([]byte(name))))))
		}
	}
	return names
}
