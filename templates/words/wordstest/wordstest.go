// Package wordstest gives tests the whole catalogue. It reads the games' words from the source tree, so that the
// tests of a package that a game's templates import can use it too.
package wordstest

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"threebythree/templates/words"
)

// start is the test's folder, before any test changes it.
var start, _ = os.Getwd()

// English returns the catalogue that has every key.
var English = sync.OnceValue(func() *words.Catalogue {
	var games []fs.FS
	for dir := start; games == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		names, _ := fs.Glob(os.DirFS(dir), "templates/*/words/en")
		for _, name := range names {
			games = append(games, os.DirFS(filepath.Join(dir, name, "../..")))
		}
	}
	return words.Load(games...)
})
