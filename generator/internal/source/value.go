package source

import (
	"errors"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

const (
	nullTag = "!!null"

	// maxProblems bounds the report on one mapping or list.
	maxProblems = 20
)

// A Value is a piece of YAML, TOML or JSON that knows where it stands. Scalars are
// read as the text that was typed, so a seed such as 0012 is never taken for octal.
//
// Decoding into structs would lose what messages need: the line of a value that is
// checked later, the keys to suggest, and the comment that cut a title short.
type Value struct {
	node   *yaml.Node
	origin Place // the file, and how many of its lines precede the YAML
	key    string
	notes  *Notes
}

// A Reader stores one value.
type Reader func(Value) error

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
	return Value{node, v.origin, key, v.notes}
}

// blank is true of a key with nothing after it, which means the default.
func (v Value) blank() bool { return v.node.Tag == nullTag && v.node.Value == "" }

// Empty reports whether the value is missing, null or "".
func (v Value) Empty() bool {
	return v.node.Tag == nullTag || v.node.Kind == yaml.ScalarNode && v.node.Value == ""
}

// IsMapping reports whether the value holds keys.
func (v Value) IsMapping() bool { return v.node.Kind == yaml.MappingNode }

// lostToComment matches a comment that was likely meant as text, such as #12.
var lostToComment = regexp.MustCompile(`^#\w`)

// A Field is a key of a mapping, with its value.
type Field struct {
	Name       string // in lower case
	Key, Value Value
}

// Typed returns the key as it was written.
func (f Field) Typed() string { return f.Key.node.Value }

// Swallowed returns an error if YAML took the whole value for a comment.
func (f Field) Swallowed() error {
	if comment := f.Key.node.LineComment + f.Value.node.LineComment; f.Value.blank() &&
		lostToComment.MatchString(comment) {
		return f.Key.Errorf("the value of %q starts with #, which YAML takes for a comment; put it in quotes", f.Name)
	}
	return nil
}

// All yields the fields of a mapping in order, and nothing for another value.
func (v Value) All() iter.Seq[Field] {
	return func(yield func(Field) bool) {
		if !v.IsMapping() {
			return
		}
		for pair := range slices.Chunk(v.node.Content, 2) {
			key := v.child(pair[0], v.key)
			name := strings.ToLower(key.node.Value)
			if !yield(Field{name, key, v.child(pair[1], name)}) {
				return
			}
		}
	}
}

// Has reports whether a mapping gives a value for the key.
func (v Value) Has(key string) bool {
	for field := range v.All() {
		if field.Name == key && !field.Value.blank() {
			return true
		}
	}
	return false
}

// Fields reads a mapping, whose keys may be in any case. It refuses keys that are
// unknown or given twice.
func (v Value) Fields(readers map[string]Reader) error {
	if v.blank() {
		return nil
	}
	known := slices.Sorted(maps.Keys(readers))
	if !v.IsMapping() {
		return v.Errorf("expected lines of the form \"key: value\", with keys from: %s", strings.Join(known, ", "))
	}
	var problems []error
	seen := map[string]bool{}
	for field := range v.All() {
		var err error
		switch name := field.Name; {
		case readers[name] == nil:
			err = field.Key.Errorf("unknown key %.40q; %s", field.Typed(), Suggest(name, known))
		case seen[name]:
			err = field.Key.Errorf("%q is given twice; remove one", name)
		case field.Value.blank():
			err = field.Swallowed()
		default:
			err = readers[name](field.Value)
		}
		if seen[field.Name] = true; err != nil {
			if problems = append(problems, err); len(problems) == maxProblems {
				break
			}
		}
	}
	return errors.Join(problems...)
}
