package config

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"threebythree/generator/internal/source"
)

// Colors are the few colours from which the rest of the look follows.
type Colors struct {
	Accent, Table, LightPaper, DarkPaper color.RGBA
}

// DefaultColors matches templates/css/base.css.
var DefaultColors = Colors{
	Accent:     color.RGBA{0xf6, 0xbd, 0x3b, 0xff},
	Table:      color.RGBA{0x14, 0x52, 0x4b, 0xff},
	LightPaper: color.RGBA{0xf7, 0xf2, 0xe8, 0xff},
	DarkPaper:  color.RGBA{0x10, 0x17, 0x16, 0xff},
}

// Hex writes a colour for CSS.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// TextOn returns a colour for text that can be read on c.
func TextOn(c color.RGBA) color.RGBA {
	dark, light := color.RGBA{0x14, 0x14, 0x14, 0xff}, color.RGBA{0xff, 0xfd, 0xf8, 0xff}
	if Contrast(dark, c) > Contrast(light, c) {
		return dark
	}
	return light
}

func parseColor(text string) (color.RGBA, error) {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return color.RGBA{}, fmt.Errorf("%.40q is not a colour; write it in quotes as \"#f6bd3b\"", text)
	}
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}, nil
}

func (c *Colors) read(v source.Value) error {
	return v.Fields(map[string]source.Reader{
		"accent":      source.Parsed(&c.Accent, parseColor),
		"table":       source.Parsed(&c.Table, parseColor),
		"light_paper": source.Parsed(&c.LightPaper, parseColor),
		"dark_paper":  source.Parsed(&c.DarkPaper, parseColor),
	})
}

// The contrast ratios that WCAG 2 asks of text, and of shapes that carry meaning.
const (
	TextContrast  = 4.5
	ShapeContrast = 3
)

// Contrast returns WCAG 2's ratio between two colours, from 1 to 21.
func Contrast(a, b color.RGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func luminance(c color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
