package pages

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// What a publisher adds: files, styles and a menu.

const (
	maxStyleBytes = 1 << 20
	maxFileBytes  = 100 << 20
)

// addOwnFiles copies content/static, and the pictures that lie beside the articles.
func (l *layout) addOwnFiles() error {
	var problems []error
	copyFolder := func(folder, to string, wanted func(name string) bool) {
		dir := filepath.Join(l.Dir, folder)
		problems = append(problems, source.Walk(dir, func(name string) {
			if wanted(name) {
				problems = append(problems, l.addOwnFile(filepath.Join(dir, filepath.FromSlash(name)), to+norm.NFC.String(name)))
			}
		}))
	}
	copyFolder("static", "", func(string) bool { return true })
	copyFolder("articles", article.Dir, func(name string) bool { return !article.IsMarkdown(name) })
	return errors.Join(problems...)
}

func (l *layout) addOwnFile(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	if info.Size() > maxFileBytes {
		return fmt.Errorf("%s: the file is larger than the limit of %d MB; host it elsewhere and link to it", from, maxFileBytes>>20)
	}
	if to == "robots.txt" { // the one built file that a publisher may replace
		l.files = slices.DeleteFunc(l.files, func(file output.File) bool { return file.Path == to })
	}
	for _, file := range l.files {
		if clash(file.Path, to) || clash(to, file.Path) {
			return fmt.Errorf("%s: the site already has /%s; rename the file", from, file.Path)
		}
	}
	l.add(output.File{Path: to, Render: func(b *bytes.Buffer) error {
		data, err := os.ReadFile(from)
		b.Write(data)
		return err
	}})
	return nil
}

// clash reports whether path is file, or would need it to be a folder. Some disks ignore case.
func clash(path, file string) bool {
	return len(path) >= len(file) && strings.EqualFold(path[:len(file)], file) && (len(path) == len(file) || path[len(file)] == '/')
}

// addOwnStyle joins the colours of site.yaml and content/site.css into one sheet.
func (l *layout) addOwnStyle() error {
	file := filepath.Join(l.Dir, "site.css")
	css, err := source.Read(file, maxStyleBytes, l.Notes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	sheet, err := assets.Style(file, css, func(link string) (string, error) {
		to, outside, err := l.targets.Resolve(link, "")
		if outside {
			return "", fmt.Errorf("%.80q is on another site, and pages make no outside requests; copy it into content/static", link)
		}
		return "../" + to, err
	})
	if err != nil {
		return err
	}
	if c := l.Config.Colors; c != config.DefaultColors {
		sheet = fmt.Appendf(sheet, "html:root{--accent:%s;--on-accent:%s;--table:%s;--on-table:%s;--paper:light-dark(%s,%s)}\n",
			config.Hex(c.Accent), config.Hex(config.TextOn(c.Accent)), config.Hex(c.Table), config.Hex(config.TextOn(c.Table)),
			config.Hex(c.LightPaper), config.Hex(c.DarkPaper))
	}
	if len(sheet) > 0 {
		l.site.Style = assets.Hashed("custom.css", sheet)
		l.add(output.Bytes(l.site.Style, sheet))
	}
	return nil
}

func (l *layout) addNav() error {
	if l.Config.Nav == nil {
		linesHome := "lines/"
		if !slices.Contains(l.site.Series, templates.LinesName) {
			linesHome = "lines/play/"
		}
		l.site.Nav = slices.DeleteFunc([]templates.Link{
			{Text: "Patience", To: ""},
			{Text: "Lines", To: linesHome},
			{Text: "Archive", To: "archive/"},
			{Text: "Free play", To: "free/"},
			{Text: "Statistics", To: "stats/"},
			{Text: "Rules", To: "articles/rules/"},
			{Text: "Guides", To: article.Dir},
			{Text: "Odds", To: "odds/"},
		}, func(link templates.Link) bool { return !l.has(link.To) })
	}
	var problems []error
	for _, link := range l.Config.Nav {
		to, _, err := l.targets.Resolve(link.URL, "")
		if err != nil {
			problems = append(problems, link.Place.Errorf("nav: %w", err))
		}
		l.site.Nav = append(l.site.Nav, templates.Link{Text: link.Title, To: to})
	}
	return errors.Join(problems...)
}
