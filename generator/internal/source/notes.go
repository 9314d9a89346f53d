package source

import (
	"fmt"
	"slices"
	"sync"
)

// Notes collects what a publisher should know but what stops no build. It is safe
// to add to from several threads, and a nil *Notes drops what it is given.
type Notes struct {
	mu   sync.Mutex
	list []string
	seen map[string]bool
}

// Add keeps a note about the site as a whole. A note that is already there is not repeated.
func (n *Notes) Add(format string, args ...any) {
	if n == nil {
		return
	}
	note := fmt.Sprintf(format, args...)
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.seen == nil {
		n.seen = map[string]bool{}
	}
	if !n.seen[note] {
		n.list, n.seen[note] = append(n.list, note), true
	}
}

// At keeps a note that starts with a place.
func (n *Notes) At(place Place, format string, args ...any) {
	n.Add("%s: %s", place, fmt.Sprintf(format, args...))
}

// List returns the notes in the order that they came.
func (n *Notes) List() []string {
	if n == nil {
		return nil
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Clone(n.list)
}
