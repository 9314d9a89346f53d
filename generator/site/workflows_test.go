package site

import (
	"maps"
	"slices"
	"testing"

	"go.yaml.in/yaml/v4"
)

func TestOnlyTheOptInWorkflowHasASchedule(t *testing.T) {
	f := &fixture{t, Options{Dir: t.TempDir()}}
	if err := Init(f.Dir, "2026-12-30"); err != nil {
		t.Fatal(err)
	}
	want := map[string][]string{
		"pages.yml":         {"push", "workflow_call", "workflow_dispatch"},
		"daily.yml.example": {"schedule", "workflow_dispatch"},
	}
	files := f.tree(".github/workflows")
	for name, text := range files {
		var workflow struct{ On map[string]any }
		err := yaml.Unmarshal([]byte(text), &workflow)
		if events := slices.Sorted(maps.Keys(workflow.On)); err != nil || !slices.Equal(events, want[name]) {
			t.Errorf("%s runs on %v (%v), want %v", name, events, err, want[name])
		}
	}
	holds(t, files["daily.yml.example"], "uses: ./.github/workflows/pages.yml")
	holds(t, files["pages.yml"], "include-hidden-files: true", `THREEBYTHREE_VERSION: "`+ownCommit()+`"`, `"$SOURCE" "$THREEBYTHREE_VERSION"`)
}
