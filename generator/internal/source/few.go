package source

import (
	"fmt"
	"strings"
)

// Few lists the first names and counts the rest, so that a note stays short.
func Few(names []string) string {
	const most = 5
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}
