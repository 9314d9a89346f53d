package main

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"threebythree/verify/fact"
)

var root = os.DirFS("../../..")

func TestTheTableIsCurrent(t *testing.T) {
	if stored, _ := fs.ReadFile(root, outFile); string(stored) != table() {
		t.Errorf(`%s is stale; run "make generate" and commit the result`, outFile)
	}
}

func TestEveryRefusalOfTheEnginesHasEnglish(t *testing.T) {
	call, keys := regexp.MustCompile(`[Rr]efuse\(\s*"([a-z-]+\.[a-z.-]+)"`), 0
	for _, folder := range []string{"verify", "generator/deck"} {
		err := fs.WalkDir(root, folder, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(root, name)
			for _, match := range call.FindAllStringSubmatch(string(source), -1) {
				if keys++; fact.Refuse(match[1]).Error() == match[1] {
					t.Errorf("%s: refusalKey does not match %s", name, match[1])
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if keys == 0 {
		t.Error("found no refusals")
	}
}
