package source

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"threebythree/generator/internal/date"
)

// Each reads a list. A lone item counts as a list of one.
func Each(read Reader) Reader {
	return func(v Value) error {
		if v.node.Kind != yaml.SequenceNode {
			return read(v)
		}
		var problems []error
		for _, item := range v.node.Content {
			if err := read(v.child(item, v.key)); err != nil {
				if problems = append(problems, err); len(problems) == maxProblems {
					break
				}
			}
		}
		return errors.Join(problems...)
	}
}

// Parsed reads a scalar through parse.
func Parsed[T any](into *T, parse func(string) (T, error)) Reader {
	return func(v Value) error {
		if v.node.Kind != yaml.ScalarNode {
			return v.Errorf("expected one value; put quotes around text that starts with [ or {")
		}
		parsed, err := parse(strings.TrimSpace(v.node.Value))
		if err != nil {
			return v.Errorf("%w", err)
		}
		if _, isText := any(parsed).(string); isText {
			v.noteCutShort()
		}
		*into = parsed
		return nil
	}
}

// cutsText matches a comment that was likely meant as more text: #12, # 12 or #tag.
var cutsText = regexp.MustCompile(`^#([^\s#]| \d+\b)`)

func (v Value) noteCutShort() {
	if unquoted := v.node.Style == 0; unquoted && cutsText.MatchString(v.node.LineComment) {
		v.notes.At(v.Place(),
			"%s: YAML takes %.40q for a comment, which leaves %.40q; to keep it, put the whole text in quotes",
			v.key, v.node.LineComment, v.node.Value)
	}
}

// Text reads a scalar as it was typed.
func Text(into *string) Reader {
	return Parsed(into, func(text string) (string, error) { return text, nil })
}

// Date reads a date in any common form that cannot be mistaken, and ignores a time of day.
func Date(into *date.Date) Reader { return Parsed(into, date.Parse) }

// Int reads a whole number.
func Int(into *int) Reader {
	return Parsed(into, func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil {
			return 0, errors.New("expected a whole number, such as 3")
		}
		return n, nil
	})
}

// Bool reads true or false, or yes or no.
func Bool(into *bool) Reader {
	return Parsed(into, func(text string) (bool, error) {
		switch strings.ToLower(text) {
		case "true", "yes", "on":
			return true, nil
		case "false", "no", "off":
			return false, nil
		}
		return false, errors.New("expected true or false")
	})
}

// Version refuses a format version newer than the one this release knows.
func Version(known int) Reader {
	return func(v Value) error {
		var version int
		if err := Int(&version)(v); err != nil {
			return err
		}
		if version < 1 {
			return v.Errorf("formats count from 1; write %d, or remove the key", known)
		}
		if version > known {
			return v.Errorf("this release reads format %d, not %d; upgrade threebythree", known, version)
		}
		return nil
	}
}
