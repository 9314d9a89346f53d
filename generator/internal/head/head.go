// Package head checks content/head.html and header.html, and finds what the security policy must allow for them.
package head

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"threebythree/generator/internal/source"
)

// A Site is what the markup is checked against.
type Site struct {
	Origin  string // its own, or ""
	Allows  func(origin string) bool
	Resolve func(link string) (string, error) // rewrites a link to one of the site's files
	Notes   *source.Notes
}

// Markup is ready for a page.
type Markup struct {
	HTML                        string
	ScriptSources, StyleSources []string // for the policy
}

var (
	elements = []string{"meta", "link", "script", "style", "noscript"}

	// loadingRel matches the kinds of <link> that fetch something under the policy.
	loadingRel = regexp.MustCompile(`(?i)stylesheet|preload|prefetch|icon|manifest`)
	styleLink  = regexp.MustCompile(`(?i)(?:url\(|@import)\s*["']?((?:https?:)?//[^\s"')]+)`)
	scriptLink = regexp.MustCompile("[\"'`]((?:(?:https?|wss?):)?//[\\w-]+\\.[\\w.:-]+)")
)

type reader struct {
	Site
	Markup
	inBody   bool
	place    source.Place
	open     []element // those that wait for their end tags
	problems []error
}

type element struct {
	html.Token
	place source.Place
}

// Read checks the text of a file. It leaves it as typed, but for links into the site.
func Read(file, text string, site Site) (Markup, error) {
	return (&reader{Site: site, place: source.Place{File: file, Line: 1}}).read(text)
}

func (r *reader) read(text string) (Markup, error) {
	for tokens := html.NewTokenizer(strings.NewReader(text)); ; {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		token := tokens.Token()
		if kind == html.ErrorToken && raw != "" ||
			strings.HasPrefix(raw, "<!--") && kind == html.CommentToken && !strings.HasSuffix(raw, "-->") {
			return Markup{}, r.place.Errorf("%.40q never ends, and would swallow the page; close it", raw)
		}
		written := raw
		switch kind {
		case html.ErrorToken:
			if err := r.closeFrom(0); err != nil {
				return Markup{}, err
			}
			return r.Markup, errors.Join(r.problems...)
		case html.StartTagToken, html.SelfClosingTagToken:
			if opens, err := r.admit(token); err != nil {
				return Markup{}, err
			} else if opens {
				r.open = append(r.open, element{token, r.place})
			}
			if token.Data == "noscript" {
				tokens.NextIsNotRawText()
			}
			if r.readAttributes(token) {
				written = token.String()
			}
		case html.EndTagToken:
			if err := r.end(token.Data); err != nil {
				return Markup{}, err
			}
		case html.TextToken:
			if words := strings.TrimSpace(raw); len(r.open) > 0 {
				r.readInline(r.open[len(r.open)-1].Token, raw)
			} else if words != "" && !r.inBody {
				return Markup{}, r.placeIn(raw, strings.Index(raw, words)).Errorf("%.40q is outside any tag, "+
					"and would show on every page; put it in <script>, <style> or a comment", words)
			}
		}
		r.HTML += written
		r.place = r.placeIn(raw, len(raw))
	}
}

// admit refuses a tag that does not belong, and reports whether an end tag must follow.
func (r *reader) admit(tag html.Token) (opens bool, err error) {
	if r.inBody {
		return r.admitToBody(tag)
	}
	if len(r.open) == 0 && !slices.Contains(elements, tag.Data) {
		return false, r.place.Errorf("<%s> cannot be added to a page's head; keep only these tags: %s",
			tag.Data, strings.Join(elements, ", "))
	}
	return slices.Contains([]string{"script", "style", "noscript"}, tag.Data), nil
}

// innermost returns the index of the last open element with a name, or -1.
func (r *reader) innermost(name string) int {
	for i, e := range slices.Backward(r.open) {
		if e.Data == name {
			return i
		}
	}
	return -1
}

// end reads an end tag.
func (r *reader) end(name string) error {
	i := r.innermost(name)
	if i < 0 && !r.inBody && len(r.open) > 0 { // what a head's <noscript> holds is not followed
		return nil
	} else if i < 0 {
		return r.place.Errorf("</%s> closes nothing; remove it", name)
	}
	err := r.closeFrom(i + 1)
	r.open = r.open[:i]
	return err
}

