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

// The compact layout has four files a day, whatever the series: the day's page, its JSON, its picture
// and one page of solutions. js/pages/forward.js follows the same moves from the 404 page.

const (
	redirectsPath = "_redirects"

	// anchorPrefix keeps a series that is named "main" or "menu" apart from the frame's ids.
	anchorPrefix = "of-"
)

var puzzlePath = regexp.MustCompile(`^day/([^/]+)/(solution/)?([^/]+)/$`)

// moved returns the link to what the full layout has at a path.
func (p *public) moved(to string) string {
	if !p.Config.Compact {
		return to
	}
	match := puzzlePath.FindStringSubmatch(to)
	if match == nil {
		return to
	}
	day, isSolution, name := match[1], match[2] != "", match[3]
	switch i := slices.IndexFunc(p.Series, func(s kind.Series) bool { return s.Name == name }); {
	case i >= 0 && isSolution:
		return "day/" + day + "/solution/#" + anchorPrefix + name
	case i >= 0 && !p.Series[i].Kind.OnDayPage:
		return p.Series[i].Kind.Home + "?date=" + day + "&series=" + name
	}
	return to
}

// addressOf returns the fullest address of what the full layout has at a path.
func (o *outline) addressOf(path string) string {
	if to := o.moved(path); to != path {
		return o.look.frame.Address("") + to
	}
	return o.look.frame.Address(path)
}

// addAllSolutions adds one page for a day's solutions. Articles may still link to the pages that it stands for.
func (o *outline) addAllSolutions(dailies []kind.Daily, future bool) {
	if len(dailies) == 0 {
		return
	}
	day := dailies[0].Day
	page := templates.Page{
		Path: templates.DayPath(day) + "solution/", Title: o.say("day.solutions", "date", o.Config.Words.Date("date.long", day)),
		Coming: future || o.solutionWithheld(dailies[0]),
	}
	for _, d := range dailies {
		page.Also += " " + d.Kind.Style + " " + d.Kind.Widgets
		o.targets.Add(d.SolutionPage() + "index.html")
		o.targets.Add(d.Page() + "index.html")
	}
	o.addPage(page, func(p templates.Page) templ.Component { return o.allSolutions(p, dailies) })
}

func partFor(p templates.Page, d kind.Daily) templates.Page {
	p.Part, p.Title = true, words.Capital(d.Title)
	return p
}

// notFoundScript returns the script of the 404 page, which works on any host that shows that page.
func (o *outline) notFoundScript() string {
	if o.Config.Compact {
		return "forward.js"
	}
	return ""
}

// addRedirects lets Cloudflare Pages and Netlify forward with no script. The
// redirects are temporary, so that no browser remembers them if the layout changes back.
func (o *outline) addRedirects() {
	if !o.Config.Compact {
		return
	}
	base, _ := url.Parse(o.Config.BaseURL) // checked as it was read
	root := strings.TrimSuffix(path.Join("/", base.EscapedPath()), "/") + "/"
	var rules []byte
	for _, s := range o.Series {
		for _, from := range []string{"day/:date/solution/" + s.Name + "/", "day/:date/" + s.Name + "/"} {
			if to := o.moved(from); to != from {
				rules = fmt.Appendf(rules, "%s%s %s%s 302\n", root, from, root, to)
			}
		}
	}
	o.addFile(output.Bytes(redirectsPath, rules))
}
