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
	regexp.MustCompile(`[^\s"'()<>\[\]{}|=,]+`),
	regexp.MustCompile(`[^\n"'()<>\[\]{}|=:]+`),
}

// Mentions returns all in the article's file that could name another file. Besides
// links, that is front matter, comments, HTML and other generators' syntax.
func (a *Article) Mentions() ([]string, error) {
	text, err := source.Read(a.File, maxBytes, nil)
	mentions := a.Links()
	for _, pattern := range namePatterns {
		mentions = append(mentions, pattern.FindAllString(text, -1)...)
	}
	for i, mention := range mentions {
		mentions[i] = strings.TrimSpace(html.UnescapeString(string(util.UnescapePunctuations([]byte(mention)))))
	}
	return mentions, err
}
