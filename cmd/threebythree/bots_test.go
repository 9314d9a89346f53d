package main

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestTheDocumentedBotGivesTheDocumentedResult(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("the example bot needs python3 on PATH")
	}
	page, err := os.ReadFile("../../docs/analysis/bots.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)```python\n(.*?)```.*?\\$ threebythree survey (\\S+) --player \"(.*?)\"\n(.*?)```").FindStringSubmatch(string(page))
	source, seeds, players, want := example[1], example[2], example[3], example[4]
	if lines := strings.Count(source, "\n"); lines > 10 {
		t.Errorf("the example has %d lines", lines)
	}
	t.Chdir(t.TempDir())
	t.Setenv("PYTHONUNBUFFERED", "") // so that the example must flush for itself
	if err := os.WriteFile("bot.py", []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	root := rootCommand()
	root.SetOut(&out)
	root.SetArgs([]string{"survey", seeds, "--player", players})
	if err := root.ExecuteContext(t.Context()); err != nil || out.String() != want {
		t.Errorf("got %v and\n%s\nbut the page shows\n%s", err, &out, want)
	}
}
