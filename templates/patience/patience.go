// Package patience draws 3x3 patience.
package patience

import "embed"

// Files holds the game's scripts, style and words.
//
//go:embed js css words
var Files embed.FS
