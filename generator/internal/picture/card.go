package picture

import (
	"bytes"
	"cmp"
	"image"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"threebythree/generator/internal/config"
)

// The size that link previews expect, and where the words go in it.
const (
	cardWidth, cardHeight = 1200, 630
	textLeft, textWidth   = 480, 660
)

var boldFont = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

// Card writes the picture shown when a link is shared: the grid, a headline, and a smaller line under it.
// Pass both through Drawable first.
func Card(out *bytes.Buffer, headline, byline string, colors config.Colors) error {
	canvas := newCanvas(cardWidth, cardHeight, colors)
	if headline == "" && byline == "" {
		drawGrid(canvas, image.Pt((cardWidth-14*24)/2, 147), 24)
		return encode(out, canvas)
	}
	drawGrid(canvas, image.Pt(80, 147), 24)
	ink, baseline := image.NewAlpha(canvas.Rect), 130
	for _, part := range []struct {
		words       string
		size, lines int
	}{{headline, 64, 4}, {byline, 34, 3}} {
		bold, err := boldFont()
		if err != nil {
			return err
		}
		face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: float64(part.size), DPI: 72})
		if err != nil {
			return err
		}
		for _, line := range wrap(face, part.words, part.lines) {
			baseline += part.size * 6 / 5
			(&font.Drawer{Dst: ink, Src: image.Opaque, Face: face, Dot: fixed.P(textLeft, baseline)}).DrawString(line)
		}
		baseline += 24
	}
	for i, alpha := range ink.Pix {
		if alpha != 0 {
			canvas.Pix[i] = alpha / (256 / shades)
		}
	}
	return encode(out, canvas)
}

// Drawable returns text without the emoji and other signs that the card's font lacks.
// If the font lacks a letter or digit it returns "", since the rest would mislead.
func Drawable(text string) string {
	bold, err := boldFont()
	if err != nil {
		return ""
	}
	var kept []rune
	for _, r := range strings.Join(strings.Fields(text), " ") {
		if glyph, _ := bold.GlyphIndex(nil, r); glyph != 0 {
			kept = append(kept, r)
		} else if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mn, unicode.Mc) && !unicode.Is(unicode.Variation_Selector, r) {
			return ""
		}
	}
	return strings.Join(strings.Fields(string(kept)), " ")
}

// wrap breaks words into at most so many lines.
func wrap(face font.Face, words string, most int) (lines []string) {
	for rest := []rune(words); len(rest) > 0; {
		if len(lines) == most {
			lines[most-1] += "…"
			break
		}
		end := lineEnd(face, rest)
		lines = append(lines, strings.TrimSpace(string(rest[:end])))
		rest = rest[end:]
	}
	return lines
}

// lineEnd returns how much of text goes on one line. It breaks a word only if that
// word alone is too wide.
func lineEnd(face font.Face, text []rune) int {
	afterSpace := 0
	for i, r := range text {
		if r == ' ' {
			afterSpace = i + 1
		} else if font.MeasureString(face, string(text[:i+1])) > fixed.I(textWidth) {
			return cmp.Or(afterSpace, i)
		}
	}
	return len(text)
}
