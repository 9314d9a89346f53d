package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"threebythree/generator/charset"
	"threebythree/generator/internal/article"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/resave"
	"threebythree/generator/internal/source"
)

// maxResavedBytes is more than any release read as text.
const maxResavedBytes = 64 << 20

// resaveAsUTF8 converts each of the site's texts that a build would refuse. No file changes until all are backed up.
func resaveAsUTF8(dir string) ([]UpgradedFile, error) {
	names, err := textFiles(dir)
	if err != nil {
		return nil, err
	}
	var changing []string
	texts, hows := map[string]string{}, map[string]string{}
	for _, name := range names {
		file := filepath.Join(dir, filepath.FromSlash(name))
		info, err := os.Lstat(file)
		if errors.Is(err, fs.ErrNotExist) || err == nil && (!info.Mode().IsRegular() || info.Size() > maxResavedBytes) {
			continue
		}
		raw, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		if _, err := charset.Decode(string(raw)); err == nil {
			continue
		}
		text, how, isText := resave.AsUTF8(string(raw))
		if !isText {
			return nil, fmt.Errorf("%s is not text that upgrade can read; save it as UTF-8, or move it away", file)
		}
		changing, texts[name], hows[name] = append(changing, name), text, how
	}
	if changing == nil {
		return nil, nil
	}
	backup, err := output.Keep(filepath.Join(dir, backupsName), dir, changing)
	if err != nil {
		return nil, fmt.Errorf("nothing was re-saved as UTF-8, since no backup could be made: %w", err)
	}
	var files []UpgradedFile
	for _, name := range changing {
		if err := output.Replace(filepath.Join(dir, filepath.FromSlash(name)), []byte(texts[name])); err != nil {
			return files, err
		}
		note := hows[name] + "; the old file is in " + backup
		files = append(files, UpgradedFile{Path: name, Status: "resaved", Note: note})
	}
	return files, nil
}

// textFiles lists what a build or an upgrade reads as text, though some may not exist.
// All other files are published byte for byte, so their encoding is the publisher's own affair.
func textFiles(dir string) ([]string, error) {
	names := []string{
		copiedName, publishWorkflow, publishExample, pagesWorkflow, dailyWorkflow, dailyExample,
		"content/site.yaml", "content/words.yaml", "content/head.html", "content/header.html", "content/site.css",
	}
	for _, folder := range []string{"articles", "pages", "days", "calendar"} {
		err := source.Walk(filepath.Join(dir, "content", folder), func(name string) {
			if article.IsMarkdown(name) || folder == "calendar" && (name == "ledger" || filepath.Ext(name) == ".txt") {
				names = append(names, "content/"+folder+"/"+name)
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return names, nil
}
