package article

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/source"
)

var (
	errNotAllowed = errors.New("is not allowed; use a path in the site, or an https:, http:, mailto: or tel: address")

	percentSign = regexp.MustCompile(`%(?:[[:xdigit:]]{2})?`)
	// browserAnchor needs no heading: it is the top of the page, or words to find in it.
	browserAnchor = regexp.MustCompile(`^(?:|top|:~:.*)$`)
	bareHost      = regexp.MustCompile(`^(?:www\.|[\w.-]+\.(?:com|org|net|io)(?:/|$))`)
)

// Targets maps every path in the site, such as "archive/" or "feed.xml", to the
// anchors that a link to it may name. With nil anchors, any may be named.
type Targets map[string][]string

// Add lists a file of the site.
func (t Targets) Add(file string) { t[addressOf(file)] = nil }

// addressOf gives an index.html its folder's address.
func addressOf(file string) string {
	if folder, name := path.Split(file); name == "index.html" {
		return folder
	}
	return file
}

// Resolve checks a link, and returns it as a path from the site's root or, if
// it leads outside, as it was. A link that starts with "/" starts from the
// site's root; another is tried from each folder in turn.
func (t Targets) Resolve(link string, folders ...string) (to string, outside bool, err error) {
	address, err := url.Parse(percentSign.ReplaceAllStringFunc(norm.NFC.String(link), func(escape string) string {
		if escape == "%" { // a browser takes it for itself
			return "%25"
		}
		return escape
	}))
	if err != nil {
		return "", false, fmt.Errorf("the link %.80q %w", link, errNotAllowed)
	}
	switch address.Scheme {
	case "http", "https", "mailto", "tel":
		return link, true, nil
	case "":
		if address.Host != "" {
			return "https:" + link, true, nil
		}
	default:
		return "", false, fmt.Errorf("the link %.80q %w", link, errNotAllowed)
	}
	wanted := norm.NFC.String(address.Path)
	if strings.HasPrefix(wanted, "/") {
		folders = []string{""}
	}
	for _, folder := range folders {
		found, ok := t.find(path.Join("/", folder, wanted)[1:])
		if !ok {
			continue
		}
		address.Fragment = norm.NFC.String(address.Fragment)
		if anchors := t[found]; anchors != nil && !browserAnchor.MatchString(address.Fragment) &&
			!slices.Contains(anchors, address.Fragment) {
			return "", false, deadLink(func() string {
				return fmt.Sprintf("%.80q: /%s has no such heading; %s",
					link, found, source.Suggest(address.Fragment, anchors))
			})
		}
		address.Path, address.RawPath = found, ""
		return address.String(), false, nil
	}
	missing := path.Join("/", folders[0], wanted)
	if IsMarkdown(missing) {
		missing = "/" + pathOf(missing[1:])
	}
	return "", false, deadLink(func() string {
		return fmt.Sprintf("%.80q: the site has no %.80s; %s", link, missing, t.suggest(link, missing))
	})
}

// Has reports whether a link leads to one of the targets.
func (t Targets) Has(link string, folders ...string) bool {
	_, outside, err := t.Resolve(link, folders...)
	return err == nil && !outside
}

// A deadLink is worded only if it is read, as its suggestion takes a search of the whole site.
type deadLink func() string

func (d deadLink) Error() string { return "dead link " + d() }

// suggest advises on a dead link. Those of a post from another site often name the
// right file in the wrong folder, or something that was left behind.
func (t Targets) suggest(link, missing string) string {
	if bareHost.MatchString(link) {
		return "start a link to another site with https://"
	}
	name := path.Base(strings.ReplaceAll(missing, `\`, "/"))
	paths := slices.Sorted(maps.Keys(t))
	for i := range paths {
		paths[i] = "/" + paths[i]
		if base := path.Base(paths[i]); strings.EqualFold(base, name) || base+".html" == name {
			return fmt.Sprintf("did you mean %q?", paths[i])
		}
	}
	if advice := source.Suggest(missing, paths); strings.HasPrefix(advice, "did you mean") {
		return advice
	}
	return "check the spelling, put the file in content/static, or give its full address on another site"
}

// find accepts a page by its folder, its index.html or its Markdown file, or without its ".html".
func (t Targets) find(name string) (string, bool) {
	candidates := []string{name, name + "/", addressOf(name), name + ".html"}
	if IsMarkdown(name) {
		candidates = append(candidates, pathOf(name), pathOf(strings.TrimPrefix(name, PagesFolder+"/")))
	}
	for _, candidate := range candidates {
		if _, ok := t[candidate]; ok {
			return candidate, true
		}
	}
	return "", false
}
