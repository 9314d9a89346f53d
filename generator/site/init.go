package site

import (
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"threebythree/content"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kinds/lines"
	"threebythree/generator/internal/output"
)

var (
	//go:embed starter/site.yaml
	starterConfig string
	//go:embed starter/guides
	translatedGuides embed.FS
)

// Init writes a new site into dir, with a salt of its own. Start is its first day, or "" for yesterday in UTC.
// The language is a code such as "de" or "es-MX". If a file that it would write exists with other text,
// it writes nothing.
func Init(dir, start, language string) error {
	first, err := dateOr(start, date.Of(clock()))
	if err != nil {
		return fmt.Errorf("--start: %w", err)
	}
	if start == "" {
		first-- // it is still yesterday in the west, where the home page would be empty
	}
	catalogue, err := Words().In(language)
	if err != nil {
		return fmt.Errorf("--language: %w", err)
	}
	files, err := starterFiles(catalogue.Base())
	if err != nil {
		return err
	}
	files[copiedName] = listOfCopies(files).String()
	rotation := regexp.MustCompile(`(?m)^ `).ReplaceAllString(lines.UsualRotation, "     ") // it stands two levels deeper here
	files["content/site.yaml"] = strings.NewReplacer("SALT", strings.ToLower(rand.Text()), "START", first.String(), "ROTATION", rotation,
		"LANGUAGE", catalogue.Language(), "DESCRIPTION", strconv.Quote(catalogue.Say("frame.starter-description"))).Replace(starterConfig)
	if _, err := os.Lstat(filepath.Join(dir, ".gitignore")); err != nil {
		files[".gitignore"] = lockName + "\n" + backupsName + "/\n/public/\n/" + listsName + "/\n"
	}
	return createAll(dir, files)
}

// createAll writes all the files or none, and overwrites nothing. The settings come last, and a file
// that already has its text is accepted, so that init can be run again even after it was killed.
func createAll(dir string, files map[string]string) error {
	const settings = "content/site.yaml"
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return name == settings })
	path := func(name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }
	var wanted []string
	for _, name := range slices.Backward(append(names, settings)) {
		if _, err := os.Lstat(path(name)); err != nil {
			wanted = slices.Insert(wanted, 0, name)
		} else if old, err := os.ReadFile(path(name)); err != nil || string(old) != files[name] {
			return fmt.Errorf("%s already exists, and init overwrites nothing; choose a new folder", path(name))
		}
	}
	for i, name := range wanted {
		if err := output.Replace(path(name), []byte(files[name])); err != nil {
			for _, written := range wanted[:i] {
				os.Remove(path(written))
			}
			return err
		}
	}
	return nil
}

// starterFiles returns the workflows and guides that a new site copies, by their paths in it.
// The language is a base one, such as "de". One with no guides of its own gets the English ones.
func starterFiles(language string) (map[string]string, error) {
	files := map[string]string{publishWorkflow: publishText()}
	from, folder := translatedGuides, "starter/guides/"+language
	if _, err := fs.Stat(from, folder); err != nil {
		from, folder = content.Files, "articles"
	}
	guides, err := from.ReadDir(folder)
	for _, guide := range guides {
		text, errRead := from.ReadFile(folder + "/" + guide.Name())
		files["content/articles/"+guide.Name()], err = string(text), errors.Join(err, errRead)
	}
	return files, err
}
