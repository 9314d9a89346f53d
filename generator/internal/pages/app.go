package pages

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/templates"
)

// offlinePath is one folder deep, which the service worker relies on. Its name keeps clear of a publisher's own pages.
const offlinePath = "not-saved/"

// addApp adds what lets the site be installed and played offline.
func (l *layout) addApp() error {
	var icons []map[string]string
	purpose := "any maskable"
	if l.brand.Own != nil {
		purpose = "any" // a mask could cut into it
	}
	for _, size := range []int{192, 512} {
		path := fmt.Sprintf("icon-%d.png", size)
		l.add(output.File{Path: path, Render: func(b *bytes.Buffer) error { return l.brand.Icon(b, size) }})
		icons = append(icons, map[string]string{"src": path, "sizes": fmt.Sprintf("%dx%[1]d", size), "type": "image/png", "purpose": purpose})
	}
	l.addCard("card.png", l.Config.Title, l.Config.Description)
	manifest, err := json.Marshal(map[string]any{
		"name": l.Config.Title, "short_name": cmp.Or(l.Config.Look.ShortTitle, l.Config.Title), "description": l.Config.Description, "icons": icons,
		"start_url": "./", "scope": "./", "display": "standalone",
		"lang": l.site.Words.Language(), "dir": l.site.Words.Direction(),
		"background_color": config.Hex(l.Config.Colors.LightPaper), "theme_color": config.Hex(l.Config.Colors.Table),
	})
	if err != nil {
		return err
	}
	l.add(output.Bytes("manifest.webmanifest", manifest))
	l.place(nil, kind.Page{
		Page: templates.Page{Path: offlinePath, Title: l.say("offline.title"), Script: "not-saved.js", Unlisted: true},
		Draw: templates.Offline, Offline: true,
	})
	l.add(output.File{Path: "sw.js", Render: l.serviceWorker})
	return nil
}

func (l *layout) serviceWorker(b *bytes.Buffer) error {
	families, err := json.Marshal(l.offlineFiles())
	if err != nil {
		return err
	}
	worker, err := assets.Script("js/service/sw.js", map[string]string{
		"FAMILIES":     string(families),
		"OFFLINE_PAGE": strconv.Quote(offlinePath),
		"RELEASE":      fmt.Sprintf(`"%.6x"`, sha256.Sum256(families)),
	})
	b.Write(worker)
	return err
}

// offlineFiles lists, for each kind of puzzle, the paths to keep for playing it offline.
func (l *layout) offlineFiles() map[string][]string {
	families := map[string][]string{}
	for _, k := range l.Kinds {
		paths := slices.Concat(l.assets.Needs(k.Folder, k.Engine), l.made.offline[k], []string{l.site.Script})
		for _, page := range l.placed {
			if page.Offline && (page.owner == nil || page.owner == k) && l.has(page.Path) {
				paths = append(paths, page.Path)
			}
		}
		for _, own := range []string{l.site.Style, l.site.Look.Logo} {
			if own != "" {
				paths = append(paths, own)
			}
		}
		slices.Sort(paths)
		families[k.Name] = slices.Compact(paths)
	}
	return families
}
