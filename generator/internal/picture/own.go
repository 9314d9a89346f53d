package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // a format that an icon may have

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // and another
)

const (
	// LargestIcon is the side of the largest icon that a site has, in pixels.
	LargestIcon = 512

	maxIconSide = 4096
)

// ReadIcon decodes a publisher's icon. It returns it as a square of LargestIcon, with the size that it had.
func ReadIcon(data []byte) (icon image.Image, size image.Point, err error) {
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, size, fmt.Errorf("it is not a PNG, JPEG or WebP picture, which phones and social cards need; "+
			"export it as a PNG of %dx%[1]d", LargestIcon)
	}
	if size = image.Pt(header.Width, header.Height); max(size.X, size.Y) > maxIconSide {
		return nil, size, fmt.Errorf("it is %dx%d, past the limit of %d pixels a side; scale it down",
			size.X, size.Y, maxIconSide)
	}
	if icon, _, err = image.Decode(bytes.NewReader(data)); err != nil {
		return nil, size, fmt.Errorf("the picture is damaged (%w); export it again", err)
	}
	return fit(icon, LargestIcon), size, nil
}

// fit scales a picture into the middle of a clear square.
func fit(picture image.Image, side int) *image.RGBA {
	square, from := image.NewRGBA(image.Rect(0, 0, side, side)), picture.Bounds()
	size := from.Size().Mul(side).Div(max(from.Dx(), from.Dy(), 1))
	corner := square.Rect.Max.Sub(size).Div(2)
	draw.BiLinear.Scale(square, image.Rectangle{Min: corner, Max: corner.Add(size)}, picture, from, draw.Src, nil)
	return square
}
