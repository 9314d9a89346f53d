package picture

import (
	"bytes"
	"cmp"
	"image"
	"image/draw"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The size that link previews expect, and where the words go in it.
const (
	cardWidth, cardHeight = 1200, 630
	textLeft, textWidth   = 480, 660
	cardIconSize          = 14 * 24
)

var boldFont = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

// Card writes the picture shown when a link is shared: the icon, a headline, and a smaller line under it.
// Pass both through Drawable first.
func (b Brand) Card(out *bytes.Buffer, headline, byline string) error {
	canvas := newCanvas(cardWidth, cardHeight, b.Colors)
	if headline == "" && byline == "" {
		return encode(out, b.withIcon(canvas, (cardWidth-cardIconSize)/2))
	}
	ink, baseline := image.NewAlpha(canvas.Rect), 130
	for _, part := range []struct {
		words       string
		size, lines int
	}{{headline, 64, 4}, {byline, 34, 3}} {
		face, err := boldFace(float64(part.size))
		if err != nil {
			return err
		}
		for _, line := range wrap(face, part.words, textWidth, part.lines) {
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
	return encode(out, b.withIcon(canvas, 80))
}

// withIcon finishes a card with the publisher's icon, or else the grid.
func (b Brand) withIcon(canvas *image.Paletted, left int) image.Image {
	corner := image.Pt(left, (cardHeight-cardIconSize)/2)
	if b.Own == nil {
		drawGrid(canvas, corner, cardIconSize/14, text, accent)
		return canvas
	}
	card, icon := image.NewRGBA(canvas.Rect), fit(b.Own, cardIconSize)
	draw.Draw(card, card.Rect, canvas, image.Point{}, draw.Src)
	draw.Draw(card, icon.Rect.Add(corner), icon, image.Point{}, draw.Over)
	return card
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
		} else if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mn, unicode.Mc) &&
			!unicode.Is(unicode.Variation_Selector, r) {
			return ""
		}
	}
	return strings.Join(strings.Fields(string(kept)), " ")
}

// wrap breaks words into at most so many lines.
func wrap(face font.Face, words string, width, most int) (lines []string) {
	for rest := []rune(words); len(rest) > 0; {
		if len(lines) == most {
			lines[most-1] += "…"
			break
		}
		end := lineEnd(face, rest, width)
		lines = append(lines, strings.TrimSpace(string(rest[:end])))
		rest = rest[end:]
	}
	return lines
}

// lineEnd returns how much of text goes on one line. It breaks a word only if that
// word alone is too wide.
func lineEnd(face font.Face, text []rune, width int) int {
	afterSpace := 0
	for i, r := range text {
		if r == ' ' {
			afterSpace = i + 1
		} else if font.MeasureString(face, string(text[:i+1])) > fixed.I(width) {
			return cmp.Or(afterSpace, i)
		}
	}
	return len(text)
}
