package pages

import (
	"errors"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/article"
)

// A file of the publisher's goes out because something public needs it.

// linkingFormats are the endings of the files that can lead to others.
var linkingFormats = []string{".html", ".htm", ".css", ".js", ".mjs", ".svg", ".xml", ".json", ".webmanifest"}

// hostFiles are read by hosts, browsers and crawlers, with no link to them.
var hostFiles = []string{
	"CNAME", "_headers", "_redirects", ".htaccess", ".nojekyll", ".well-known",
	"robots.txt", "ads.txt", "favicon.ico", "apple-touch-icon.png",
}

// A fileSet holds paths in the site.
type fileSet map[string]bool

// needed returns the files that go out: those that published pages link to, all in static
// that held-back text does not use, and whatever these lead to in turn.
func (o offer) needed(linked []string, held []*article.Article) (fileSet, error) {
	private := fileSet{}
	for _, a := range held {
		names, folders, err := a.Mentions()
		if err != nil {
			return nil, err
		}
		o.mark(private, names, folders...)
	}
	if err := o.follow(private); err != nil {
		return nil, err
	}

	public := fileSet{}
	o.mark(public, linked, "")
	for name, file := range o.files {
		top, _, _ := strings.Cut(name, "/")
		if file.static && (!private[name] || slices.Contains(hostFiles, top)) {
			public[name] = true
		}
	}
	for _, name := range []string{headFile, headerFile} {
		markup, err := os.ReadFile(filepath.Join(o.dir, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		o.mark(public, article.NamesIn(string(markup)), "")
	}
	return public, o.follow(public)
}

// follow adds to a set the files that its pages, styles and scripts name.
func (o offer) follow(set fileSet) error {
	for queue := slices.Collect(maps.Keys(set)); len(queue) > 0 && len(set) < len(o.files); queue = queue[1:] {
		if !slices.Contains(linkingFormats, strings.ToLower(path.Ext(queue[0]))) {
			continue
		}
		text, err := os.ReadFile(o.files[queue[0]].source)
		if err != nil {
			return err
		}
		queue = append(queue, o.mark(set, article.NamesIn(string(text)), path.Dir(queue[0]))...)
	}
	return nil
}

// mark adds to a set the files that links lead to, and returns those that are new to it.
func (o offer) mark(set fileSet, links []string, folders ...string) (added []string) {
	for _, link := range links {
		if name := o.find(link, folders); name != "" && !set[name] {
			set[name], added = true, append(added, name)
		}
	}
	return added
}

// find returns the file that a link leads to, from the first folder that has one, or "".
func (o offer) find(link string, folders []string) string {
	if inSite, ok := strings.CutPrefix(link, o.baseURL); ok && o.baseURL != "" {
		link = "/" + inSite
	}
	names := []string{link} // a name with a % or # in it may be written as it is
	if address, err := url.Parse(link); err == nil && address.Host == "" && address.Path != "" {
		names = append(names, address.Path, address.Path+"/index.html", address.Path+".html")
	}
	for _, folder := range folders {
		for _, name := range names {
			if !strings.HasPrefix(name, "/") {
				name = path.Join("/", folder, name)
			}
			if name = norm.NFC.String(path.Clean(name)[1:]); o.files[name].source != "" {
				return name
			}
		}
	}
	return ""
}
