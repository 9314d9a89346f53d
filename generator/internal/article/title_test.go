package article

import "testing"

func TestTitleFromName(t *testing.T) {
	for stem, want := range map[string]string{
		"spring-notes":            "Spring notes",
		"2026-03-04-spring-notes": "Spring notes",
		"2026-3-4_spring_notes":   "Spring notes",
		"2026-03-04 - été":        "Été",
		"2026-03-04":              "2026-03-04",
		"2026-13-40-scores":       "2026 13 40 scores",
		"2026-in-review":          "2026 in review",
	} {
		if got := titleFromName(stem); got != want {
			t.Errorf("%s: got %q, want %q", stem, got, want)
		}
	}
}
