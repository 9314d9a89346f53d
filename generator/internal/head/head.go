// Package head checks content/head.html, and finds what the security policy must allow for it.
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
	Allows  func(origin string) bool
	Resolve func(link string) (string, error) // rewrites a link to one of the site's files
	Notes   *source.Notes
}

// Markup is ready for a page's head.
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
	place    source.Place
	problems []error
}

// Read checks the text of a file. It leaves it as typed, but for links into the site.
func Read(file, text string, site Site) (Markup, error) {
	r := &reader{Site: site, place: source.Place{File: file, Line: 1}}
	var (
		open   []html.Token // the elements that wait for their end tags
		opened source.Place
	)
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
			if len(open) > 0 {
				return Markup{}, opened.Errorf("<%s> never ends, and would swallow the page; close it with </%[1]s>",
					open[len(open)-1].Data)
			}
			return r.Markup, errors.Join(r.problems...)
		case html.StartTagToken, html.SelfClosingTagToken:
			if len(open) == 0 && !slices.Contains(elements, token.Data) {
				return Markup{}, r.place.Errorf("<%s> cannot be added to a page's head; keep only these tags: %s",
					token.Data, strings.Join(elements, ", "))
			}
			if token.Data == "noscript" {
				tokens.NextIsNotRawText()
			}
			if slices.Contains([]string{"script", "style", "noscript"}, token.Data) {
				open, opened = append(open, token), r.place
			}
			if r.readAttributes(token) {
				written = token.String()
			}
		case html.EndTagToken:
			if len(open) == 0 {
				return Markup{}, r.place.Errorf("</%s> closes nothing; remove it", token.Data)
			} else if open[len(open)-1].Data == token.Data {
				open = open[:len(open)-1]
			}
		case html.TextToken:
			if words := strings.TrimSpace(raw); len(open) > 0 {
				r.readInline(open[len(open)-1], raw)
			} else if words != "" {
				return Markup{}, r.placeIn(raw, strings.Index(raw, words)).Errorf("%.40q is outside any tag, "+
					"and would show on every page; put it in <script>, <style> or a comment", words)
			}
		}
		r.HTML += written
		r.place = r.placeIn(raw, len(raw))
	}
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
		case a.Key == "src" || a.Key == "href" && tag.Data == "link":
			loads := a.Key == "src" || loadingRel.MatchString(attribute(tag, "rel"))
			tag.Attr[i].Val = r.readLink(strings.TrimSpace(a.Val), loads)
			changed = changed || tag.Attr[i].Val != a.Val
		}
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
		for _, at := range styleLink.FindAllStringSubmatchIndex(text, -1) {
			r.need(text[at[2]:at[3]], r.placeIn(text, at[2]))
		}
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
