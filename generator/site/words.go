package site

import (
	"sync"

	"threebythree/generator/internal/kinds"
	"threebythree/templates/words"
)

var english = sync.OnceValue(kinds.All.Words)

// Words returns every message that a site's readers see or hear, in English.
func Words() *words.Catalogue { return english() }
