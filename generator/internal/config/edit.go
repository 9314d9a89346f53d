package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
)

// A PinEdit is a change to one pin of site.yaml, which leaves the rest of the file as it was written.
type PinEdit struct {
	Old  *Pin  // the pin that it replaces or removes, or nil
	Site *Site // the settings once it is saved

	path, before, after string
}

const byteOrderMark = "\ufeff"

// EditPin works out the file in which item is the pin of a date and series. An item of "" removes that pin.
func EditPin(path string, kinds kind.List, on date.Date, series, item string) (*PinEdit, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	e := &PinEdit{path: path, before: string(data)}
	site, err := Load(path, kinds, nil) // if the file has changed since the line above, Save refuses
	if err != nil {
		return nil, err
	}
	index := site.PinIndex(on, series)
	if index >= 0 {
		e.Old = &site.Pins[index]
	} else if index = len(site.Pins); item == "" {
		return nil, fmt.Errorf("%s has no pin for %s", on, series)
	}
	text := strings.TrimLeft(e.before, byteOrderMark)
	edited := spliced(text, index, item)
	if !changesOnlyPin(text, edited, index, item) {
		return nil, fmt.Errorf("%s is laid out in a way that the desk cannot change safely, so it is as it was; "+
			"write \"pins:\" as a plain list, with one pin to a line", path)
	}
	if e.after = strings.TrimSuffix(e.before, text) + edited; len(e.after) > maxBytes {
		return nil, fmt.Errorf("%s would pass the limit of %d KB; remove the pins of past days", path, maxBytes>>10)
	}
	e.Site, err = parse(path, norm.NFC.String(edited), kinds, nil)
	return e, err
}

// Check refuses an edit whose file has changed since it was read.
func (e *PinEdit) Check() error {
	now, err := os.ReadFile(e.path)
	if err == nil && string(now) != e.before {
		return fmt.Errorf("%s has just changed elsewhere, so nothing was saved; try again", e.path)
	}
	return err
}

// Save replaces the file, unless it has changed since it was read.
func (e *PinEdit) Save() error {
	target, err := filepath.EvalSymlinks(e.path)
	if err == nil {
		err = e.Check()
	}
	if err != nil {
		return err
	}
	return output.Replace(target, []byte(e.after))
}

// changesOnlyPin reports whether two texts say the same, but for the pin at an index.
func changesOnlyPin(before, after string, index int, item string) bool {
	oldKeys, want, okBefore := meaningOf(before)
	newKeys, got, okAfter := meaningOf(after)
	if !okBefore || !okAfter || index > len(want) {
		return false
	}
	want = slices.Delete(want, index, min(index+1, len(want)))
	if pin := rootOf(item); pin != nil {
		want = slices.Insert(want, index, spell(pin))
	}
	return slices.Equal(oldKeys, newKeys) && slices.Equal(want, got)
}

// meaningOf spells out a file's pins, and its other keys.
func meaningOf(text string) (others, pins []string, ok bool) {
	root := rootOf(text)
	if root == nil || root.Kind != yaml.MappingNode {
		return nil, nil, false
	}
	for pair := range slices.Chunk(root.Content, 2) {
		switch key, value := pair[0], pair[1]; {
		case !strings.EqualFold(key.Value, "pins"):
			others = append(others, spell(key), spell(value))
		case value.Kind == yaml.MappingNode:
			pins = append(pins, spell(value))
		default:
			for _, pin := range value.Content {
				pins = append(pins, spell(pin))
			}
		}
	}
	return others, pins, true
}

func spell(node *yaml.Node) string {
	text := fmt.Sprintf("(%d %q %q", node.Kind, node.Anchor, strings.TrimSpace(node.Value))
	for _, child := range node.Content {
		text += spell(child)
	}
	return text + ")"
}

// rootOf parses YAML with the spaces that [source.ParseYAML] allows, or returns nil.
func rootOf(text string) *yaml.Node {
	var document yaml.Node
	text = strings.NewReplacer("\u00a0", " ", "\u202f", " ").Replace(text)
	if yaml.NewDecoder(strings.NewReader(text)).Decode(&document) != nil || len(document.Content) == 0 {
		return nil
	}
	return document.Content[0]
}
