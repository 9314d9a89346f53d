package examples_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestThePagesProgramsAreTheExamples(t *testing.T) {
	page, err := os.ReadFile("../../../docs/go.md")
	if err != nil {
		t.Fatal(err)
	}
	var shown []string
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		shown = append(shown, block[1])
	}
	files, _ := filepath.Glob("*_example_test.go")
	if len(shown) != len(files) || len(files) == 0 {
		t.Errorf("docs/go.md has %d programs, and there are %d examples", len(shown), len(files))
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		name := strings.TrimSuffix(file, "_example_test.go")
		program := strings.NewReplacer("package examples_test",
			"package main", "Example_"+name, "main").Replace(string(source))
		if !slices.Contains(shown, program) {
			t.Errorf("docs/go.md should show:\n%s", program)
		}
	}
}
