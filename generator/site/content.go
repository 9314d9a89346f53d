package site

import (
	"fmt"
	"strings"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/pages"
	"threebythree/generator/internal/source"
)

// readContent reads all but the calendar, so that a typing mistake is reported
// before any slow work.
func readContent(o Options, notes *source.Notes) (content pages.Content, err error) {
	content.Kinds, content.Notes, content.Jobs = kinds.All, notes, o.Jobs
	if content.Today, err = dateOrToday(o.Today); err != nil {
		return content, fmt.Errorf("--today: %w", err)
	}
	if o.Ahead < 0 || o.Ahead > MaxAhead {
		return content, fmt.Errorf("--ahead: %d is outside 0 to %d days", o.Ahead, MaxAhead)
	}
	if content.Config, err = config.Load(configFile(o.Dir), kinds.All, notes); err != nil {
		return content, err
	}
	if o.BaseURL != "" {
		if content.Config.BaseURL, err = config.ParseBaseURL(o.BaseURL); err != nil {
			return content, fmt.Errorf("--base-url: %w", err)
		}
	}
	if !strings.Contains(content.Config.BaseURL, "://") {
		notes.Add("No base_url is set, so there is no sitemap, and links get no social card.")
	}
	content.Dir = contentDir(o.Dir)
	content.Text, err = article.ReadLibrary(content.Dir, content.Config.Words, notes)
	return content, err
}
