package paper

import (
	"encoding/xml"
	"fmt"
	"html/template"
	"math"
)

// Lengths are in millimetres, and fit both sizes of paper.
const (
	pageWidth, gutter = 186, 4
	usualHeight       = 52
	greatestHeight    = 215
	smallestText      = 6.05 * 25.4 / 72 // 6 pt, and a little for rounding
)

// A picture is a diagram at the size that it is printed.
type picture struct {
	SVG    template.HTML // the kinds have escaped their words
	Across int           // how many of its width go across a page
	Height float64
}

// fit gives a diagram a third of the page's width, or more if its text would otherwise be too small to read.
func fit(svg string) (picture, error) {
	var drawn struct {
		Box   string `xml:"viewBox,attr"`
		Texts []struct {
			Size float64 `xml:"font-size,attr"`
		} `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(svg), &drawn); err != nil {
		return picture{}, fmt.Errorf("a diagram has a fault, which is threebythree's own: %w", err)
	}
	var width, height float64
	if _, err := fmt.Sscanf(drawn.Box, "0 0 %g %g", &width, &height); err != nil {
		return picture{}, fmt.Errorf("a diagram's viewBox has a fault, which is threebythree's own: %w", err)
	}
	var leastScale float64
	for _, text := range drawn.Texts {
		leastScale = max(leastScale, smallestText/text.Size)
	}
	p := picture{SVG: template.HTML(svg), Across: 3}
	for p.Across > 1 && width*leastScale > pageWidth/float64(p.Across)-gutter {
		p.Across--
	}
	p.Height = min(max(math.Ceil(height*leastScale), usualHeight), greatestHeight)
	return p, nil
}
