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

// loadWords returns a language's catalogue, with the site's own wording from a file that need not exist.
func loadWords(english, shipped *words.Catalogue, path string, notes *source.Notes) (*words.Catalogue, error) {
	own, err := readWords(english, path, notes)
	if err != nil {
		return nil, err
	}
	catalogue := shipped.With(own)
	if keys := catalogue.Untranslated(); len(keys) > 0 {
		notes.At(source.Place{File: path}, "no translation into %q for %d of %d messages, which stay in English: %s; \"threebythree words\" prints them all",
			catalogue.Language(), len(keys), len(catalogue.Messages()), source.Few(keys))
	}
	return catalogue, nil
}

func readWords(english *words.Catalogue, path string, notes *source.Notes) (map[string]words.Message, error) {
	text, err := source.Read(path, maxBytes, notes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	root, err := source.ParseYAML(text, source.Place{File: path}, notes)
	if err != nil {
		return nil, err
	}
	own, readers := map[string]words.Message{}, map[string]source.Reader{"version": source.Version(1)}
	for _, key := range words.Retired() {
		readers[strings.ToLower(key)] = func(source.Value) error { return nil }
	}
	for key, usual := range english.Messages() {
		readers[strings.ToLower(key)] = func(v source.Value) (err error) {
			own[key], err = readMessage(v, usual)
			return err
		}
	}
	return own, root.Fields(readers)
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
