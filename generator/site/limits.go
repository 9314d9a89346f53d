package site

import (
	"fmt"
	"os"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
)

// Cloudflare Pages' limits on the files of a site, and how many days before each a build speaks of it.
const (
	freePlanFiles, freePlanNotice = 20_000, 366
	dragFiles, dragNotice         = 1_000, 7
)

// maxHostedBytes is the largest file that Cloudflare Pages takes.
const maxHostedBytes = 25 << 20

// noteLargeFiles names the files for which Cloudflare would refuse the whole site.
// Only a publisher's own files, which are copied from the disk, come near that size.
func noteLargeFiles(files []output.File, notes *source.Notes) {
	for _, file := range files {
		if file.Source == "" {
			continue
		}
		if info, err := os.Stat(file.Source); err == nil && info.Size() > maxHostedBytes {
			notes.Add("%s is over 25 MiB, and Cloudflare Pages refuses a site with such a file. "+
				"If you host it there, make the file smaller or keep it elsewhere.", file.Source)
		}
	}
}

// growth is how many files a site has, and how many each further day adds.
type growth struct{ files, perDay int }

// growthOf measures the last week, as the series may have changed.
func growthOf(files []output.File) growth {
	byDay, last := map[date.Date]int{}, date.Date(0)
	for _, file := range files {
		if folder, rest, _ := strings.Cut(file.Path, "/"); folder == "day" || folder == "api" {
			name, _, _ := strings.Cut(strings.TrimSuffix(rest, ".json"), "/")
			if day, err := date.ParseISO(name); err == nil {
				byDay[day]++
				last = max(last, day)
			}
		}
	}
	g := growth{files: len(files), perDay: 1}
	for day := last - 6; day <= last; day++ {
		g.perDay = max(g.perDay, byDay[day])
	}
	return g
}

// daysUntil returns in how many days a build first has more files than a limit, or 0 if this one has.
func (g growth) daysUntil(limit int) int {
	if g.files > limit {
		return 0
	}
	const month = 30 // each adds a page to the archive
	return (limit-g.files)*month/(g.perDay*month+1) + 1
}

// limitNotes warns of hosts' limits. Most sites are past the small one for good, so only a first build says that.
func (g growth) limitNotes(today date.Date, firstBuild bool) (notes []string) {
	const dragLimit, dragAdvice = "the 1,000 that Cloudflare Pages takes by drag and drop", "If you host it there, upload with Wrangler."
	if days := g.daysUntil(dragFiles); days == 0 && firstBuild || days > 0 && days <= dragNotice {
		notes = append(notes, g.note(today, days, dragLimit, dragAdvice))
	}
	const planLimit, planAdvice = "the 20,000 of Cloudflare Pages' free plan", `If you host it there, see that site.yaml has "layout: compact", or else change the plan or the host.`
	if days := g.daysUntil(freePlanFiles); days <= freePlanNotice {
		notes = append(notes, g.note(today, days, planLimit, planAdvice))
	}
	return notes
}

func (g growth) note(today date.Date, days int, limit, advice string) string {
	if days == 0 {
		return fmt.Sprintf("The site has %d files, more than %s. %s", g.files, limit, advice)
	}
	return fmt.Sprintf("The site has %d files and gains %d a day, so by about %s it will pass %s. %s", g.files, g.perDay, today+date.Date(days), limit, advice)
}
