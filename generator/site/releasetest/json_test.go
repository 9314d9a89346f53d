package releasetest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threebythree/generator/site"
)

func checkAPI(t *testing.T, out string) {
	days, err := os.ReadDir(filepath.Join(frozenBuild, "api"))
	if err != nil {
		t.Fatal(err)
	}
	for _, day := range days {
		name := "api/" + day.Name()
		checkKept(t, name, decode(t, read(t, out, name)), decode(t, read(t, frozenBuild, name)))
	}
}

func checkDays(t *testing.T, dir string) {
	puzzles, err := site.Calendar(dir)
	if err != nil {
		t.Fatal(err)
	}
	got, err := json.Marshal(puzzles)
	if err != nil {
		t.Fatal(err)
	}
	want := "[" + strings.Join(readLines(t, frozenBuild, "calendar.jsonl"), ",") + "]"
	checkKept(t, "calendar", decode(t, string(got)), decode(t, want))
}

func decode(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// checkKept reports each value of want that got lacks or changes. Objects may gain keys.
func checkKept(t *testing.T, path string, got, want any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range want {
			if kept, ok := object[key]; ok {
				checkKept(t, path+"."+key, kept, value)
			} else {
				t.Errorf("%s has lost its key %q", path, key)
			}
		}
	case []any:
		array, _ := got.([]any)
		if len(array) != len(want) {
			t.Errorf("%s has %d items, want %d", path, len(array), len(want))
			return
		}
		for i := range want {
			checkKept(t, fmt.Sprintf("%s[%d]", path, i), array[i], want[i])
		}
	default:
		if got != want {
			t.Errorf("%s is %#v, want %#v", path, got, want)
		}
	}
}
