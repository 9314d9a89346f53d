// Package config reads content/site.yaml.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/templates/words"
)

const (
	formatVersion = 1
	maxBytes      = 256 << 10
)

// A Site is a publisher's settings, with the defaults filled in.
type Site struct {
	Title       string
	Description string
	BaseURL     string        // "", or an address or path that ends in "/"
	Salt        string        // makes this site's picks its own
	Start       date.Date     // the first day
	Series      []kind.Series // what each day holds, in order
	Nav         []NavLink     // nil for the usual menu
	Colors      Colors
	Look        Look
	Pins        []Pin
	Compact     bool // few files a day, for hosts that count them
	Practice    bool // the site has practice puzzles
	Embargo     Embargo
	Words       *words.Catalogue
}

// Load reads and checks the file at path, and the words.yaml beside it.
func Load(path string, kinds kind.List, notes *source.Notes) (*Site, error) {
	text, err := source.Read(path, maxBytes, notes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s does not exist; name a site's folder, or start one with \"threebythree init DIR\"", path)
	} else if err != nil {
		return nil, err
	}
	return parse(path, text, kinds, notes)
}

func parse(path, text string, kinds kind.List, notes *source.Notes) (*Site, error) {
	file := source.Place{File: path}
	root, err := source.ParseYAML(text, file, notes)
	if err != nil {
		return nil, err
	}
	if err := refuseBlankEmbargo(root); err != nil {
		return nil, err
	}
	english := kinds.Words()
	site := &Site{Colors: DefaultColors, Title: "3x3", Words: english, Practice: true}
	series := newSeriesReader(kinds)
	readers := map[string]source.Reader{
		"version":     source.Version(formatVersion),
		"title":       source.Text(&site.Title),
		"description": source.Text(&site.Description),
		"base_url":    source.Parsed(&site.BaseURL, ParseBaseURL),
		"language":    source.Parsed(&site.Words, english.In),
		"salt":        source.Text(&site.Salt),
		"start":       source.Date(&site.Start),
		"nav":         source.Each(site.readNavLink),
		"colors":      site.Colors.read,
		"pins":        source.Each(func(v source.Value) error { return site.readPin(v, kinds) }),
	}
	readers["publish_ahead"], readers["solutions_after"] = site.Embargo.readPublishAhead, site.Embargo.readSolutionsAfter
	readers["layout"] = source.Parsed(&site.Compact, parseLayout)
	readers["practice"] = source.Bool(&site.Practice)
	series.addKeys(readers)
	site.Look.addKeys(readers)
	switch err := root.Fields(readers); {
	case err != nil:
		return nil, err
	case site.Title == "":
		return nil, file.Errorf("the title is empty; give one, or remove the key")
	case site.Salt == "":
		return nil, file.Errorf("the salt is missing; add a line such as \"salt: any words of your own\"")
	case site.Start == 0:
		return nil, file.Errorf("the first day is missing; add a line such as \"start: 2026-12-01\"")
	}
	if site.Words, err = loadWords(english, site.Words, filepath.Join(filepath.Dir(path), "words.yaml"), notes); err != nil {
		return nil, err
	}
	if !root.Has("description") {
		site.Description = site.Words.Say("frame.description")
	}
	site.Series, err = series.all(file)
	return site, err
}

// ParseBaseURL checks the address of a site, or just its path, and gives it a
// closing slash.
func ParseBaseURL(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	address, err := url.Parse(text)
	if err == nil && address.User == nil && !strings.ContainsAny(text, "?#") {
		web := (address.Scheme == "http" || address.Scheme == "https") && address.Host != ""
		pathOnly := address.Scheme == "" && address.Host == "" && strings.HasPrefix(address.Path, "/")
		if web || pathOnly {
			return strings.TrimRight(address.String(), "/") + "/", nil
		}
	}
	return "", fmt.Errorf("%.80q is not a site's address; write it as https://example.com/ or https://example.com/repo/", text)
}
