package site

import (
	"fmt"
	"strings"
	"time"
)

// Report says, in whole lines, what a build that took so long did.
func (s Summary) Report(took time.Duration) string {
	lines := []string{fmt.Sprintf("Built %s in %.1f s: %d files (%d written, %d removed), %s, %s.", s.Out,
		took.Seconds(), s.Files, s.Written, s.Removed, counted(s.Days, "day"), counted(s.Articles, "article"))}
	if len(s.NewPages) > 0 {
		lines = append(lines, "New on the site:\n  "+strings.Join(s.NewPages, "\n  "))
	}
	lines = append(lines, s.Notes...)
	if s.Added > 0 {
		lines = append(lines,
			fmt.Sprintf("Added %s to content/calendar; keep it in version control.", counted(s.Added, "puzzle")))
	}
	lines = append(lines, fmt.Sprintf("The built site runs out after %s. Build again before then.\n", s.LastDay))
	return strings.Join(lines, "\n")
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}
