package pages

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/palette"
	"threebythree/generator/internal/picture"
	"threebythree/generator/internal/source"
)

const (
	faviconSize     = 96 // it is also drawn in the masthead, on dense screens
	maxPictureBytes = 10 << 20
)

var logoFormats = []string{".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif"}

// readLogo returns the publisher's logo, or nil.
func readLogo(c Content) ([]byte, error) {
	logo := c.Config.Look.Logo
	if logo.Text == "" {
		return nil, nil
	}
	data, err := readPicture(c.Dir, logo.Text)
	if err != nil {
		return nil, logo.Place.Errorf("logo: %w", err)
	}
	if !slices.Contains(logoFormats, strings.ToLower(path.Ext(logo.Text))) {
		return nil, logo.Place.Errorf("logo: browsers cannot show %.80q; use one of: %s",
			logo.Text, strings.Join(logoFormats, ", "))
	}
	return data, nil
}

// readIcon returns the publisher's icon, or nil.
func readIcon(c Content) (image.Image, error) {
	icon := c.Config.Look.Icon
	if icon.Text == "" {
		return nil, nil
	}
	data, err := readPicture(c.Dir, icon.Text)
	if err != nil {
		return nil, icon.Place.Errorf("icon: %w", err)
	}
	own, size, err := picture.ReadIcon(data)
	if err != nil {
		return nil, icon.Place.Errorf("icon: %s: %w", icon.Text, err)
	}
	if size.X != size.Y || size.X < picture.LargestIcon {
		c.Notes.At(icon.Place, "icon: %s is %dx%d, and is scaled to fit; a square of %d pixels or more looks best",
			icon.Text, size.X, size.Y, picture.LargestIcon)
	}
	return own, nil
}

// branded returns the assets with a brand's icon, and without the usual colours that its own style sheet replaces.
func branded(set *assets.Set, brand picture.Brand) (*assets.Set, error) {
	iconName, icon, err := favicon(set, brand)
	if err != nil {
		return nil, err
	}
	set = set.With("icon.svg", output.Bytes(assets.Hashed(iconName, icon), icon))
	if brand.Colors == config.DefaultColors {
		return set, nil
	}
	css, err := set.Read("site.css")
	css = palette.Without(css, brand.Colors)
	return set.With("site.css", output.Bytes(assets.Hashed("site.css", css), css)), err
}

// favicon returns the publisher's own icon, or else the usual one in the site's colours.
func favicon(set *assets.Set, brand picture.Brand) (name string, data []byte, err error) {
	if brand.Own != nil {
		var png bytes.Buffer
		err := brand.Icon(&png, faviconSize)
		return "icon.png", png.Bytes(), err
	}
	svg, err := set.Read("icon.svg")
	usual, own := config.DefaultColors, brand.Colors
	colors := strings.NewReplacer(
		config.Hex(usual.Table), config.Hex(own.Table),
		config.Hex(usual.Accent), config.Hex(own.Accent),
		config.Hex(config.TextOn(usual.Table)), config.Hex(config.TextOn(own.Table)),
	)
	return "icon.svg", []byte(colors.Replace(string(svg))), err
}

// readPicture reads a file of content/static. It matches the name exactly, so that a
// site builds alike on disks that ignore case and those that do not.
func readPicture(content, name string) ([]byte, error) {
	dir := filepath.Join(content, "static")
	var names []string
	if err := source.Walk(dir, func(found string) { names = append(names, found) }); err != nil {
		return nil, err
	}
	at := slices.IndexFunc(names, func(found string) bool { return "/"+norm.NFC.String(found) == path.Join("/", name) })
	if at < 0 {
		return nil, fmt.Errorf("there is no %.80q in %s; %s", name, dir, source.Suggest(path.Base(name), names))
	}
	file := filepath.Join(dir, filepath.FromSlash(names[at]))
	if info, err := os.Stat(file); err == nil && info.Size() > maxPictureBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MB; scale it down", file, maxPictureBytes>>20)
	}
	return os.ReadFile(file)
}
