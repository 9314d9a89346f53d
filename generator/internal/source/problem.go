// Package source reads the files that a publisher writes, however their editor
// saved them, and words the errors that point back into those files.
package source

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// A Place is a file and, when it is not 0, a line in it.
type Place struct {
	File string
	Line int
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Errorf returns an error that starts with the place.
func (p Place) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", p, fmt.Errorf(format, args...))
}

// Suggest advises on a word that is not among the choices: the nearest choice
// if one is near, or else the choices themselves if they are few.
func Suggest(word string, choices []string) string {
	word = strings.ToLower(word)
	nearest, least := "", min(len(word)/3+2, 8)
	for _, choice := range choices {
		if len(choice) > len(word)+least || len(word) > len(choice)+least {
			continue
		}
		if d := levenshtein.ComputeDistance(word, strings.ToLower(choice)); d < least {
			nearest, least = choice, d
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf("did you mean %q?", nearest)
	case len(choices) == 0 || len(choices) > 16:
		return "check the spelling"
	}
	return "use one of: " + strings.Join(choices, ", ")
}
