// Package picture draws the site's PNG files: app icons, social cards and the picture of each day.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"threebythree/generator/internal/config"
)

// A Brand is what the pictures are drawn from.
type Brand struct {
	Colors config.Colors
	Own    image.Image // the publisher's icon, or nil for the grid
}

// A canvas has few colours, which makes it quick to encode: the background, then
// shades that lead to the text's colour, then the accent.
const (
	shades = 8
	text   = shades - 1
	accent = shades
)

func newCanvas(width, height int, colors config.Colors) *image.Paletted {
	from, to := colors.Table, config.TextOn(colors.Table)
	var palette color.Palette
	for shade := range shades {
		mix := func(a, b uint8) uint8 { return uint8((int(a)*(text-shade) + int(b)*shade) / text) }
		palette = append(palette, color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff})
	}
	return image.NewPaletted(image.Rect(0, 0, width, height), append(palette, colors.Accent))
}

// Icon writes the app's icon. The grid keeps to the middle, which survives any
// mask that a phone puts on it.
func (b Brand) Icon(out *bytes.Buffer, size int) error {
	if b.Own != nil {
		return encode(out, fit(b.Own, size))
	}
	canvas, unit := newCanvas(size, size, b.Colors), size/26
	margin := (size - 14*unit) / 2
	drawGrid(canvas, image.Pt(margin, margin), unit, text, accent)
	return encode(out, canvas)
}

// drawGrid draws nine squares, 14 units across, with the rising diagonal lit.
func drawGrid(canvas *image.Paletted, corner image.Point, unit int, plain, lit uint8) {
	for row := range 3 {
		for column := range 3 {
			colour := plain
			if row+column == 2 {
				colour = lit
			}
			at, stripe := corner.Add(image.Pt(column, row).Mul(5*unit)), bytes.Repeat([]byte{colour}, 4*unit)
			for y := range 4 * unit {
				copy(canvas.Pix[canvas.PixOffset(at.X, at.Y+y):], stripe)
			}
		}
	}
}

func encode(out *bytes.Buffer, canvas image.Image) error {
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(out, canvas)
}
