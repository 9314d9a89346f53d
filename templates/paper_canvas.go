package templates

import (
	"fmt"
	"html"
)

// Pictures for paper use these two colours alone.
const paperInk, paperWhite = "#000", "#fff"

var hairline, inkPen = pen{paperInk, .3}, pen{paperInk, .9}

// standalone returns the picture as a file that needs no other, and no style sheet.
func (c *canvas) standalone(title string, corner spot) string {
	const pixelsToTheUnit = 4
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 %[1]g %[2]g" width="%[3]g" height="%[4]g" `+
		`color="%[5]s" font-family="Helvetica,Arial,sans-serif" text-anchor="middle"><title>%[6]s</title><rect width="%[1]g" height="%[2]g" fill="%[7]s"/>%[8]s</svg>`,
		corner.x, corner.y, corner.x*pixelsToTheUnit, corner.y*pixelsToTheUnit, paperInk, html.EscapeString(title), paperWhite, c.shapes.String())
}
