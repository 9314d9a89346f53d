package picture

import (
	"encoding/hex"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"strings"

	"golang.org/x/image/font"

	"threebythree/generator/internal/config"
)

// The games draw their positions once, as SVG. This file paints the shapes that they use, and refuses others.

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []element  `xml:",any"`
}

// A style is the attributes that are in force.
type style map[string]string

// inherited are the attributes that an element hands to those within it.
var inherited = []string{"fill", "color", "text-anchor"}

func (e element) styleWithin(parent style) style {
	s := style{}
	for _, name := range inherited {
		s[name] = parent[name]
	}
	for _, a := range e.Attributes {
		s[a.Name.Local] = a.Value
	}
	return s
}

func (s style) number(name string) float64 { return append(numbersIn(s[name]), 0)[0] }
func (s style) point(x, y string) point    { return complex(s.number(x), s.number(y)) }

// ink reads a colour. One that is missing is clear.
func (s style) ink(name string) (c color.NRGBA) {
	text := s[name]
	if text == "currentColor" {
		text = s["color"]
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) <= 4 {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	if rgba, err := hex.DecodeString(digits + "ff"); err == nil && len(rgba) >= 4 {
		c = color.NRGBA{rgba[0], rgba[1], rgba[2], rgba[3]}
	}
	if s["opacity"] != "" {
		c.A = uint8(float64(c.A) * s.number("opacity"))
	}
	return c
}

// A view says where an element's points lie on the painting.
type view struct {
	origin point
	scale  float64
}

func (v view) of(p point) point { return v.origin + times(p, v.scale) }

// A tracing copies one SVG picture to a painting.
type tracing struct {
	*painting
	defined map[string]element
}

// trace paints an SVG picture as large as fits, in the middle of an area.
func (p *painting) trace(svg string, area image.Rectangle, ink color.RGBA) error {
	var root element
	if err := xml.Unmarshal([]byte(svg), &root); err != nil {
		return err
	}
	box := numbersIn(root.styleWithin(nil)["viewBox"])
	if len(box) != 4 {
		return fmt.Errorf("the picture has no viewBox")
	}
	scale := min(float64(area.Dx())/box[2], float64(area.Dy())/box[3])
	middle := complex(float64(area.Min.X+area.Max.X), float64(area.Min.Y+area.Max.Y)) / 2
	v := view{middle - times(complex(box[2], box[3]), scale/2), scale}
	return tracing{p, map[string]element{}}.element(root, style{"fill": "#000", "color": config.Hex(ink)}, v)
}

func (t tracing) element(e element, parent style, v view) (err error) {
	s := e.styleWithin(parent)
	if n := numbersIn(s["transform"]); len(n) == 3 { // translate(x y)scale(s)
		v = view{v.of(complex(n[0], n[1])), v.scale * n[2]}
	} else if len(n) > 0 {
		return fmt.Errorf("cannot draw the transform %q", s["transform"])
	}
	var outlines []outline
	switch e.XMLName.Local {
	case "svg", "g":
		for _, child := range e.Children {
			if err := t.element(child, s, v); err != nil {
				return err
			}
		}
	case "defs":
		for _, child := range e.Children {
			t.defined["#"+child.styleWithin(nil)["id"]] = child
		}
	case "use":
		return t.element(t.defined[s["href"]], s, v)
	case "text":
		return t.text(Drawable(e.Text), s, v)
	case "rect":
		outlines = []outline{roundedBox(s.point("x", "y"), s.point("width", "height"), s.number("rx"))}
	case "circle":
		outlines = []outline{circle(s.point("cx", "cy"), s.number("r"))}
	case "path":
		outlines, err = parsePath(s["d"])
	default:
		return fmt.Errorf("cannot draw <%s>", e.XMLName.Local)
	}
	for _, o := range outlines {
		for i := range o {
			o[i] = v.of(o[i])
		}
	}
	t.fill(outlines, s.ink("fill"))
	if ink := s.ink("stroke"); ink.A != 0 {
		t.fill(stroked(outlines, s.number("stroke-width")*v.scale), ink)
	}
	return err
}

func (t tracing) text(text string, s style, v view) error {
	size := s.number("font-size") * v.scale
	face, err := boldFace(size)
	if err != nil {
		return err
	}
	at := v.of(s.point("x", "y")) + complex(0, s.number("dy")*size) // dy is in ems
	if s["text-anchor"] == "middle" {
		at -= complex(float64(font.MeasureString(face, text))/64/2, 0)
	}
	t.write(face, at, text, s.ink("fill"))
	return nil
}
