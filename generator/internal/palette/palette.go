// Package palette derives a site's CSS variables from the four colours of site.yaml.
package palette

import (
	"fmt"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strings"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/source"
)

// A theme is the colours that follow from one paper.
type theme struct{ paper, raised, ink, muted, rule, link, alert color.RGBA }

// These match templates/css/base.css.
var (
	usualLight = theme{config.DefaultColors.LightPaper, rgb(0xfffdf8), rgb(0x1c2626), rgb(0x566060), rgb(0xd9d0bd),
		rgb(0x0d5f55), rgb(0xa81c2a)}
	usualDark = theme{config.DefaultColors.DarkPaper, rgb(0x1b2524), rgb(0xece7db), rgb(0xa7b2af), rgb(0x344240),
		rgb(0x7fd6c5), rgb(0xff9f9f)}
	cardFace = rgb(0xfffdf8)
	white    = rgb(0xffffff)
)

func rgb(n uint32) color.RGBA { return color.RGBA{uint8(n >> 16), uint8(n >> 8), uint8(n), 0xff} }

// mix moves one colour part of the way to another.
func mix(from, to color.RGBA, percent int) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}

// with returns the theme on another paper, with links in the table's hue.
func (t theme) with(paper, table color.RGBA, lift int) theme {
	if paper != t.paper {
		t.paper, t.raised, t.ink = paper, mix(paper, white, lift), config.TextOn(paper)
		t.rule, t.muted = mix(paper, t.ink, 17), t.readable(mix(paper, t.ink, 68))
	}
	if table != config.DefaultColors.Table {
		t.link = table
	}
	t.link = t.readable(t.link)
	return t
}

// readable moves a colour towards the ink until it stands out from the page.
func (t theme) readable(c color.RGBA) color.RGBA {
	const comfortable = 6
	for percent := 0; percent < 100; percent += 5 {
		if moved := mix(c, t.ink, percent); min(config.Contrast(moved, t.paper),
			config.Contrast(moved, t.raised)) >= comfortable {
			return moved
		}
	}
	return t.ink
}

func themes(c config.Colors) (light, dark theme) {
	return usualLight.with(c.LightPaper, c.Table, 60), usualDark.with(c.DarkPaper, c.Table, 6)
}

type variable struct{ name, value string }

// variables returns those that differ from base.css.
func variables(c config.Colors) (set []variable) {
	if c == config.DefaultColors {
		return nil
	}
	add := func(name string, value color.RGBA) { set = append(set, variable{name, config.Hex(value)}) }
	if c.Accent != config.DefaultColors.Accent {
		add("accent", c.Accent)
		add("on-accent", config.TextOn(c.Accent))
		add("accent-tint", mix(c.Accent, white, 78))
	}
	if c.Table != config.DefaultColors.Table {
		add("table", c.Table)
		add("on-table", config.TextOn(c.Table))
	}
	byTheme := func(name string, light, dark color.RGBA) {
		set = append(set,
			variable{name, fmt.Sprintf("var(--if-light,%s) var(--if-dark,%s)", config.Hex(light), config.Hex(dark))})
	}
	light, dark := themes(c)
	byTheme("paper", light.paper, dark.paper)
	byTheme("raised", light.raised, dark.raised)
	byTheme("ink", light.ink, dark.ink)
	byTheme("muted", light.muted, dark.muted)
	byTheme("rule", light.rule, dark.rule)
	byTheme("link", light.link, dark.link)
	return set
}

// Sheet returns the CSS for a site's colours, or nil for the usual ones. Its selector
// is weaker than :root, so that any other rule wins.
func Sheet(c config.Colors) []byte {
	var declarations []string
	for _, v := range variables(c) {
		declarations = append(declarations, "--"+v.name+":"+v.value)
	}
	if declarations == nil {
		return nil
	}
	return []byte("html{" + strings.Join(declarations, ";") + "}\n")
}

// Without cuts from the usual style sheet the values that Sheet replaces.
func Without(css []byte, c config.Colors) []byte {
	for _, v := range variables(c) {
		if at := regexp.MustCompile(`--` + v.name + `:[^;}]*;?`).FindIndex(css); at != nil {
			css = slices.Concat(css[:at[0]], css[at[1]:])
		}
	}
	return css
}

// NoteContrast tells of the colours that are hard to make out on each other.
func NoteContrast(c config.Colors, place source.Place, notes *source.Notes) {
	light, dark := themes(c)
	for _, pair := range []struct {
		what        string
		front, back color.RGBA
		needs       float64
		advice      string
	}{
		{"text on accent", config.TextOn(c.Accent), c.Accent, config.TextContrast, "a lighter or darker accent"},
		{"text on table", config.TextOn(c.Table), c.Table, config.TextContrast, "a darker table"},
		{"a card on table", cardFace, c.Table, config.ShapeContrast, "a darker table"},
		{"accent on table", c.Accent, c.Table, config.ShapeContrast, "a lighter accent or a darker table"},
		{"an error message on light_paper", light.alert, light.paper, config.TextContrast, "a lighter light_paper"},
		{"an error message on dark_paper", dark.alert, dark.paper, config.TextContrast, "a darker dark_paper"},
	} {
		if ratio := config.Contrast(pair.front, pair.back); ratio < pair.needs {
			notes.At(place, "colors: %s has a contrast of %.1f:1, and needs %g:1 to be seen well; choose %s",
				pair.what, math.Floor(ratio*10)/10, pair.needs, pair.advice)
		}
	}
}
