package config

import (
	"fmt"
	"regexp"
	"strings"

	"threebythree/generator/internal/source"
)

// A Look is what a publisher puts in the frame of every page.
type Look struct {
	ShortTitle string
	Logo, Icon Setting  // files in content/static
	Footer     Setting  // Markdown
	Origins    []string // the other sites that pages may load from
}

// A Setting is text that is checked later, against the rest of the site.
type Setting struct {
	Text  string
	Place source.Place
}

func (s *Setting) read(v source.Value) error {
	s.Place = v.Place()
	return source.Text(&s.Text)(v)
}

func (l *Look) addKeys(readers map[string]source.Reader) {
	readers["short_title"] = source.Text(&l.ShortTitle)
	readers["logo"], readers["icon"], readers["footer"] = l.Logo.read, l.Icon.read, l.Footer.read
	readers["origins"] = source.Each(func(v source.Value) error {
		var origin string
		err := source.Parsed(&origin, parseOrigin)(v)
		l.Origins = append(l.Origins, origin)
		return err
	})
}

var originPattern = regexp.MustCompile(`^(?:https?|wss?)://(?:\*\.)?[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::\d+)?$`)

func parseOrigin(text string) (string, error) {
	origin := strings.ToLower(strings.TrimSuffix(text, "/"))
	if !originPattern.MatchString(origin) {
		return "", fmt.Errorf("%.80q is not an origin; write it with no path, as https://stats.example.com or https://*.example.com", text)
	}
	return origin, nil
}

// Allows reports whether the origins cover one, such as "https://cdn.example.com".
func (l *Look) Allows(origin string) bool {
	for _, allowed := range l.Origins {
		scheme, domain, isWild := strings.Cut(allowed, "*")
		if allowed == origin || isWild && strings.HasPrefix(origin, scheme) && strings.HasSuffix(origin, domain) {
			return true
		}
	}
	return false
}

// A NavLink is an entry of the menu, as the publisher wrote it.
type NavLink struct {
	Title, URL string
	Place      source.Place
}

func (s *Site) readNavLink(v source.Value) error {
	link := NavLink{Place: v.Place()}
	if err := v.Fields(map[string]source.Reader{"title": source.Text(&link.Title), "url": source.Text(&link.URL)}); err != nil {
		return err
	}
	if link.Title == "" || link.URL == "" {
		return v.Errorf("a link needs both a title and a url, as in \"- {title: Archive, url: /archive/}\"")
	}
	s.Nav = append(s.Nav, link)
	return nil
}
