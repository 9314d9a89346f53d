package templates

import (
	"fmt"
	"html"
	"strings"
)

// A spot is a place on a canvas, with y running down.
type spot struct{ x, y float64 }

func (s spot) moved(right, down float64) spot { return spot{s.x + right, s.y + down} }

// A pen draws outlines.
type pen struct {
	colour string
	width  float64
}

// attributes returns the pen as SVG, or nothing for the zero pen.
func (p pen) attributes() string {
	if p.colour == "" {
		return ""
	}
	return fmt.Sprintf(` stroke="%s" stroke-width="%g"`, p.colour, p.width)
}

// A canvas collects the shapes of an SVG picture. Text stays text.
type canvas struct{ shapes strings.Builder }

func (c *canvas) text(centre spot, size float64, colour, text string) {
	fmt.Fprintf(&c.shapes, `<text x="%.5g" y="%.5g" dy=".35em" font-size="%g" fill="%s">%s</text>`, centre.x, centre.y, size, colour, html.EscapeString(text))
}

func (c *canvas) circle(centre spot, radius float64, fill string, outline pen) {
	fmt.Fprintf(&c.shapes, `<circle cx="%.5g" cy="%.5g" r="%.3g" fill="%s"%s/>`, centre.x, centre.y, radius, fill, outline.attributes())
}

func (c *canvas) roundedSquare(centre spot, side float64, fill string, outline pen) {
	corner := centre.moved(-side/2, -side/2)
	fmt.Fprintf(&c.shapes, `<rect x="%.5g" y="%.5g" width="%g" height="%g" rx="1" fill="%s"%s/>`, corner.x, corner.y, side, side, fill, outline.attributes())
}

// strokes draws a line through each run of spots.
func (c *canvas) strokes(with pen, runs ...[]spot) {
	fmt.Fprintf(&c.shapes, `<path fill="none" stroke-linecap="round"%s d="`, with.attributes())
	for _, run := range runs {
		command := "M"
		for _, at := range run {
			fmt.Fprintf(&c.shapes, "%s%.5g %.5g", command, at.x, at.y)
			command = "L"
		}
	}
	c.shapes.WriteString(`"/>`)
}

// svg returns the picture up to a far corner, at some pixels to the unit.
func (c *canvas) svg(class, label string, corner spot, scale float64) string {
	return fmt.Sprintf(`<svg class="%s" role="img" aria-label="%s" viewBox="0 0 %g %g" width="%.0f" text-anchor="middle">%s</svg>`,
		class, html.EscapeString(label), corner.x, corner.y, scale*corner.x, c.shapes.String())
}
