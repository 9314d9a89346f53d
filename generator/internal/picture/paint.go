package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A painting has smooth edges and yet few colours, which makes it small and quick to encode.
// Its palette gains each mixture when that is first needed.
type painting struct {
	*image.Paletted
	rasterizer vector.Rasterizer
}

// edgeSteps is how many shades lead from one colour to another.
const edgeSteps = 5

func newPainting(background color.RGBA) *painting {
	return &painting{Paletted: image.NewPaletted(image.Rect(0, 0, cardWidth, cardHeight), color.Palette{background})}
}

// indexOf returns a colour's place in the palette or, once that is full, the place of the nearest.
func (p *painting) indexOf(c color.RGBA) uint8 {
	nearest := p.Palette.Index(c)
	if p.Palette[nearest] == c || len(p.Palette) == 256 {
		return uint8(nearest)
	}
	p.Palette = append(p.Palette, c)
	return uint8(len(p.Palette) - 1)
}

// cover puts ink on the painting, as thickly as a mask says.
func (p *painting) cover(mask *image.Alpha, ink color.NRGBA) {
	var mixtures [256][edgeSteps + 1]uint16 // each is an index plus one, or 0 until it is needed
	area := mask.Rect.Intersect(p.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := p.Pix[p.PixOffset(area.Min.X, y):]
		for x, alpha := range mask.Pix[mask.PixOffset(area.Min.X, y):][:area.Dx()] {
			step := (int(alpha)*edgeSteps + 127) / 255
			if step == 0 {
				continue
			}
			mixture := &mixtures[row[x]][step]
			if *mixture == 0 {
				under, share := p.Palette[row[x]].(color.RGBA), int(ink.A)*step/edgeSteps
				mix := func(a, b uint8) uint8 { return uint8((int(a)*(255-share) + int(b)*share) / 255) }
				mixed := color.RGBA{mix(under.R, ink.R), mix(under.G, ink.G), mix(under.B, ink.B), 0xff}
				*mixture = uint16(p.indexOf(mixed)) + 1
			}
			row[x] = uint8(*mixture - 1)
		}
	}
}

// fill paints the inside of some outlines.
func (p *painting) fill(outlines []outline, ink color.NRGBA) {
	var area image.Rectangle
	for _, o := range outlines {
		for _, at := range o {
			x, y := int(math.Floor(real(at))), int(math.Floor(imag(at)))
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if ink.A == 0 || area.Empty() {
		return
	}
	p.rasterizer.Reset(area.Dx(), area.Dy())
	p.rasterizer.DrawOp = draw.Src
	for _, o := range outlines {
		reach := p.rasterizer.MoveTo
		for _, at := range o {
			reach(float32(real(at)-float64(area.Min.X)), float32(imag(at)-float64(area.Min.Y)))
			reach = p.rasterizer.LineTo
		}
		p.rasterizer.ClosePath()
	}
	mask := image.NewAlpha(area)
	p.rasterizer.Draw(mask, area, image.Opaque, image.Point{})
	p.cover(mask, ink)
}

// write paints one line of text, from the left end of its baseline.
func (p *painting) write(face font.Face, at point, text string, ink color.NRGBA) {
	dot := fixed.Point26_6{X: fixed.Int26_6(real(at) * 64), Y: fixed.Int26_6(imag(at) * 64)}
	pen := font.Drawer{Src: image.Opaque, Face: face, Dot: dot}
	box, _ := pen.BoundString(text)
	mask := image.NewAlpha(image.Rect(box.Min.X.Floor(), box.Min.Y.Floor(), box.Max.X.Ceil(), box.Max.Y.Ceil()))
	pen.Dst = mask
	pen.DrawString(text)
	p.cover(mask, ink)
}

func boldFace(size float64) (font.Face, error) {
	bold, err := boldFont()
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(bold, &opentype.FaceOptions{Size: size, DPI: 72})
}
