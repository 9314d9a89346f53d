package site

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"threebythree/content"
	"threebythree/generator/internal/article"
)

var titleLine = regexp.MustCompile(`(?m)^title: "?(.*?)"?$`)

// stockGuides finds the guides that came with the program: those that are as they were copied, or that
// still have their name and title. One with a date has become the publisher's own.
func stockGuides(dir string, articles []*article.Article) map[*article.Article]bool {
	copied, _ := readCopiedList(dir) // a damaged list is for upgrade to report, and titles do without it
	stock := map[*article.Article]bool{}
	for _, a := range articles {
		name := filepath.Base(a.File)
		if a.Date != 0 || a.Path != article.Dir+strings.TrimSuffix(name, ".md")+"/" {
			continue
		}
		if stock[a] = hasStockTitle(name, a.Title); !stock[a] && copied[guidesFolder+name] != "" {
			text, err := os.ReadFile(a.File)
			stock[a] = err == nil && digest(strings.ReplaceAll(string(text), "\r\n", "\n")) == copied[guidesFolder+name]
		}
	}
	return stock
}

func hasStockTitle(name, title string) bool {
	isTitled := func(text []byte, _ error) bool { // a guide that is missing has no title
		match := titleLine.FindSubmatch(text)
		return match != nil && string(match[1]) == title
	}
	languages, _ := translatedGuides.ReadDir("starter/guides") // it is part of the program
	for _, language := range languages {
		if isTitled(translatedGuides.ReadFile("starter/guides/" + language.Name() + "/" + name)) {
			return true
		}
	}
	return isTitled(content.Files.ReadFile("articles/" + name))
}
