package pages

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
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

// addBrand puts the publisher's logo, icon and colours in place of the usual ones.
func (l *layout) addBrand() error {
	l.brand.Colors, l.site.Look.ShortTitle = l.Config.Colors, l.Config.Look.ShortTitle
	return errors.Join(l.addLogo(), l.addIcon(), l.dropUsualColors())
}

func (l *layout) addLogo() error {
	logo := l.Config.Look.Logo
	if logo.Text == "" {
		return nil
	}
	data, err := l.readPicture(logo.Text)
	if err != nil {
		return logo.Place.Errorf("logo: %w", err)
	}
	format := strings.ToLower(path.Ext(logo.Text))
	if !slices.Contains(logoFormats, format) {
		return logo.Place.Errorf("logo: browsers cannot show %.80q; use one of: %s", logo.Text, strings.Join(logoFormats, ", "))
	}
	l.site.Look.Logo = assets.Hashed("logo"+format, data)
	l.add(output.Bytes(l.site.Look.Logo, data))
	return nil
}

func (l *layout) addIcon() error {
	icon := l.Config.Look.Icon
	if icon.Text == "" {
		return l.recolorIcon()
	}
	data, err := l.readPicture(icon.Text)
	if err != nil {
		return icon.Place.Errorf("icon: %w", err)
	}
	own, size, err := picture.ReadIcon(data)
	if err != nil {
		return icon.Place.Errorf("icon: %s: %w", icon.Text, err)
	}
	if size.X != size.Y || size.X < picture.LargestIcon {
		l.Notes.At(icon.Place, "icon: %s is %dx%d, and is scaled to fit; a square of %d pixels or more looks best", icon.Text, size.X, size.Y, picture.LargestIcon)
	}
	l.brand.Own = own
	var favicon bytes.Buffer
	err = l.brand.Icon(&favicon, faviconSize)
	l.replaceAsset("icon.svg", "icon.png", favicon.Bytes())
	return err
}

func (l *layout) recolorIcon() error {
	svg, err := l.assets.Read("icon.svg")
	usual, own := config.DefaultColors, l.Config.Colors
	colors := strings.NewReplacer(config.Hex(usual.Table), config.Hex(own.Table), config.Hex(usual.Accent), config.Hex(own.Accent),
		config.Hex(config.TextOn(usual.Table)), config.Hex(config.TextOn(own.Table)))
	l.replaceAsset("icon.svg", "icon.svg", []byte(colors.Replace(string(svg))))
	return err
}

// dropUsualColors leaves the colours to the sheet that addOwnStyle writes.
func (l *layout) dropUsualColors() error {
	if l.Config.Colors == config.DefaultColors {
		return nil
	}
	palette.NoteContrast(l.Config.Colors, source.Place{File: filepath.Join(l.Dir, "site.yaml")}, l.Notes)
	css, err := l.assets.Read("site.css")
	l.replaceAsset("site.css", "site.css", palette.Without(css, l.Config.Colors))
	return err
}

// replaceAsset gives pages another file where they ask for an asset by its plain name.
func (l *layout) replaceAsset(name, fileName string, data []byte) {
	old, file := l.assets.Paths[name], output.Bytes(assets.Hashed(fileName, data), data)
	l.files = slices.DeleteFunc(l.files, func(f output.File) bool { return f.Path == old })
	delete(l.targets, old)
	l.add(file)
	l.assets = l.assets.With(name, file)
	l.site.Assets = maps.Clone(l.assets.Paths)
	maps.Copy(l.site.Assets, l.made.paths)
}

// readPicture reads a file of content/static. It matches the name exactly, so that a
// site builds alike on disks that ignore case and those that do not.
func (l *layout) readPicture(name string) ([]byte, error) {
	dir := filepath.Join(l.Dir, "static")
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
