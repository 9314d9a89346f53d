package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

var project = os.DirFS("../..")

// A manualPage is what the tests need of the README or of a page under docs.
type manualPage struct {
	path    string
	anchors []string
	links   []string
	spans   []string // the code within sentences and tables
	blocks  []codeBlock
}

type codeBlock struct{ language, text string }

func readManual(t *testing.T) []manualPage {
	t.Helper()
	pages := []manualPage{readManualPage(t, "README.md")}
	for _, file := range projectFiles(t, "docs") {
		if path.Ext(file) == ".md" {
			pages = append(pages, readManualPage(t, file))
		}
	}
	return pages
}

func projectFiles(t *testing.T, folders ...string) (files []string) {
	t.Helper()
	for _, folder := range folders {
		err := fs.WalkDir(project, folder, func(file string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files = append(files, file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func readProjectFile(t *testing.T, file string) []byte {
	t.Helper()
	source, err := fs.ReadFile(project, file)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func readManualPage(t *testing.T, file string) manualPage {
	page, source := manualPage{path: file}, readProjectFile(t, file)
	tree := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	ast.Walk(tree, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Heading:
			page.anchors = append(page.anchors, githubAnchor(string(node.Lines().Value(source))))
		case *ast.Link:
			page.links = append(page.links, string(node.Destination))
		case *ast.Image:
			page.links = append(page.links, string(node.Destination))
		case *ast.CodeSpan:
			var code []byte
			for part := node.FirstChild(); part != nil; part = part.NextSibling() {
				code = append(code, part.(*ast.Text).Value(source)...)
			}
			page.spans = append(page.spans, string(code))
		case *ast.FencedCodeBlock:
			page.blocks = append(page.blocks,
				codeBlock{string(node.Language(source)), string(node.Lines().Value(source))})
		}
		return ast.WalkContinue, nil
	})
	return page
}

var notInAnchors = regexp.MustCompile(`[^\pL\pN _-]`)

func githubAnchor(heading string) string {
	return strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := readManual(t)
	anchors, linked := map[string][]string{}, map[string]bool{"README.md": true}
	for _, page := range pages {
		anchors[page.path] = page.anchors
	}
	for _, page := range pages {
		for _, link := range page.links {
			if strings.HasPrefix(link, "https://") {
				continue
			}
			target := page.path
			file, anchor, _ := strings.Cut(link, "#")
			if file != "" {
				target = path.Join(path.Dir(page.path), file)
				linked[target] = true
			}
			if _, err := fs.Stat(project, target); err != nil {
				t.Errorf("%s links to %s, which does not exist", page.path, link)
			} else if anchor != "" && !slices.Contains(anchors[target], anchor) {
				t.Errorf("%s links to %s, but that page's anchors are %v", page.path, link, anchors[target])
			}
		}
	}
	for _, page := range pages {
		if !linked[page.path] {
			t.Errorf("no page links to %s", page.path)
		}
	}
}

func TestTheSourceNamesOnlyManualPagesThatExist(t *testing.T) {
	pageName := regexp.MustCompile(`\bdocs/[\w/-]+\.md`)
	for _, file := range projectFiles(t, "cmd", "generator", "templates", "verify") {
		isSource := slices.Contains([]string{".go", ".templ", ".js", ".css", ".yaml", ".yml"}, path.Ext(file))
		if !isSource || strings.Contains(file, "/testdata/") {
			continue
		}
		for _, name := range pageName.FindAll(readProjectFile(t, file), -1) {
			if _, err := fs.Stat(project, string(name)); err != nil {
				t.Errorf("%s names %s, which does not exist", file, name)
			}
		}
	}
}
