package article

import (
	"path"
	"strings"

	"threebythree/templates/words"
)

// ParseCopy parses a guide as if it were saved under a name in the articles' folder.
func ParseCopy(name, text string, w *words.Catalogue) (*Article, error) {
	a := &Article{Path: pathOf(Dir + name), File: name, name: name, folder: Dir, words: w}
	a.FilePath = a.Path
	body, err := a.readFrontMatter(text)
	if err != nil {
		return nil, err
	}
	return a, a.parse(body)
}

// DeadLinkAmong returns its first link to an article that is not among the targets, or "".
func (a *Article) DeadLinkAmong(articles Targets) string {
	for _, link := range a.Links() {
		to := link
		if !strings.HasPrefix(link, "/") {
			to = path.Join("/", a.folder, link)
		}
		if strings.HasPrefix(to, "/"+Dir) && to != "/"+Dir && !strings.HasPrefix(link, "#") {
			if _, _, err := articles.Resolve(link, a.folder); err != nil {
				return link
			}
		}
	}
	return ""
}
