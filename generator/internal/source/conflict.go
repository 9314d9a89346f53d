package source

import "strings"

// Conflict returns an error that names the first marker of an unfinished merge in
// text, which starts on the line after origin. A row of = alone is no marker, as it
// also underlines a heading.
func Conflict(text string, origin Place) error {
	for line := range strings.Lines(text) {
		origin.Line++
		if marker, _, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " "); marker == "<<<<<<<" ||
			marker == ">>>>>>>" {
			return origin.Errorf("%s is a conflict marker from an unfinished merge; "+
				"keep the lines that you want, and delete the markers", marker)
		}
	}
	return nil
}
