package site

import (
	"fmt"
	"slices"
	"strings"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/practice"
)

// A PracticePuzzle is one line of the practice list.
type PracticePuzzle struct {
	Kind, ID string
	Rating   int
	Themes   []string
	kind.Summary

	// Keys is its JSON object.
	Keys map[string]any
}

// Practice lists the practice puzzles of a kind and a theme, easiest first. Either may be "" for all.
func Practice(kindName, theme string) (list []PracticePuzzle, err error) {
	sets := practice.Of(kinds.All)
	if kindName != "" {
		set, err := practice.Named(sets, kindName)
		if err != nil {
			return nil, fmt.Errorf("--kind: %w", err)
		}
		sets = []*practice.Set{set}
	}
	var themes []string
	for _, set := range sets {
		for _, t := range set.Themes {
			themes = append(themes, t.Name)
		}
		items, err := set.Items()
		if err != nil {
			return nil, err
		}
		for _, item := range items {
			if theme == "" || slices.Contains(item.Themes, theme) {
				list = append(list, listPractice(set, item))
			}
		}
	}
	if theme != "" && !slices.Contains(themes, theme) {
		return nil, fmt.Errorf("--theme: %s has no theme named %.50q; choose from %s",
			strings.TrimSpace(kindName+" practice"), theme, strings.Join(themes, ", "))
	}
	slices.SortStableFunc(list, func(a, b PracticePuzzle) int { return a.Rating - b.Rating })
	return list, nil
}

func listPractice(set *practice.Set, item practice.Item) PracticePuzzle {
	keys := item.Listing()
	keys["kind"], keys["id"], keys["rating"], keys["themes"] = set.Name, item.ID, item.Rating, item.Themes
	return PracticePuzzle{
		Kind: set.Name, ID: item.ID, Rating: item.Rating, Themes: item.Themes, Summary: item.Summary(), Keys: keys,
	}
}

// PracticeThemes describes each kind's themes in English, one a line.
func PracticeThemes() string {
	var text strings.Builder
	for _, set := range practice.Of(kinds.All) {
		fmt.Fprintf(&text, "\n\nThemes of %s:", set.Name)
		for _, theme := range set.Themes {
			fmt.Fprintf(&text, "\n  %-13s %s", theme.Name, theme.About(Words()))
		}
	}
	return text.String()
}
