package config

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// A YAML encoder would lay the whole file out anew. So a pin is cut out of the text or put into it, at the
// places that the parser gives, and EditPin parses the result to see that nothing else has changed.

var (
	wholeLine   = regexp.MustCompile(`[^\r\n]*(?:\r\n|\r|\n|$)`)
	lineEnd     = regexp.MustCompile(`\r\n|\r|\n`)
	comment     = regexp.MustCompile(`(?:^|[ \t]+)#[^\r\n]*`)
	documentEnd = regexp.MustCompile(`^(---|\.\.\.)(\s|$)`)
	commaAfter  = regexp.MustCompile(`^((?:\s|#[^\r\n]*[\r\n])*),[ \t]*`)
	commaBefore = regexp.MustCompile(`,[ \t]*$`)
)

// A manuscript is YAML as it was typed.
type manuscript struct {
	text    string
	lines   []string // each with its line end
	newline string
}

// spliced puts an item at an index of "pins", in place of any that is there. An item of "" removes that one.
func spliced(text string, index int, item string) string {
	m := manuscript{text, wholeLine.FindAllString(text, -1), cmp.Or(lineEnd.FindString(text), "\n")}
	root := rootOf(text)
	if root == nil || strings.ContainsAny(text, "\u0085\u2028\u2029") { // YAML may count those as line ends
		return text
	}
	for pair := range slices.Chunk(root.Content, 2) {
		switch key, pins := pair[0], pair[1]; {
		case !strings.EqualFold(key.Value, "pins"):
		case pins.Kind == yaml.MappingNode:
			if listed := m.asList(pins); listed != text && changesOnlyPin(text, listed, 1, "") {
				return spliced(listed, index, item)
			}
			return text
		case pins.Kind != yaml.SequenceNode:
			return m.insert(key.Line, spaces(key.Column+1)+"- "+item)
		case isFlow(pins):
			return m.inFlowList(pins, index, item)
		default:
			return m.inBlockList(pins, index, item)
		}
	}
	return m.withPinsKey(root, item)
}

func (m manuscript) withPinsKey(root *yaml.Node, item string) string {
	if isFlow(root) {
		inside := m.offset(root) + 1
		return m.text[:inside] + "pins: [" + item + "], " + m.text[inside:]
	}
	end, indent := root.Line, spaces(root.Column-1)
	for end < len(m.lines) && !documentEnd.MatchString(m.lines[end]) {
		end++
	}
	return m.insert(end, indent+"pins:"+m.newline+indent+"  - "+item)
}

// asList makes a list of a pin that stands alone.
func (m manuscript) asList(pin *yaml.Node) string {
	start := m.offset(pin)
	if isFlow(pin) {
		end := m.closingBrace(start)
		return m.text[:start] + "[" + m.text[start:end] + "]" + m.text[end:]
	}
	text := m.text[:start] + "- " + m.lines[pin.Line-1][start-m.startOf(pin.Line-1):]
	end := m.blockEnd(pin.Line-1, pin.Column-2)
	for _, line := range m.lines[pin.Line:end] {
		text += "  " + line
	}
	return text + m.text[m.startOf(end):]
}

func (m manuscript) inFlowList(list *yaml.Node, index int, item string) string {
	if len(list.Content) == 0 {
		inside := m.offset(list) + 1
		return m.text[:inside] + item + m.text[inside:]
	}
	start := m.offset(list.Content[min(index, len(list.Content)-1)])
	end := m.closingBrace(start)
	before, after := m.text[:start], m.text[end:]
	switch {
	case index >= len(list.Content):
		return m.text[:end] + ", " + item + after
	case item != "":
		return before + item + after
	case commaAfter.MatchString(after):
		return before + commaAfter.ReplaceAllString(after, "$1")
	}
	return commaBefore.ReplaceAllString(before, "") + after
}

// inBlockList keeps even the comments on the lines of a pin that goes.
func (m manuscript) inBlockList(list *yaml.Node, index int, item string) string {
	first := list.Content[min(index, len(list.Content)-1)].Line - 1
	for first > 0 && !strings.HasPrefix(strings.TrimSpace(m.lines[first]), "-") {
		first--
	}
	indent := indentOf(m.lines[first])
	end, dash := m.blockEnd(first, indent), spaces(indent)+"- "
	if index >= len(list.Content) {
		return m.insert(end, dash+item)
	}
	text := m.text[:m.startOf(first)]
	for i, line := range m.lines[first:end] {
		remark, ending := comment.FindString(line), lineEnd.FindString(line)
		if i == 0 && item != "" {
			text += dash + item + remark + ending
		} else if remark != "" {
			text += spaces(indentOf(line)) + strings.TrimSpace(remark) + ending
		}
	}
	return text + m.text[m.startOf(end):]
}

// blockEnd returns how many lines there are up to the last one that continues a line, by a deeper indent.
func (m manuscript) blockEnd(first, indent int) int {
	end := first + 1
	for i := end; i < len(m.lines); i++ {
		if said := strings.TrimSpace(m.lines[i]); said == "" || said[0] == '#' {
			continue
		} else if indentOf(m.lines[i]) <= indent && said[0] != '}' {
			break
		}
		end = i + 1
	}
	return end
}

// closingBrace returns the offset past the mapping that opens at start. Only the parser knows which brace is its own.
func (m manuscript) closingBrace(start int) int {
	for end := start; end < len(m.text); end++ {
		if m.text[end] == '}' && rootOf(m.text[start:end+1]) != nil {
			return end + 1
		}
	}
	return start
}

// insert adds a line after so many.
func (m manuscript) insert(after int, line string) string {
	at := m.startOf(after)
	if !strings.ContainsAny(m.text[at-1:at], "\r\n") {
		return m.text + m.newline + line
	}
	return m.text[:at] + line + m.newline + m.text[at:]
}

// startOf returns the offset past so many lines.
func (m manuscript) startOf(lines int) int { return len(strings.Join(m.lines[:lines], "")) }

// offset finds a node, whose column counts characters.
func (m manuscript) offset(node *yaml.Node) int {
	return m.startOf(node.Line-1) + len(string([]rune(m.lines[node.Line-1])[:node.Column-1]))
}

func isFlow(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }
func spaces(count int) string     { return strings.Repeat(" ", count) }

func indentOf(line string) int {
	return slices.IndexFunc([]rune(line), func(r rune) bool { return !unicode.IsSpace(r) })
}
