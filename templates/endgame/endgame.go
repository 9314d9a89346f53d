// Package endgame draws the endgames of patience, on that game's cards and table.
package endgame

import "embed"

// Files holds the game's scripts, style and words.
//
//go:embed js css words
var Files embed.FS
