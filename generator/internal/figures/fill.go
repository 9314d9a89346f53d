package figures

import (
	"errors"
	"regexp"

	"threebythree/generator/internal/source"
	"threebythree/templates/words"
)

// Pattern matches a figure in an author's text: {{classic/coach}}, or with a form,
// {{classic/coach round}}. The slash keeps other uses of double braces as plain text.
var Pattern = regexp.MustCompile(`\{\{ *([\w.-]+/[\w./+-]+)(?: +(\w+))? *\}\}`)

// Find returns a stored figure.
func Find(name string) (Figure, error) {
	stored, err := Stored()
	if err != nil {
		return Figure{}, err
	}
	return stored.Find(name)
}

// Fill replaces each figure in plain text.
func Fill(w *words.Catalogue, plain string) (string, error) {
	var problems []error
	filled := Pattern.ReplaceAllStringFunc(plain, func(written string) string {
		parts := Pattern.FindStringSubmatch(written)
		figure, err := Find(parts[1])
		if err == nil {
			written, err = figure.In(w, parts[2])
		}
		problems = append(problems, err)
		return written
	})
	return filled, errors.Join(problems...)
}

// Text reads a YAML scalar that may hold figures.
func Text(w *words.Catalogue, into *string) source.Reader {
	return source.Parsed(into, func(plain string) (string, error) { return Fill(w, plain) })
}
