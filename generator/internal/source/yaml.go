package source

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"
)

// maxAliasBytes bounds what aliases repeat, as a small file can stand for a vast one.
const maxAliasBytes = 64 << 10

// pastedSpaces come with text copied from a web page, and YAML does not take them for spaces.
var pastedSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ")

// ParseYAML reads YAML that starts on the line after origin.
func ParseYAML(text string, origin Place, notes *Notes) (Value, error) {
	if err := Conflict(text, origin); err != nil {
		return Value{}, err
	}
	var document, extra yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(pastedSpaces.Replace(text)))
	err := decoder.Decode(&document)
	if err == nil {
		if err = decoder.Decode(&extra); err == nil && extra.Content[0].Tag != nullTag {
			place := Place{origin.File, origin.Line + extra.Line}
			return Value{}, place.Errorf("a second YAML document starts here; remove the ---")
		}
	}
	if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
		return Value{}, Place{origin.File, origin.Line + max(syntax.Mark.Line, 1)}.Errorf(
			"%s; indent with spaces, not tabs, and put quotes around text that holds a colon or starts with a symbol",
			syntax.Message)
	} else if err != nil && err != io.EOF {
		return Value{}, origin.Errorf("%w", err)
	}
	if len(document.Content) == 0 {
		return Value{node: &yaml.Node{Kind: yaml.MappingNode, Line: 1}, origin: origin, notes: notes}, nil
	}
	if alias := overspentAlias(&document, nil, new(maxAliasBytes)); alias != nil {
		return Value{}, Place{origin.File, origin.Line + alias.Line}.Errorf(
			"the aliases up to *%.40s repeat more than the limit of %d KB; use fewer or smaller ones", alias.Value,
			maxAliasBytes>>10)
	}
	return Value{node: document.Content[0], origin: origin, notes: notes}, nil
}

// overspentAlias charges budget for all that the aliases under node repeat, and
// returns the alias that spends it, if any. Within is the alias being followed.
func overspentAlias(node, within *yaml.Node, budget *int) *yaml.Node {
	if within != nil {
		if *budget -= 1 + len(node.Value); *budget < 0 {
			return within
		}
	}
	if node.Kind == yaml.AliasNode {
		return overspentAlias(node.Alias, node, budget)
	}
	for _, child := range node.Content {
		if alias := overspentAlias(child, within, budget); alias != nil {
			return alias
		}
	}
	return nil
}
