// Package lines draws the line games.
package lines

import "embed"

// Files holds the game's scripts, style and words.
//
//go:embed js css words
var Files embed.FS
