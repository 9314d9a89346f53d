package head

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"threebythree/generator/internal/source"
)

// What sets a header apart from a head: it may hold text and most elements, and its links lead to pages too.

var (
	pageElements = strings.Fields("html head body main base frameset plaintext")
	voidElements = strings.Fields("area br col embed hr img input link meta source track wbr")
	endOptional  = strings.Fields("li p dt dd option optgroup tr td th thead tbody tfoot colgroup caption rt rp")
	frameIDs     = strings.Fields("main menu menu-button theme game")

	styleFile = regexp.MustCompile(`(?i)url\(\s*["']?([^\s"')#][^\s"')]*)`)
	candidate = regexp.MustCompile(`([^\s,]\S*[^\s,])(,|\s[^,]*|$)`) // in a srcset: an address, then its size
)

// ReadHeader checks the text of a file that begins every page's body, as Read does.
func ReadHeader(file, text string, site Site) (Markup, error) {
	return (&reader{Site: site, inBody: true, place: source.Place{File: file, Line: 1}}).read(text)
}

// admitToBody refuses a tag that would clash with the rest of the page, and reports whether an end tag must follow.
func (r *reader) admitToBody(tag html.Token) (opens bool, err error) {
	if slices.Contains(pageElements, tag.Data) {
		return false, r.place.Errorf("<%s> cannot be part of a header; keep only the header's own markup", tag.Data)
	}
	if id := attribute(tag, "id"); slices.Contains(frameIDs, id) {
		return false, r.place.Errorf("the site's pages already use the id %q; choose another", id)
	}
	isDrawn := tag.Data == "svg" || r.innermost("svg") >= 0 // only there does "/>" end an element
	closed := slices.Contains(voidElements, tag.Data) || isDrawn && tag.Type == html.SelfClosingTagToken
	return !closed, nil
}

// readBodyAttribute returns the value with any links in it rewritten.
func (r *reader) readBodyAttribute(tag html.Token, a html.Attribute) string {
	link := strings.TrimSpace(a.Val)
	switch a.Key {
	case "href", "xlink:href":
		if strings.HasPrefix(link, "#") {
			return a.Val
		}
		isAnchor := tag.Data == "a" || tag.Data == "area"
		return r.readLink(link, !isAnchor || strings.HasPrefix(strings.ToLower(link), "javascript:"))
	case "poster":
		return r.readLink(link, true)
	case "srcset":
		return candidate.ReplaceAllStringFunc(link, func(each string) string {
			parts := candidate.FindStringSubmatch(each)
			return r.readLink(parts[1], true) + parts[2]
		})
	case "action", "formaction":
		if origin := OriginOf(link); origin != "" && origin != r.Origin {
			r.problems = append(r.problems,
				r.place.Errorf("the security policy blocks forms that go to %s; use a link instead", origin))
		} else if link != "" {
			return r.readLink(link, false)
		}
	}
	return a.Val
}

// readStyleFiles refuses inline styles that name the site's files. Their text is fixed by its hash in the policy,
// so it cannot differ with the depth of the page.
func (r *reader) readStyleFiles(css string) {
	for _, at := range styleFile.FindAllStringSubmatchIndex(css, -1) {
		link := css[at[2]:at[3]]
		if OriginOf(link) != "" {
			continue
		}
		if _, err := r.Resolve(link); err == nil || !strings.HasPrefix(link, "/") {
			r.problems = append(r.problems, r.placeIn(css, at[2]).Errorf("url(%.40s) would not load on every page; "+
				"put the file in content/static and the style in content/site.css", link))
		}
	}
}
