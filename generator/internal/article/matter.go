package article

import (
	"regexp"
	"slices"
	"strings"

	"threebythree/generator/internal/source"
)

var (
	// preamble is what may stand above the front matter: blank lines and HTML comments.
	preamble = regexp.MustCompile(`^(?s:[\s\p{Zs}]*<!--.*?-->)*(?:[\s\p{Zs}]*\n)?`)

	// jsonStart tells an object from a figure, a shortcode or a Liquid tag.
	jsonStart = regexp.MustCompile(`^\{\s*"[^"\n]*"\s*:`)

	// keyStart tells front matter from prose between two rules.
	keyStart = regexp.MustCompile(`^["']?[\w-]+["']?[\t\p{Zs}]*:`)
)

// readFrontMatter returns the text with blank lines in place of its front matter,
// which is YAML between lines of ---, TOML between lines of +++, or a JSON object.
func (a *Article) readFrontMatter(text string) (string, error) {
	above := preamble.FindString(text)
	rest := text[len(above):]
	origin := source.Place{File: a.File, Line: strings.Count(above, "\n")}
	firstLine, _, _ := strings.Cut(rest, "\n")
	fence := trimEnd(firstLine)
	isPlainYAML := fence == "---" && strings.TrimSpace(above) == ""

	var (
		matter source.Value
		length int
		err    error
	)
	switch {
	case fence == "---" || fence == "+++":
		origin.Line++
		var inside string
		inside, length, err = cutFenced(rest, fence, origin)
		if fence == "---" && !isPlainYAML && !startsWithKey(inside) {
			return text, nil
		}
		if err == nil && fence == "+++" {
			matter, err = source.ParseTOML(inside, origin, a.notes)
		} else if err == nil {
			matter, err = source.ParseYAML(inside, origin, a.notes)
		}
	case jsonStart.MatchString(rest):
		matter, length, err = source.ParseJSON(rest, origin, a.notes)
	default:
		return text, nil
	}
	if err == nil {
		err = a.readKeys(matter)
	}
	if err != nil && !isPlainYAML {
		// It may be another program's, in a dialect that only that one reads.
		a.notes.Add("%v", err)
		a.broken = true
		return text, nil
	}
	a.imported = a.imported || fence != "---"
	end := len(above) + length
	return strings.Repeat("\n", strings.Count(text[:end], "\n")) + text[end:], err
}

// cutFenced returns what lies between the fence that starts text and the one that
// closes it, and the length of all three. With no closing fence, it returns the rest.
func cutFenced(text, fence string, origin source.Place) (inside string, length int, err error) {
	lines := strings.SplitAfter(text, "\n")
	end := slices.IndexFunc(lines[1:], func(line string) bool {
		return trimEnd(line) == fence || fence == "---" && trimEnd(line) == "..." // Jekyll takes either
	}) + 1
	if end == 0 {
		return text[len(lines[0]):], 0, origin.Errorf("the front matter never ends; close it with a line of %s", fence)
	}
	if trimEnd(lines[end]) == "..." && end+1 < len(lines) && trimEnd(lines[end+1]) == fence {
		end++
	}
	inside = strings.Join(lines[1:end], "")
	return inside, len(lines[0]) + len(inside) + len(lines[end]), nil
}

// startsWithKey reports whether the first line that is not blank or a comment sets a key.
func startsWithKey(text string) bool {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			return keyStart.MatchString(line)
		}
	}
	return false
}

func trimEnd(line string) string { return strings.TrimRight(line, " \t\u00a0\n") }
