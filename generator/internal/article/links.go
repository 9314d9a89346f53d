package article

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/source"
)

// maxProblems bounds one article's report, as each suggestion takes a search.
const maxProblems = 20

// Targets maps every path in the site, such as "archive/" or "feed.xml", to the
// anchors that a link to it may name. With nil anchors, any may be named.
type Targets map[string][]string

// Resolve checks a link, and returns it as a path from the site's root or, if
// it leads outside, as it was. A link that starts with "/" starts from the
// site's root; another is tried from each folder in turn.
func (t Targets) Resolve(link string, folders ...string) (to string, outside bool, err error) {
	address, err := url.Parse(norm.NFC.String(link))
	if err != nil {
		return "", false, fmt.Errorf("the link %.80q is not an address; write a %% sign as %%25", link)
	}
	switch address.Scheme {
	case "http", "https", "mailto":
		return link, true, nil
	case "":
		if address.Host != "" {
			return "https:" + link, true, nil
		}
	default:
		return "", false, fmt.Errorf("the link %.80q is not allowed; use a path in the site, or an https:, http: or mailto: address", link)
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
		if anchors := t[found]; anchors != nil && address.Fragment != "" && !slices.Contains(anchors, address.Fragment) {
			return "", false, fmt.Errorf("dead link %.80q: /%s has no such heading; %s", link, found, source.Suggest(address.Fragment, anchors))
		}
		address.Path, address.RawPath = found, ""
		return address.String(), false, nil
	}
	missing := path.Join("/", folders[0], wanted)
	if IsMarkdown(missing) {
		missing = "/" + pathOf(missing[1:])
	}
	paths := slices.Sorted(maps.Keys(t))
	for i := range paths {
		paths[i] = "/" + paths[i]
	}
	return "", false, fmt.Errorf("dead link %.80q: the site has no %.80s (drafts and future articles are left out); %s", link, missing, source.Suggest(missing, paths))
}

// find accepts a page by its folder, its index.html or its Markdown file.
func (t Targets) find(name string) (string, bool) {
	candidates := []string{name, name + "/", strings.TrimSuffix(name, "index.html")}
	if IsMarkdown(name) {
		candidates = append(candidates, pathOf(name))
	}
	for _, candidate := range candidates {
		if _, ok := t[candidate]; ok {
			return candidate, true
		}
	}
	return "", false
}

// resolveLinks makes every link and picture relative to the article's page.
func (a *Article) resolveLinks(targets Targets) error {
	var problems []error
	resolve := func(node ast.Node, destination *[]byte) {
		link := string(*destination)
		// Writers link from the file, as on GitHub, or from the page, as in a browser.
		folders := []string{a.folder, a.FilePath}
		if link == "" || link[0] == '#' || link[0] == '?' {
			folders = []string{a.Path}
		}
		to, outside, err := targets.Resolve(link, folders...)
		if _, isImage := node.(*ast.Image); isImage && outside {
			err = fmt.Errorf("the picture %.80q is on another site, and pages make no outside requests; copy it beside the article", link)
		}
		if err != nil {
			problems = append(problems, a.place(node.Pos()).Errorf("%w", err))
		} else if !outside {
			to = strings.Repeat("../", strings.Count(a.Path, "/")) + a.pastTwins(to)
		}
		*destination = []byte(to)
	}
	for _, node := range nodes[ast.Node](a.document) {
		if len(problems) >= maxProblems {
			break
		}
		switch node := node.(type) {
		case *ast.Link:
			resolve(node, &node.Destination)
		case *ast.Image:
			resolve(node, &node.Destination)
		}
	}
	return errors.Join(problems...)
}
