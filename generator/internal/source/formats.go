package source

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"go.yaml.in/yaml/v4"
)

// TOML and JSON become the same tree as YAML, so that one set of readers serves all three.

// maxTOMLBytes bounds the search for repeated keys, which is quadratic.
const maxTOMLBytes = 64 << 10

// ParseTOML reads TOML that starts on the line after origin.
func ParseTOML(text string, origin Place, notes *Notes) (Value, error) {
	if len(text) > maxTOMLBytes {
		return Value{}, origin.Errorf("the TOML is larger than the limit of %d KB; shorten it", maxTOMLBytes>>10)
	}
	if err := Conflict(text, origin); err != nil {
		return Value{}, err
	}
	data := []byte(pastedSpaces.Replace(text))
	var table map[string]any
	if err := toml.Unmarshal(data, &table); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := syntax.Position()
			origin.Line += line
		}
		return Value{}, origin.Errorf("%w; write each line as key = \"text\"", err)
	}
	return Value{node: mappingOf(table, tomlKeyLines(data)), origin: origin, notes: notes}, nil
}

// tomlKeyLines finds the first line of each top-level key, which decoding forgets.
func tomlKeyLines(data []byte) map[string]int {
	lines := map[string]int{}
	var parser unstable.Parser
	parser.Reset(data)
	for inTable := false; parser.NextExpression(); {
		expression := parser.Expression()
		if expression.Kind != unstable.KeyValue {
			inTable = true
		} else if inTable {
			continue
		}
		if keys := expression.Key(); keys.Next() && lines[string(keys.Node().Data)] == 0 {
			lines[string(keys.Node().Data)] = parser.Shape(keys.Node().Raw).Start.Line
		}
	}
	return lines
}

// ParseJSON reads the object at the start of text, which starts on the line after
// origin. It also returns the object's length in bytes.
func ParseJSON(text string, origin Place, notes *Notes) (object Value, length int, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	line := 1
	advance := func() {
		offset := int(decoder.InputOffset())
		line, length = line+strings.Count(text[length:offset], "\n"), offset
	}
	table, lines := map[string]any{}, map[string]int{}
	_, err = decoder.Token()
	for err == nil && decoder.More() {
		var key json.Token
		if key, err = decoder.Token(); err == nil {
			advance()
			var value any
			err = decoder.Decode(&value)
			table[fmt.Sprint(key)], lines[fmt.Sprint(key)] = value, line
		}
	}
	if err == nil {
		_, err = decoder.Token()
	}
	if advance(); err != nil {
		place := Place{origin.File, origin.Line + line}
		return Value{}, 0, place.Errorf("json: %w; check the quotes, commas and braces", err)
	}
	return Value{node: mappingOf(table, lines), origin: origin, notes: notes}, length, nil
}

// mappingOf keeps the keys in the order of their lines.
func mappingOf(table map[string]any, lines map[string]int) *yaml.Node {
	mapping := &yaml.Node{Kind: yaml.MappingNode, Line: 1}
	byLine := func(a, b string) int { return cmp.Or(lines[a]-lines[b], strings.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(table), byLine) {
		mapping.Content = append(mapping.Content, nodeOf(key, lines[key]), nodeOf(table[key], lines[key]))
	}
	return mapping
}

// nodeOf puts a value, and all that it holds, on one line.
func nodeOf(value any, line int) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: line}
	switch value := value.(type) {
	case nil:
		node.Tag = nullTag
	case map[string]any:
		node.Kind = yaml.MappingNode
		for _, key := range slices.Sorted(maps.Keys(value)) {
			node.Content = append(node.Content, nodeOf(key, line), nodeOf(value[key], line))
		}
	case []any:
		node.Kind = yaml.SequenceNode
		for _, item := range value {
			node.Content = append(node.Content, nodeOf(item, line))
		}
	case time.Time:
		node.Value = value.Format(time.RFC3339)
	default:
		node.Value = fmt.Sprint(value)
	}
	return node
}
