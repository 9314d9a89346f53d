package words

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Shipped lists the languages that have a catalogue, such as "de".
func Shipped() (names []string) {
	folders, _ := files.ReadDir(".")
	for _, folder := range folders {
		names = append(names, folder.Name())
	}
	return names
}

// In returns, from the English catalogue, the one for a language tag, such as "de" or "de-AT". A region has
// the messages of its base language. A message that the language lacks is in English.
func (c *Catalogue) In(tag string) (*Catalogue, error) {
	parsed, err := language.Parse(strings.TrimSpace(tag))
	if _, sure := parsed.Base(); err != nil || sure != language.Exact {
		return nil, fmt.Errorf("%.40q is not a language code; write one of %s, or another such as fr or pt-BR",
			tag, strings.Join(Shipped(), ", "))
	}
	c = c.With(nil)
	c.language = parsed
	if c.Base() == "en" {
		return c, nil
	}
	c.untranslated = map[string]bool{}
	for key := range c.messages {
		c.untranslated[key] = true
	}
	for _, f := range c.filesOf(c.Base()) {
		c = c.With(f.messages())
	}
	return c, nil
}

// Base returns the catalogue's language without its region or script: "de" for "de-AT".
func (c *Catalogue) Base() string {
	base, _ := c.language.Base()
	return base.String()
}

var rightToLeftScripts = []string{"Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"}

// Direction returns the way that the language is written: "ltr" or "rtl".
func (c *Catalogue) Direction() string {
	if script, _ := c.language.Script(); slices.Contains(rightToLeftScripts, script.String()) {
		return "rtl"
	}
	return "ltr"
}

// Untranslated lists, in order, the keys whose messages have fallen back to English.
func (c *Catalogue) Untranslated() (keys []string) {
	for key := range c.untranslated {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

// ShippedYAML returns the messages that ship for the catalogue's language, or else the
// English ones, as one YAML file with the comments that guide a translator.
func (c *Catalogue) ShippedYAML() string {
	shipped := c.filesOf(c.Base())
	if shipped == nil {
		shipped = c.filesOf("en")
	}
	var parts []string
	for _, f := range shipped {
		parts = append(parts, string(f.data))
	}
	return strings.Join(parts, "\n")
}
