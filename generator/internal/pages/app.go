package pages

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/templates"
)

// offlinePath is one folder deep, which the service worker relies on. Its name keeps clear of a publisher's own pages.
const offlinePath = "not-saved/"

// addApp adds what lets the site be installed and played offline.
func (o *outline) addApp() error {
	var icons []map[string]string
	purpose := "any maskable"
	if o.look.brand.Own != nil {
		purpose = "any" // a mask could cut into it
	}
	for _, size := range []int{192, 512} {
		path := fmt.Sprintf("icon-%d.png", size)
		o.addFile(output.File{Path: path, Render: func(b *bytes.Buffer) error { return o.look.brand.Icon(b, size) }})
		icons = append(icons, map[string]string{"src": path, "sizes": fmt.Sprintf("%dx%[1]d", size), "type": "image/png", "purpose": purpose})
	}
	o.addCard("card.png", o.Config.Title, o.Config.Description)
	manifest, err := json.Marshal(map[string]any{
		"name": o.Config.Title, "short_name": cmp.Or(o.Config.Look.ShortTitle, o.Config.Title), "description": o.Config.Description, "icons": icons,
		"start_url": "./", "scope": "./", "display": "standalone",
		"lang": o.Config.Words.Language(), "dir": o.Config.Words.Direction(),
		"background_color": config.Hex(o.Config.Colors.LightPaper), "theme_color": config.Hex(o.Config.Colors.Table),
	})
	if err != nil {
		return err
	}
	o.addFile(output.Bytes("manifest.webmanifest", manifest))
	o.place(nil, kind.Page{
		Page: templates.Page{Path: offlinePath, Title: o.say("offline.title"), Script: "not-saved.js", Unlisted: true},
		Draw: templates.Offline, Offline: true,
	})
	o.add(entry{path: "sw.js", render: o.serviceWorker})
	return nil
}

func (o *outline) serviceWorker(b *bytes.Buffer, w *writing) error {
	offline := o.offlineFiles(&w.frame)
	families, errFamilies := json.Marshal(offline)
	own, errOwn := json.Marshal(o.ownPaths(offline))
	if err := errors.Join(errFamilies, errOwn); err != nil {
		return err
	}
	worker, err := assets.Script("js/service/sw.js", map[string]string{
		"FAMILIES":     string(families),
		"OFFLINE_PAGE": strconv.Quote(offlinePath),
		"OWN_PATHS":    string(own),
		"RELEASE":      fmt.Sprintf(`"%.6x"`, sha256.Sum256(families)),
	})
	b.Write(worker)
	return err
}

// ownPaths lists what the service worker answers for, apart from the dated addresses, which it knows by their form.
// Anyone can read the list, so it has none of the publisher's pages that the sitemap lacks.
func (o *outline) ownPaths(offline map[string][]string) []string {
	paths := append([]string{"embed/"}, o.listed...)
	for _, family := range offline {
		paths = append(paths, family...)
	}
	for _, page := range o.placed {
		if o.has(page.Path) {
			paths = append(paths, page.Path)
		}
	}
	for _, e := range o.entries {
		if strings.HasPrefix(e.path, output.AssetDir) {
			paths = append(paths, e.path)
		}
	}
	paths = slices.DeleteFunc(paths, datedPage.MatchString)
	slices.Sort(paths)
	return slices.Compact(paths)
}

var datedPage = regexp.MustCompile(`^(day|archive)/\d{4}-\d\d`)

// offlineFiles lists, for each kind of puzzle, the paths to keep for playing it offline.
func (o *outline) offlineFiles(frame *templates.Site) map[string][]string {
	families := map[string][]string{}
	for _, k := range o.Kinds {
		paths := slices.Concat(o.look.assets.Needs(k), o.look.offline[k], []string{frame.Script})
		for _, page := range o.placed {
			if page.Offline && (page.owner == nil || page.owner == k) && o.has(page.Path) {
				paths = append(paths, page.Path)
			}
		}
		for _, own := range []string{frame.Style, frame.Look.Logo} {
			if own != "" {
				paths = append(paths, own)
			}
		}
		slices.Sort(paths)
		families[k.Name] = slices.Compact(paths)
	}
	return families
}
