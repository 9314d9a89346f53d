package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"slices"

	"golang.org/x/image/font"

	"threebythree/generator/internal/config"
)

// dayDesign must go up whenever the same Day would be painted differently, or built sites keep their old pictures.
const dayDesign = 1

// Where the words and the position go.
const dayTextLeft, dayTextWidth = 70, 470

var positionArea = image.Rect(580, 40, 1150, 590)

// A Day is all that a day's picture shows. Pass its words through Drawable first.
type Day struct {
	Colors                   config.Colors
	Site, Number, Date, Task string
	Position                 string // as SVG, or "" for the grid of the site's icon
}

// Draw writes the picture, with a seal by which Matches knows it.
func (d Day) Draw(out *bytes.Buffer) error {
	p, ink := newPainting(d.Colors.Table), config.TextOn(d.Colors.Table)
	if err := d.writeWords(p, ink); err != nil {
		return err
	}
	if d.Position == "" {
		corner := positionArea.Min.Add(positionArea.Size().Sub(image.Pt(cardIconSize, cardIconSize)).Div(2))
		drawGrid(p.Paletted, corner, cardIconSize/14, p.indexOf(ink), p.indexOf(d.Colors.Accent))
	} else if err := p.trace(d.Position, positionArea, ink); err != nil {
		return err
	}
	var png bytes.Buffer
	if err := encode(&png, p.Paletted); err != nil {
		return err
	}
	body, end := png.Bytes()[:png.Len()-endBytes], png.Bytes()[png.Len()-endBytes:]
	_, err := out.Write(slices.Concat(body, d.seal(body), end))
	return err
}

func (d Day) writeWords(p *painting, ink color.RGBA) error {
	const gap = 22
	bright := d.Colors.Accent
	if config.Contrast(bright, d.Colors.Table) < config.ShapeContrast {
		bright = ink
	}
	type line struct {
		text     string
		face     font.Face
		baseline int
		ink      color.RGBA
	}
	var lines []line
	height := 0
	for _, part := range []struct {
		words       string
		size, lines int
		ink         color.RGBA
	}{{d.Site, 44, 2, ink}, {d.Number, 104, 1, bright}, {d.Date, 38, 2, ink}, {d.Task, 27, 4, ink}} {
		face, err := boldFace(float64(part.size))
		if err != nil {
			return err
		}
		for _, text := range wrap(face, part.words, dayTextWidth, part.lines) {
			lines = append(lines, line{text, face, height + part.size, part.ink})
			height += part.size * 6 / 5
		}
		height += gap
	}
	top := (cardHeight - height + gap) / 2
	for _, l := range lines {
		p.write(l.face, complex(dayTextLeft, float64(top+l.baseline)), l.text, color.NRGBA(l.ink))
	}
	return nil
}

// endBytes is the length of the chunk that ends every PNG.
const endBytes = 12

// seal returns a text chunk with a digest of both the Day and the PNG before it, so a change to either breaks it.
func (d Day) seal(body []byte) []byte {
	hash := sha256.New()
	fmt.Fprintf(hash, "%d %v %q", dayDesign, d.Colors, []string{d.Site, d.Number, d.Date, d.Task, d.Position})
	hash.Write(body)
	chunk := fmt.Appendf(nil, "tEXtSeal\x00%.16x", hash.Sum(nil))
	length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt")))
	return binary.BigEndian.AppendUint32(append(length, chunk...), crc32.ChecksumIEEE(chunk))
}

var sealBytes = len(Day{}.seal(nil))

// Matches reports whether Draw wrote a file, far more quickly than Draw could.
func (d Day) Matches(file []byte) bool {
	const end = "\x00\x00\x00\x00IEND\xae\x42\x60\x82"
	at := len(file) - endBytes - sealBytes
	return at > 0 && string(file[at:]) == string(d.seal(file[:at]))+end
}
