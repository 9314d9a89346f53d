package pages

import (
	"slices"
	"strings"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
)

// addPractice adds the practice page, if the site offers any practice.
func (o *outline) addPractice() {
	sets := o.practiceSets
	if len(sets) == 0 {
		return
	}
	var styles []string
	for _, set := range sets {
		styles = append(styles, set.Game.Style)
	}
	title := o.say("practice-page.title")
	o.place(nil, kind.Page{
		Page: templates.Page{
			Path: templates.PracticePath, Title: title, Description: o.say("practice-page.description"),
			Script: "practice.js", Also: strings.Join(styles, " "),
		},
		Draw: templates.Practice, Menu: title, Rank: kind.AtPractice, Offline: true,
	})
}

// guideTo names the guide that teaches a theme, or is "" if the site does not publish it.
func (p *public) guideTo(theme kind.Theme) string {
	isGuide := func(a *article.Article) bool { return a.Path == article.Dir+theme.Guide+"/" }
	if slices.ContainsFunc(p.text.Articles, isGuide) {
		return theme.Guide
	}
	return ""
}
