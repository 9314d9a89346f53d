package site

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
	"threebythree/templates/words"
)

// An UpgradedFile tells what [Upgrade] did with one file.
type UpgradedFile struct {
	Path   string `json:"path"`   // from the site's folder, with slashes
	Status string `json:"status"` // "resaved", "refreshed", "added", "current", "edited", "deleted" or "held"
	Note   string `json:"note,omitempty"`
}

const guidesFolder = "content/articles/"

// A starterCopy is one file on its way through an upgrade.
type starterCopy struct {
	UpgradedFile
	old, text string // what the site has, and what this release would copy
}

func (c *starterCopy) changes() bool { return c.Status == "refreshed" || c.Status == "added" }

// Upgrade re-saves as UTF-8 any text that only earlier releases read, keeping a backup. Then it
// brings the guides and workflows that [Init] copied up to this release, and adds new ones.
// It leaves those that were edited or deleted, and lists them all.
func Upgrade(ctx context.Context, dir string) ([]UpgradedFile, error) {
	return Options{Dir: dir}.upgrade(ctx)
}

func (o Options) upgrade(ctx context.Context) ([]UpgradedFile, error) {
	if _, err := os.Stat(configFile(o.Dir)); err != nil {
		_, err = open(o) // it says how to start a site
		return nil, err
	}
	unlock, err := lockSite(ctx, o)
	if err != nil {
		return nil, err
	}
	defer unlock()
	resaved, err := resaveAsUTF8(o.Dir)
	if err != nil {
		return resaved, err
	}
	copies, err := refreshCopies(o)
	return append(resaved, copies...), err
}

// refreshCopies writes the guides and workflows that change, and the list of their digests.
func refreshCopies(o Options) ([]UpgradedFile, error) {
	dir := o.Dir
	s, err := open(o)
	if err != nil {
		return nil, err
	}
	list, err := readCopiedList(dir)
	if err != nil {
		return nil, err
	}
	copies, err := compareCopies(dir, s.settings.Words.Base(), list)
	if err != nil {
		return nil, err
	}
	settleWorkflows(copies)
	if err := holdUnfitGuides(dir, copies, s.settings.Words); err != nil {
		return nil, err
	}
	var files []UpgradedFile
	for _, name := range slices.Sorted(maps.Keys(copies)) {
		c := copies[name]
		if c.changes() {
			if err := output.Replace(filepath.Join(dir, filepath.FromSlash(c.Path)), []byte(c.text)); err != nil {
				return files, err
			}
		}
		if c.changes() || c.Status == "current" {
			list[name] = digest(c.text)
		}
		files = append(files, c.UpgradedFile)
	}
	return files, output.Replace(filepath.Join(dir, copiedName), []byte(list.String()))
}

// compareCopies gives a status to each file that this release has, by the name that init gives it.
func compareCopies(dir, language string, list copiedList) (map[string]*starterCopy, error) {
	files, errOwn := starterFiles(language)
	english, errEnglish := starterFiles("en")
	release1, errList := parseCopiedList("release 1", copiedByRelease1)
	if err := errors.Join(errOwn, errEnglish, errList); err != nil {
		return nil, err
	}
	if list[pagesWorkflow] != "" {
		delete(files, publishWorkflow)
		maps.Copy(files, releasedWorkflows())
	}
	for name := range list {
		if files[name] == "" && english[name] != "" { // copied before the site changed its language
			files[name] = english[name]
		}
	}
	copies := map[string]*starterCopy{}
	for name, text := range files {
		c := &starterCopy{UpgradedFile: UpgradedFile{Path: name, Status: "edited"}, text: text}
		copies[name] = c
		if turnedOn, isExample := strings.CutSuffix(name, exampleEnding); isExample {
			if _, err := os.Lstat(filepath.Join(dir, turnedOn)); err == nil {
				c.Path = turnedOn // renamed, as the example says to
			}
		}
		file := filepath.Join(dir, filepath.FromSlash(c.Path))
		info, err := os.Lstat(file)
		switch {
		case errors.Is(err, fs.ErrNotExist) && list[name] != "":
			c.Status = "deleted"
		case errors.Is(err, fs.ErrNotExist):
			c.Status = "added"
		case err != nil:
			return nil, err
		case info.Mode().IsRegular():
			if c.old, err = source.Read(file, maxCopiedBytes, nil); err != nil {
				return nil, err
			}
			c.text, c.Note = keepBetterPin(text, c.old)
			if has := digest(c.old); has == digest(c.text) && (has == list[name] || c.text == text) {
				c.Status = "current"
			} else if has == list[name] || has == release1[name] {
				c.Status = "refreshed"
			} else if want := pinOf(c.text); want != pinOf(c.old) && pinOf(c.old).version != "" {
				c.Note = "to build with this program, set " + want.String()
			}
		}
	}
	return copies, nil
}

// holdUnfitGuides holds back each new text that would stop the build, by a link to a
// guide that the site lacks or by taking another article's address.
func holdUnfitGuides(dir string, copies map[string]*starterCopy, w *words.Catalogue) error {
	// An article with a mistake is left for the build to report.
	present, _ := article.Load(filepath.Join(dir, guidesFolder), w, nil)
	published, guides := article.Targets{}, map[*starterCopy]*article.Article{}
	for _, a := range present {
		if a.HeldBack(date.Of(clock())) == "" {
			published[a.Path] = a.Anchors
		}
	}
	for _, c := range copies {
		name, isGuide := strings.CutPrefix(c.Path, guidesFolder)
		if !isGuide || !c.changes() {
			continue
		}
		guide, err := article.ParseCopy(name, c.text, w)
		if err != nil {
			return err
		}
		if at := slices.IndexFunc(present, func(a *article.Article) bool { return a.Path == guide.Path }); at >= 0 && c.Status == "added" {
			c.Status, c.Note = "held", present[at].File+" has its address"
		} else {
			guides[c] = guide
		}
	}
	for count := -1; count != len(guides); { // holding one guide may strand another
		count = len(guides)
		targets := maps.Clone(published)
		for _, guide := range guides {
			targets[guide.Path] = guide.Anchors
		}
		for c, guide := range guides {
			if link := guide.DeadLinkAmong(targets); link != "" {
				c.Status, c.Note = "held", fmt.Sprintf("its new text links to %s, which the site lacks", link)
				delete(guides, c)
			}
		}
	}
	return nil
}
