package config

import (
	"errors"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"threebythree/generator/internal/source"
	"threebythree/templates/words"
)

// loadWords returns the catalogue, with the site's own wording from a file that need not exist.
func loadWords(path string, notes *source.Notes) (*words.Catalogue, error) {
	text, err := source.Read(path, maxBytes, notes)
	if errors.Is(err, fs.ErrNotExist) {
		return words.English(), nil
	} else if err != nil {
		return nil, err
	}
	root, err := source.ParseYAML(text, source.Place{File: path}, notes)
	if err != nil {
		return nil, err
	}
	own, readers := map[string]words.Message{}, map[string]source.Reader{"version": source.Version(1)}
	for key, usual := range words.English().Messages() {
		readers[strings.ToLower(key)] = func(v source.Value) (err error) {
			own[key], err = readMessage(v, usual)
			return err
		}
	}
	if err := root.Fields(readers); err != nil {
		return nil, err
	}
	return words.English().With(own), nil
}

func readMessage(v source.Value, usual words.Message) (words.Message, error) {
	message := words.Message{}
	readForm := func(form string) source.Reader {
		return source.Parsed(new(string), func(text string) (string, error) {
			message[form] = text
			return text, checkPlaceholders(text, usual)
		})
	}
	if !v.IsMapping() {
		return message, readForm("other")(v)
	}
	readers := map[string]source.Reader{}
	for _, form := range []string{"zero", "one", "two", "few", "many", "other"} {
		readers[form] = readForm(form)
	}
	if !v.Has("other") {
		return nil, v.Errorf("plural forms need one named \"other\"; if this is text that starts with {, put it in quotes")
	}
	return message, v.Fields(readers)
}

var placeholder = regexp.MustCompile(`\{([^{}]*)\}`)

// dateParts are what any date's pattern may use.
var dateParts = []string{"day", "mon", "month", "wd", "weekday", "year"}

// checkPlaceholders refuses one that the message is never given, and that would be shown as typed.
func checkPlaceholders(text string, usual words.Message) error {
	var known []string
	for _, match := range placeholder.FindAllStringSubmatch(strings.Join(slices.Collect(maps.Values(usual)), ""), -1) {
		known = append(known, strings.ToLower(match[1]))
	}
	if slices.Contains(known, "year") || slices.Contains(known, "mon") {
		known = append(known, dateParts...)
	}
	if len(usual) > 1 {
		known = append(known, "count")
	}
	slices.Sort(known)
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		if known == nil {
			return errors.New("this message has no placeholders; remove " + match[0])
		} else if !slices.Contains(known, strings.ToLower(match[1])) {
			return errors.New("this message has no placeholder " + match[0] + "; " + source.Suggest(match[1], slices.Compact(known)))
		}
	}
	return nil
}
