package source

import (
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"threebythree/generator/internal/date"
)

// A Value is a piece of YAML that knows where it stands. Scalars are read as
// the text that was typed, so a seed such as 0012 is never taken for octal.
type Value struct {
	node   *yaml.Node
	origin Place // the file, and how many of its lines precede the YAML
	key    string
}

// A Reader stores one value.
type Reader func(Value) error

// pastedSpaces come with text copied from a web page, and YAML does not take them for spaces.
var pastedSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ")

// ParseYAML reads YAML that starts on the line after origin.
func ParseYAML(text string, origin Place, notes *Notes) (Value, error) {
	var document, extra yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(pastedSpaces.Replace(text)))
	err := decoder.Decode(&document)
	if err == nil {
		if err = decoder.Decode(&extra); err == nil && extra.Content[0].Tag != "!!null" {
			return Value{}, Place{origin.File, origin.Line + extra.Line}.Errorf("a second YAML document starts here; remove the ---")
		}
	}
	if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
		return Value{}, Place{origin.File, origin.Line + max(syntax.Mark.Line, 1)}.Errorf(
			"%s; indent with spaces, not tabs, and put quotes around text that holds a colon or starts with a symbol", syntax.Message)
	} else if err != nil && err != io.EOF {
		return Value{}, origin.Errorf("%w", err)
	}
	if len(document.Content) == 0 {
		return Value{node: &yaml.Node{Kind: yaml.MappingNode, Line: 1}, origin: origin}, nil
	}
	return Value{node: document.Content[0], origin: origin}, nil
}

// Place returns the file and line of the value.
func (v Value) Place() Place { return Place{v.origin.File, v.origin.Line + v.node.Line} }

// Errorf returns an error that starts with the value's place and key.
func (v Value) Errorf(format string, args ...any) error {
	if v.key != "" {
		format, args = "%s: "+format, append([]any{v.key}, args...)
	}
	return v.Place().Errorf(format, args...)
}

func (v Value) child(node *yaml.Node, key string) Value {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	return Value{node, v.origin, key}
}

// blank is true of a key with nothing after it, which means the default.
func (v Value) blank() bool { return v.node.Tag == "!!null" && v.node.Value == "" }

var lostToComment = regexp.MustCompile(`^#\w`)

// Has reports whether a mapping gives a value for the key.
func (v Value) Has(key string) bool {
	for pair := range slices.Chunk(v.node.Content, 2) {
		if len(pair) == 2 && pair[0].Value == key && !v.child(pair[1], key).blank() {
			return true
		}
	}
	return false
}

// Fields reads a mapping. It refuses keys that are unknown or given twice.
func (v Value) Fields(readers map[string]Reader) error {
	if v.blank() {
		return nil
	}
	known := slices.Sorted(maps.Keys(readers))
	if v.node.Kind != yaml.MappingNode {
		return v.Errorf("expected lines of the form \"key: value\", with keys from: %s", strings.Join(known, ", "))
	}
	var problems []error
	seen := map[string]bool{}
	for pair := range slices.Chunk(v.node.Content, 2) {
		key := v.child(pair[0], v.key)
		name := key.node.Value
		switch value := v.child(pair[1], name); {
		case readers[name] == nil:
			problems = append(problems, key.Errorf("unknown key %.40q; %s", name, Suggest(name, known)))
		case seen[name]:
			problems = append(problems, key.Errorf("%q is given twice; remove one", name))
		case !value.blank():
			problems = append(problems, readers[name](value))
		case lostToComment.MatchString(key.node.LineComment + value.node.LineComment):
			problems = append(problems, key.Errorf("the value of %q starts with #, which YAML takes for a comment; put it in quotes", name))
		}
		seen[name] = true
	}
	return errors.Join(problems...)
}

// Each reads a list. A lone item counts as a list of one.
func Each(read Reader) Reader {
	return func(v Value) error {
		if v.node.Kind != yaml.SequenceNode {
			return read(v)
		}
		var problems []error
		for _, item := range v.node.Content {
			problems = append(problems, read(v.child(item, v.key)))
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
		*into = parsed
		return nil
	}
}

// Text reads a scalar as it was typed.
func Text(into *string) Reader {
	return Parsed(into, func(text string) (string, error) { return text, nil })
}

// Date reads a date in any common form that cannot be mistaken, and ignores a time of day.
func Date(into *date.Date) Reader {
	return Parsed(into, func(text string) (date.Date, error) {
		for _, layout := range []string{"2006-1-2", "2006/1/2", "2 Jan 2006", "2 January 2006", "January 2, 2006", time.RFC3339, time.DateTime} {
			if t, err := time.Parse(layout, text); err == nil {
				text = t.Format(time.DateOnly)
				break
			}
		}
		return date.Parse(text)
	})
}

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

// Version refuses a format version other than the one this release knows.
func Version(known int) Reader {
	return func(v Value) error {
		var version int
		if err := Int(&version)(v); err != nil {
			return err
		}
		if version != known {
			return v.Errorf("this release reads format %d, not %d; upgrade threebythree", known, version)
		}
		return nil
	}
}
