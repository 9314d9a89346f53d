package pages

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/templates"
	"threebythree/templates/words"
)

// The compact layout has three files a day, whatever the series: the day's page, its JSON
// and one page of solutions. js/pages/forward.js follows the same moves from the 404 page.

const (
	redirectsPath = "_redirects"

	// anchorPrefix keeps a series that is named "main" or "menu" apart from the frame's ids.
	anchorPrefix = "of-"
)

var puzzlePath = regexp.MustCompile(`^day/([^/]+)/(solution/)?([^/]+)/$`)

// moved returns the link to what the full layout has at a path.
func (l *layout) moved(to string) string {
	if !l.Config.Compact {
		return to
	}
	match := puzzlePath.FindStringSubmatch(to)
	if match == nil {
		return to
	}
	day, isSolution, name := match[1], match[2] != "", match[3]
	switch i := slices.IndexFunc(l.series, func(s kind.Series) bool { return s.Name == name }); {
	case i >= 0 && isSolution:
		return "day/" + day + "/solution/#" + anchorPrefix + name
	case i >= 0 && l.series[i].Kind.Home != "":
		return l.series[i].Kind.Home + "?date=" + day + "&series=" + name
	}
	return to
}

// addressOf returns the fullest address of what the full layout has at a path.
func (l *layout) addressOf(path string) string {
	if to := l.moved(path); to != path {
		return l.site.Address("") + to
	}
	return l.site.Address(path)
}

// addAllSolutions adds one page for a day's solutions. Articles may still link to the pages that it stands for.
func (l *layout) addAllSolutions(dailies []kind.Daily, future bool) {
	if len(dailies) == 0 {
		return
	}
	day := dailies[0].Day
	page := templates.Page{
		Path: templates.DayPath(day) + "solution/", Title: l.say("day.solutions", "date", l.site.Words.Date("date.long", day)),
		Coming: future || l.solutionWithheld(dailies[0]),
	}
	for _, d := range dailies {
		page.Also += " " + d.Kind.Style + " " + d.Kind.Widgets
		l.targets.Add(d.SolutionPage() + "index.html")
		l.targets.Add(d.Page() + "index.html")
	}
	l.addPage(page, func(p templates.Page) templ.Component { return l.allSolutions(p, dailies) })
}

func partFor(p templates.Page, d kind.Daily) templates.Page {
	p.Part, p.Title = true, words.Capital(d.Title)
	return p
}

// notFoundScript returns the script of the 404 page, which works on any host that shows that page.
func (l *layout) notFoundScript() string {
	if l.Config.Compact {
		return "forward.js"
	}
	return ""
}

// addRedirects lets Cloudflare Pages and Netlify forward with no script. The
// redirects are temporary, so that no browser remembers them if the layout changes back.
func (l *layout) addRedirects() {
	if !l.Config.Compact {
		return
	}
	base, _ := url.Parse(l.Config.BaseURL) // checked as it was read
	root := strings.TrimSuffix(path.Join("/", base.EscapedPath()), "/") + "/"
	var rules []byte
	for _, s := range l.series {
		for _, from := range []string{"day/:date/solution/" + s.Name + "/", "day/:date/" + s.Name + "/"} {
			if to := l.moved(from); to != from {
				rules = fmt.Appendf(rules, "%s%s %s%s 302\n", root, from, root, to)
			}
		}
	}
	l.add(output.Bytes(redirectsPath, rules))
}
