package pages

import (
	"slices"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/date"
)

// A selection is the publisher's text, parted into what a build publishes and what it holds back.
type selection struct {
	article.Library // what is published

	held   []*article.Article
	coming []*article.Article // those among the held that wait only for a date

	allPages []*article.Article // published or not
	// notesDue gives, for each day whose note needs only a build to be there on time, the first date for that build.
	notesDue map[date.Date]date.Date
}

// selectText parts the text for the day of the build, and says what it holds back.
func selectText(c Content) selection {
	s := selection{allPages: c.Text.Pages, notesDue: map[date.Date]date.Date{}}
	first, last := c.Days[0].Date, c.Days[len(c.Days)-1].Date
	published := func(all []*article.Article) (out []*article.Article) {
		for _, a := range all {
			why := a.HeldBack(c.Today)
			if why != "" {
				c.Notes.Add("Held back %s: %s.", a.File, why)
			}
			isNote := a.Day != 0
			if isNote {
				a.WaitUntil(c.Config.Embargo.EditorsWorkOpens(a.Day))
			}
			if a.HeldBack(c.Today) == "" && (!isNote || first <= a.Day && a.Day <= last) {
				out = append(out, a)
				continue
			}
			s.held = append(s.held, a)
			if a.Coming(c.Today) {
				s.coming = append(s.coming, a)
				if isNote && a.Opens() <= a.Day {
					s.notesDue[a.Day] = a.Opens()
				}
			}
		}
		return out
	}
	s.Articles = published(c.Text.Articles)
	s.Pages = published(c.Text.Pages)
	s.DayNotes = published(c.Text.DayNotes)
	return s
}

// withheld returns the addresses of the articles and pages that are held back. A link to
// one is shown as plain text, so that no build fails because a date has passed.
func (s selection) withheld() article.Targets {
	addresses := article.Targets{}
	for _, a := range s.held {
		if a.Day != 0 || a.Path == "" {
			continue
		}
		var anchors []string // a draft's headings may yet change
		if slices.Contains(s.coming, a) {
			anchors = anchorsOf(a)
		}
		addresses[a.Path], addresses[a.FilePath] = anchors, anchors
	}
	return addresses
}
