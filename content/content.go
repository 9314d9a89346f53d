// Package content embeds the parts of the project's own site that every site
// shares. The generator ignores this file.
package content

import "embed"

// Files holds the computed figures, and the articles and the stock of puzzles that a new site starts with.
//
//go:embed figures articles stock
var Files embed.FS
