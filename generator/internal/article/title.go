package article

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/date"
)

var nameSpaces = strings.NewReplacer("-", " ", "_", " ")

// titleFromName makes a title of a file's name without its extension, for text that gives
// none. A date at its start is the article's date, which the page shows anyway.
func titleFromName(stem string) string {
	name := strings.ReplaceAll(norm.NFC.String(stem), "_", " ")
	day := datedName.FindString(name)
	if _, err := date.Parse(day); err != nil {
		day = ""
	}
	title := []rune(strings.Join(strings.Fields(nameSpaces.Replace(name[len(day):])), " "))
	if len(title) == 0 {
		return stem
	}
	return string(unicode.ToUpper(title[0])) + string(title[1:])
}
