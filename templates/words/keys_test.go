package words

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// keyLiteral matches a quoted key, or the start of one whose end is computed.
var keyLiteral = regexp.MustCompile("[\"`]([a-z][a-z0-9-]*(?:\\.[A-Za-z0-9-]+)*\\.?)(?:[\"`]|\\$\\{)")

var fileEndings = []string{".js", ".css", ".svg", ".png", ".yaml", ".json", ".html", ".xml", ".txt", ".wasm", ".go",
	".md"}

// mentions returns each key or start of a key in the program's source, with the files that name it.
func mentions(t *testing.T) map[string][]string {
	areas, found := map[string]bool{}, map[string][]string{}
	for key := range english.messages {
		areas[strings.Split(key, ".")[0]] = true
	}
	root := os.DirFS("../..")
	for _, folder := range []string{"cmd", "generator", "templates", "verify"} {
		err := fs.WalkDir(root, folder, func(name string, _ fs.DirEntry, err error) error {
			generated := strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, "_templ.go") ||
				strings.Contains(name, "/testdata/")
			if err != nil || generated || !slices.Contains([]string{".go", ".templ", ".js"}, path.Ext(name)) {
				return err
			}
			source, err := fs.ReadFile(root, name)
			for _, match := range keyLiteral.FindAllSubmatch(source, -1) {
				key := string(match[1])
				if area, _, dotted := strings.Cut(key, "."); dotted && areas[area] &&
					!slices.Contains(fileEndings, path.Ext(key)) {
					found[key] = append(found[key], name)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return found
}

func names(mention, key string) bool {
	return mention == key || strings.HasSuffix(mention, ".") && strings.HasPrefix(key, mention)
}

func TestNoKeyIsMissingOrUnused(t *testing.T) {
	c, used := english, map[string]bool{}
	for mention, files := range mentions(t) {
		inScript := slices.ContainsFunc(files, func(name string) bool { return path.Ext(name) == ".js" })
		exists := false
		for key := range c.messages {
			if names(mention, key) {
				used[key], exists = true, exists || !inScript || c.forScripts[key]
			}
		}
		if !exists {
			t.Errorf("%s names %s, which is not in the catalogue, or not in the part that reaches it", files, mention)
		}
	}
	for key := range c.messages {
		if !used[key] {
			t.Errorf("nothing uses the key %s", key)
		}
	}
}
