// Package config reads content/site.yaml.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/source"
	"threebythree/verify/patience"
)

const (
	formatVersion = 1
	maxBytes      = 256 << 10
)

// A Site is a publisher's settings, with the defaults filled in.
type Site struct {
	Title       string
	Description string
	BaseURL     string    // "", or an address or path that ends in "/"
	Salt        string    // makes this site's picks its own
	Start       date.Date // the first day
	Presets     []patience.Preset
	Lines       Rotation
	Nav         []NavLink // nil for the usual menu
	Colors      Colors
	Pins        []Pin
}

// Load reads and checks the file at path.
func Load(path string, notes *source.Notes) (*Site, error) {
	text, err := source.Read(path, maxBytes, notes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s does not exist; name a site's folder, or start one with \"threebythree init DIR\"", path)
	} else if err != nil {
		return nil, err
	}
	file := source.Place{File: path}
	root, err := source.ParseYAML(text, file, notes)
	if err != nil {
		return nil, err
	}
	site := &Site{Colors: DefaultColors, Title: "3x3", Description: "A new game of 3x3 patience every day. Every deal has been won by a player that saw only what you see."}
	err = root.Fields(map[string]source.Reader{
		"version":     source.Version(formatVersion),
		"title":       source.Text(&site.Title),
		"description": source.Text(&site.Description),
		"base_url":    source.Parsed(&site.BaseURL, ParseBaseURL),
		"salt":        source.Text(&site.Salt),
		"start":       source.Date(&site.Start),
		"presets":     site.readPresets,
		"lines":       site.Lines.read,
		"nav":         source.Each(site.readNavLink),
		"colors":      site.Colors.read,
		"pins":        source.Each(site.readPin),
	})
	switch {
	case err != nil:
		return nil, err
	case site.Title == "":
		return nil, file.Errorf("the title is empty; give one, or remove the key")
	case site.Salt == "":
		return nil, file.Errorf("the salt is missing; add a line such as \"salt: any words of your own\"")
	case site.Start == 0:
		return nil, file.Errorf("the first day is missing; add a line such as \"start: 2026-12-01\"")
	}
	if site.Presets == nil {
		site.Presets = patience.Presets()
	}
	if !root.Has("lines") {
		err = site.Lines.readUsual(file)
	}
	return site, err
}

func (s *Site) readPresets(list source.Value) error {
	err := source.Each(func(item source.Value) error {
		var preset patience.Preset
		if err := source.Parsed(&preset, ParsePreset)(item); err != nil {
			return err
		}
		if slices.Contains(s.Presets, preset) {
			return item.Errorf("%s is listed twice; remove one", preset.Name)
		}
		s.Presets = append(s.Presets, preset)
		return nil
	})(list)
	if err == nil && s.Presets == nil {
		return list.Errorf("the list is empty; name at least one preset, or remove the key to get all five")
	}
	return err
}

// ParsePreset finds a preset by its name or its spelled-out variant.
func ParsePreset(text string) (patience.Preset, error) {
	if v, err := patience.ParseVariant(text); err == nil && v.Preset() != "" {
		return patience.Preset{Name: v.Preset(), Variant: v}, nil
	}
	var names []string
	for _, preset := range patience.Presets() {
		names = append(names, preset.Name)
	}
	return patience.Preset{}, fmt.Errorf("unknown preset %.40q; %s", text, source.Suggest(text, names))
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
