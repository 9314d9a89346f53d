package pages

import (
	"path"
	"strings"
	"unicode"
)

// takenPaths maps each file's path, and each folder's with a closing slash, to a file
// that needs it. The keys are folded, since some disks ignore case.
type takenPaths map[string]string

func (t takenPaths) add(file string) {
	key := fold(file)
	t[key] = file
	for folder := path.Dir(key); folder != "." && t[folder+"/"] == ""; folder = path.Dir(folder) {
		t[folder+"/"] = file
	}
}

// clash returns a file that cannot be in one site with this one, or "".
func (t takenPaths) clash(file string) string {
	key := fold(file)
	other := t[key+"/"]
	for ; other == "" && key != "."; key = path.Dir(key) {
		other = t[key]
	}
	return other
}

// fold gives one spelling to all the names that strings.EqualFold takes for the same.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		for unicode.SimpleFold(r) > r {
			r = unicode.SimpleFold(r)
		}
		return r
	}, name)
}
