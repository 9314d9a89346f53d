// Package pages lays out a site: it decides which files exist, and how each is
// rendered. Everything that a publisher can get wrong is checked here, before
// any file is written, so that a mistake leaves the old site whole.
//
// The work has five stages. Each takes the results of those before it, and changes none of them:
//
//	public   what this build may show of the days and the text (public.go)
//	look     the styles, scripts and pictures that every page uses (look.go)
//	outline  every page and generated file, by its address (outline.go)
//	writing  the publisher's text, checked against those addresses and rendered (writing.go)
//	offer    the publisher's own files, of which those go out that the writing needs (files.go)
package pages

import (
	"context"
	"slices"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
)

// Content is all that a site is made from.
type Content struct {
	Dir     string // the content folder
	Config  *config.Site
	Kinds   kind.List
	Notes   *source.Notes
	Jobs    int // threads; 0 means all cores
	Today   date.Date
	FeedKey string          // what the ids in the feed derive from
	Series  []kind.Series   // each with its title: those in site.yaml, then those that only published days still have
	Days    []*calendar.Day // in order, with none skipped; at least one
	Text    article.Library

	FeedOrder   []string                  // the series, in the order that decides which gives a day its id
	StockGuides map[*article.Article]bool // the articles that came with the program
}

// A Layout is a site that is ready to be written.
type Layout struct {
	Files   []output.File // they may be rendered in any order, any number of times, side by side
	Waiting []Wait        // in the order of their days
}

// Lay checks the content, and returns every file of the site.
func Lay(ctx context.Context, content Content) (Layout, error) {
	shown := publicOf(content)
	dress, err := lookOf(shown)
	if err != nil {
		return Layout{}, err
	}
	plan, err := outlineOf(shown, dress)
	if err != nil {
		return Layout{}, err
	}
	offered, err := readOffer(content.Dir, content.Config.BaseURL)
	if err != nil {
		return Layout{}, err
	}
	targets := offered.among(plan.targets)
	written, err := writingOf(ctx, shown, dress, plan, targets)
	if err != nil {
		return Layout{}, err
	}
	needed, err := offered.needed(slices.Concat(written.linked, dress.sources, plan.cardPaths()), shown.text.held)
	if err != nil {
		return Layout{}, err
	}
	files, err := offered.join(plan.files(written), needed, plan.cardPaths(), content.Notes)
	if err != nil {
		return Layout{}, err
	}
	plan.noteUntitledCards(needed)
	return Layout{files, shown.waiting()}, plan.checkLinks(written, targets)
}
