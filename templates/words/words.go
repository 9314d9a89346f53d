// Package words is the catalogue of all that a site's reader sees or hears.
//
// Each language is a folder of YAML files that map keys to messages. A message is
// text with placeholders, or one such text for each plural form:
//
//	share.copied: Copied.
//	lines.played: "{Side} played {moves}."
//	help.hints: {one: "{count} hint", other: "{count} hints"}
//
// The argument named count picks the form. A placeholder with a capital letter
// gives its value one too. A file whose name ends in "pages.yaml" is used only to
// build pages; the others also go to the browser, where js/shell/words.js follows
// the same rules.
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"
)

//go:embed */*.yaml
var files embed.FS

//go:embed retired.txt
var retired string

// Retired lists the keys that an earlier release showed and this one does not. A site's own words may still have them.
func Retired() []string { return strings.Fields(retired) }

// A Message maps plural forms to texts. It always has the form "other".
type Message map[string]string

// UnmarshalYAML reads one text, or a text for each form.
func (m *Message) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*m = Message{"other": node.Value}
		return nil
	}
	return node.Decode((*map[string]string)(m))
}

// A Catalogue is the messages of one language. It never changes, so threads may share it.
type Catalogue struct {
	folders      []fs.FS // each holds a folder for each language
	language     language.Tag
	messages     map[string]Message
	forScripts   map[string]bool
	untranslated map[string]bool
}

// Load returns the English catalogue, which has every key: the frame's, and those in each game's words folder.
func Load(games ...fs.FS) *Catalogue {
	c := &Catalogue{
		folders: []fs.FS{files}, language: language.English,
		messages: map[string]Message{}, forScripts: map[string]bool{},
	}
	for _, game := range games {
		folder, _ := fs.Sub(game, "words") // the name is sound
		c.folders = append(c.folders, folder)
	}
	for _, f := range c.filesOf("en") {
		for key, message := range f.messages() {
			if c.messages[key] != nil {
				panic(fmt.Sprintf("words: %s repeats the key %s", f.name, key))
			}
			c.messages[key], c.forScripts[key] = message, !strings.HasSuffix(f.name, "pages.yaml")
		}
	}
	return c
}

// A file is some of the messages that ship for a language.
type file struct {
	name string
	data []byte
}

func (c *Catalogue) filesOf(base string) (found []file) {
	for _, folder := range c.folders {
		names, _ := fs.Glob(folder, base+"/*.yaml")
		for _, name := range names {
			data, _ := fs.ReadFile(folder, name) // it is embedded
			found = append(found, file{name, data})
		}
	}
	return found
}

// messages panics at a fault, since the files are part of the program.
func (f file) messages() (messages map[string]Message) {
	if err := yaml.Unmarshal(f.data, &messages); err != nil {
		panic(fmt.Sprintf("words: %s: %v", f.name, err))
	}
	return messages
}

// Language returns the catalogue's language tag, such as "en".
func (c *Catalogue) Language() string { return c.language.String() }

// Messages returns every message by its key.
func (c *Catalogue) Messages() map[string]Message { return maps.Clone(c.messages) }

// With returns a catalogue in which some messages are replaced.
func (c *Catalogue) With(messages map[string]Message) *Catalogue {
	changed := *c
	changed.messages, changed.untranslated = c.Messages(), maps.Clone(c.untranslated)
	for key, message := range messages {
		changed.messages[key] = message
		delete(changed.untranslated, key)
	}
	return &changed
}

// ForScripts returns the messages that the browser needs, with a lone form as plain text.
func (c *Catalogue) ForScripts() map[string]any {
	messages := map[string]any{}
	for key, message := range c.messages {
		if c.forScripts[key] && len(message) == 1 {
			messages[key] = message["other"]
		} else if c.forScripts[key] {
			messages[key] = message
		}
	}
	return messages
}
