// Package svg draws the games' pictures, for pages, for paper and for the picture of the day.
package svg

import (
	"fmt"
	"html"
	"strings"
)

// Pictures for paper use these two colours alone.
const Ink, White = "#000", "#fff"

// Hairline is the thinnest line for paper.
var Hairline = Pen{Colour: Ink, Width: .3}

// A Spot is a place on a canvas, with Y running down.
type Spot struct{ X, Y float64 }

// Moved returns a spot beside this one.
func (s Spot) Moved(right, down float64) Spot { return Spot{s.X + right, s.Y + down} }

// A Pen draws outlines.
type Pen struct {
	Colour string
	Width  float64
}

// String returns the pen as attributes, or nothing for the zero pen.
func (p Pen) String() string {
	if p.Colour == "" {
		return ""
	}
	return fmt.Sprintf(` stroke="%s" stroke-width="%g"`, p.Colour, p.Width)
}

// A Canvas collects the shapes of a picture.
type Canvas struct{ shapes strings.Builder }

// Addf adds markup as it is.
func (c *Canvas) Addf(format string, args ...any) { fmt.Fprintf(&c.shapes, format, args...) }

// Text adds text, which stays text.
func (c *Canvas) Text(centre Spot, size float64, colour, text string) {
	c.Addf(`<text x="%.5g" y="%.5g" dy=".35em" font-size="%g" fill="%s">%s</text>`,
		centre.X, centre.Y, size, colour, html.EscapeString(text))
}

func (c *Canvas) Circle(centre Spot, radius float64, fill string, outline Pen) {
	c.Addf(`<circle cx="%.5g" cy="%.5g" r="%.3g" fill="%s"%s/>`, centre.X, centre.Y, radius, fill, outline)
}

func (c *Canvas) RoundedSquare(centre Spot, side float64, fill string, outline Pen) {
	c.Addf(`<rect x="%.5g" y="%.5g" width="%g" height="%g" rx="1" fill="%s"%s/>`,
		centre.X-side/2, centre.Y-side/2, side, side, fill, outline)
}

// Strokes draws a line through each run of spots.
func (c *Canvas) Strokes(with Pen, runs ...[]Spot) {
	c.Addf(`<path fill="none" stroke-linecap="round"%s d="`, with)
	for _, run := range runs {
		command := "M"
		for _, at := range run {
			c.Addf("%s%.5g %.5g", command, at.X, at.Y)
			command = "L"
		}
	}
	c.Addf(`"/>`)
}

// Inline returns the picture for a page, up to a far corner, at some pixels to the unit.
func (c *Canvas) Inline(class, label string, corner Spot, scale float64) string {
	return fmt.Sprintf(`<svg class="%s" role="img" aria-label="%s" viewBox="0 0 %g %g" width="%.0f" `+
		`text-anchor="middle">%s</svg>`,
		class, html.EscapeString(label), corner.X, corner.Y, scale*corner.X, &c.shapes)
}

// OnTable returns the picture with no background, for one that stands on the site's table.
func (c *Canvas) OnTable(corner Spot) string {
	return fmt.Sprintf(`<svg viewBox="0 0 %g %g" text-anchor="middle">%s</svg>`, corner.X, corner.Y, &c.shapes)
}

// Standalone returns the picture as a file that needs no other, and no style sheet.
func (c *Canvas) Standalone(title string, corner Spot) string {
	const scale = 4 // pixels to the unit
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 %[1]g %[2]g" `+
		`width="%[3]g" height="%[4]g" color="%[5]s" font-family="Helvetica,Arial,sans-serif" text-anchor="middle">`+
		`<title>%[6]s</title><rect width="%[1]g" height="%[2]g" fill="%[7]s"/>%[8]s</svg>`,
		corner.X, corner.Y, corner.X*scale, corner.Y*scale, Ink, html.EscapeString(title), White, &c.shapes)
}
