package site

import (
	"os"
	"path/filepath"
	"testing"
)

func TestDaysLinkToTheirNeighbours(t *testing.T) {
	f := newSite(t, "-- site.yaml --\nsalt: tests\nstart: 2026-12-30\npresets: [easy]\nlines: false\n")
	f.build()
	first := f.read("public/day/2026-12-30/index.html")
	holds(t, first, `rel="next nofollow" href="../../day/2026-12-31/"`)
	lacks(t, first, `rel="prev"`)
	holds(t, f.read("public/day/2026-12-31/index.html"), `rel="prev" href="../../day/2026-12-30/"`, `href="../../day/2027-01-01/"`)

	days, err := os.ReadDir(f.path("public/day"))
	if err != nil {
		t.Fatal(err)
	}
	lacks(t, f.read(filepath.Join("public/day", days[len(days)-1].Name(), "index.html")), `rel="next`)
	holds(t, f.read("public/archive/index.html"), `no-js">Without JavaScript, the archive ends on the day when the site was last built.`)
}
