package releasetest

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/site"
)

func (r release) checkAPI(t *testing.T, out string) {
	for name, stored := range filesIn(t, filepath.Join(r.built(), "api")) {
		checkKept(t, "api/"+name, decode(t, read(t, out, "api", name)), decode(t, stored))
	}
}

// checkPickedPuzzles checks what a coming day does give away: the position of each puzzle that has a seed.
func (r release) checkPickedPuzzles(t *testing.T, out string) {
	for name, stored := range filesIn(t, filepath.Join(r.built(), "api")) {
		got, want := pickedPuzzles(decode(t, read(t, out, "api", name))), pickedPuzzles(decode(t, stored))
		if len(want) == 0 {
			t.Errorf("the frozen api/%s has no picked puzzle", name)
		}
		for _, puzzle := range want {
			if !slices.Contains(got, puzzle) {
				t.Errorf("api/%s lacks the puzzle %s", name, puzzle)
			}
		}
	}
}

func pickedPuzzles(value any) (found []string) {
	switch value := value.(type) {
	case map[string]any:
		if seed, _ := value["seed"].(string); seed != "" {
			return []string{fmt.Sprintf("%s %v %v %v", seed, value["deck"], value["grid"], value["marks"])}
		}
		return pickedPuzzles(slices.Collect(maps.Values(value)))
	case []any:
		for _, item := range value {
			found = append(found, pickedPuzzles(item)...)
		}
	}
	return found
}

func (r release) checkDays(t *testing.T, dir string) {
	puzzles, err := site.Calendar(dir, "", "")
	if err != nil {
		t.Fatal(err)
	}
	got, err := json.Marshal(puzzles)
	if err != nil {
		t.Fatal(err)
	}
	want := "[" + strings.Join(readLines(t, r.built(), "calendar.jsonl"), ",") + "]"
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