// closeFrom refuses the open elements from an index on, unless they end by themselves.
func (r *reader) closeFrom(first int) error {
	for _, e := range slices.Backward(r.open[first:]) {
		if !slices.Contains(endOptional, e.Data) {
			return e.place.Errorf("<%s> never ends, and would swallow the page; close it with </%[1]s>", e.Data)
		}
	}
	return nil
}

// placeIn returns the place of an offset in the token that is being read.
func (r *reader) placeIn(raw string, offset int) source.Place {
	return source.Place{File: r.place.File, Line: r.place.Line + strings.Count(raw[:offset], "\n")}
}

// readAttributes reports whether it rewrote a link.
func (r *reader) readAttributes(tag html.Token) (changed bool) {
	for i, a := range tag.Attr {
		switch {
		case strings.HasPrefix(a.Key, "on"):
			allow(&r.ScriptSources, "'unsafe-hashes'", hash(a.Val))
		case a.Key == "style":
			allow(&r.StyleSources, "'unsafe-hashes'", hash(a.Val))
			r.readStyle(a.Val)
		case a.Key == "src" || a.Key == "href" && tag.Data == "link":
			loads := a.Key == "src" || loadingRel.MatchString(attribute(tag, "rel"))
			tag.Attr[i].Val = r.readLink(strings.TrimSpace(a.Val), loads)
		case r.inBody:
			tag.Attr[i].Val = r.readBodyAttribute(tag, a)
		}
		changed = changed || tag.Attr[i].Val != a.Val
	}
	return changed
}

func (r *reader) readLink(link string, loads bool) string {
	address, err := url.Parse(link)
	if err == nil && (address.Scheme != "" || address.Host != "") {
		if loads {
			r.need(link, r.place)
		}
		return link
	}
	to, err := r.Resolve(link)
	switch {
	case err == nil:
		return to
	case strings.HasPrefix(link, "/"): // a host may serve files of its own
		r.Notes.At(r.place, "%.80q is not among the site's files, so it is left as typed; "+
			"unless your host serves it, put it in content/static", link)
	default:
		r.problems = append(r.problems, r.place.Errorf("%w", err))
	}
	return link
}

func (r *reader) readInline(element html.Token, text string) {
	switch {
	case element.Data == "style":
		allow(&r.StyleSources, hash(text))
		r.readStyle(text)
	case element.Data == "script" && !strings.HasSuffix(attribute(element, "type"), "json"):
		allow(&r.ScriptSources, hash(text))
		// Whether a script loads an address that it names cannot be told, so this stops no build.
		for _, at := range scriptLink.FindAllStringSubmatchIndex(text, -1) {
			if origin := OriginOf(text[at[2]:at[3]]); origin != "" && !r.Allows(origin) {
				r.Notes.At(r.placeIn(text, at[2]), "the script names %s, which the security policy blocks; "+
					"if it loads from there, add it to origins in site.yaml", origin)
			}
		}
	}
}

func (r *reader) readStyle(css string) {
	for _, at := range styleLink.FindAllStringSubmatchIndex(css, -1) {
		r.need(css[at[2]:at[3]], r.placeIn(css, at[2]))
	}
	if r.inBody {
		r.readStyleFiles(css)
	}
}

// need refuses a link that the policy would block.
func (r *reader) need(link string, place source.Place) {
	if origin := OriginOf(link); origin == "" {
		r.problems = append(r.problems,
			place.Errorf("the security policy blocks %.40q; put the file in content/static", link))
	} else if !r.Allows(origin) {
		r.problems = append(r.problems, place.Errorf("the security policy would block %s; "+
			"to allow it, list it in site.yaml, as in \"origins: [%[1]s]\"", origin))
	}
}

// OriginOf returns the scheme and host of a full address, or "" if it has no host.
func OriginOf(link string) string {
	address, err := url.Parse(link)
	if err != nil || address.Host == "" {
		return ""
	}
	return cmp.Or(address.Scheme, "https") + "://" + strings.ToLower(address.Host)
}

func attribute(tag html.Token, name string) string {
	for _, a := range tag.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func allow(list *[]string, sources ...string) {
	for _, each := range sources {
		if !slices.Contains(*list, each) {
			*list = append(*list, each)
		}
	}
}
