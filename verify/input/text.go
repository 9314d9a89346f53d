// Package input reads what people type, whatever the game: seeds, numbers and lists
// of words. It stands in for parts of strings and strconv whose Unicode tables would
// make the WASM modules larger.
package input

import (
	"iter"
	"strings"
)

func isSpace(r rune) bool {
	switch r {
	case ' ', '\t', '\n', '\r', '\v', '\f', '\u00a0', '\u2009', '\u200b', '\u202f', '\u3000', '\ufeff':
		return true
	}
	return false
}

// Trim removes white space and byte order marks from both ends.
func Trim(text string) string { return strings.TrimFunc(text, isSpace) }

// Fields yields the words between white space, commas and semicolons.
func Fields(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || isSpace(r) })
}

// Lower folds ASCII letters to lower case.
func Lower(text string) string {
	var folded []byte
	for i := range len(text) {
		if c := text[i]; 'A' <= c && c <= 'Z' {
			if folded == nil {
				folded = []byte(text)
			}
			folded[i] = c + 'a' - 'A'
		}
	}
	if folded == nil {
		return text
	}
	return string(folded)
}

// Quote puts text in quotes for a message, cut short and with control
// characters replaced, so that stray input cannot flood or steer a terminal.
func Quote(text string) string {
	const longest = 40
	var shown []rune
	for _, r := range text {
		if len(shown) == longest {
			shown = append(shown, '…')
			break
		}
		if r < ' ' || (r >= 0x7f && r < 0xa0) {
			r = '\ufffd'
		}
		shown = append(shown, r)
	}
	return `"` + string(shown) + `"`
}
