package article

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"threebythree/generator/internal/figures"
	"threebythree/generator/internal/source"
)

// guardedKeys are those whose misspelling would lose a title or publish a draft.
var guardedKeys = []string{"date", "description", "draft", "expiryDate", "order", "publishDate", "published", "title",
	"version"}

// lookalikes are keys that other site builders and their themes use, and that only
// happen to be spelled nearly as one of ours.
var lookalikes = []string{"border", "data", "dates", "publisher", "rate", "tile", "titles", "versions"}

// squeeze makes one key of publishDate, publish_date and publish-date.
var squeeze = strings.NewReplacer("_", "", "-", "", " ", "")

// readKeys reads the front matter's keys. Those meant for another site builder are
// ignored with one note, unless they say not to publish.
func (a *Article) readKeys(matter source.Value) error {
	if !matter.IsMapping() && !matter.Empty() {
		return matter.Errorf("expected lines of the form \"key: value\", such as \"title: Outs\"")
	}
	readers := a.keyReaders()
	var (
		problems     []error
		ignored      []string
		firstIgnored source.Place
		seen         = map[string]bool{}
	)
	for field := range matter.All() {
		name := squeeze.Replace(field.Name)
		read, err := readers[name], errForeign
		if read == nil {
			if meant := nearMiss(name); meant != "" {
				err = field.Key.Errorf("unknown key %.40q; did you mean %q?", field.Typed(), meant)
			}
		} else {
			if seen[name] {
				a.notes.At(field.Key.Place(), "%q is given twice; remove one", field.Typed())
			}
			seen[name], err = true, a.readKey(field, read)
		}
		if err == errForeign {
			if ignored = append(ignored, fmt.Sprintf("%.40q", field.Typed())); len(ignored) == 1 {
				firstIgnored = field.Key.Place()
			}
		} else if err != nil {
			if problems = append(problems, err); len(problems) == maxKeysNamed {
				break
			}
		}
	}
	if more := len(ignored) - maxKeysNamed; more > 0 {
		ignored = append(ignored[:maxKeysNamed], fmt.Sprintf("and %d more", more))
	}
	if ignored != nil {
		a.imported = true
		a.notes.At(firstIgnored, "ignored front matter that has no use here: %s", strings.Join(ignored, ", "))
	}
	return errors.Join(problems...)
}

const maxKeysNamed = 20

// errForeign says that a key, or its value, belongs to another site builder.
var errForeign = errors.New("the key has no use here")

func (a *Article) readKey(field source.Field, read source.Reader) error {
	if err := field.Swallowed(); err != nil {
		a.notes.Add("%v", err)
	}
	// An empty value means the default, but Null may well be a title.
	if field.Value.Empty() && field.Name != "title" {
		return nil
	}
	return read(field.Value)
}

// keyReaders maps each key, squeezed and in lower case, to its reader.
func (a *Article) keyReaders() map[string]source.Reader {
	readers := a.holdReaders()
	readers["version"] = readVersion
	readers["title"] = figures.Text(a.words, &a.Title)
	readers["description"] = figures.Text(a.words, &a.Description)
	readers["date"] = source.Date(&a.Date)
	readers["order"] = source.Int(&a.order)
	readers["cascade"] = a.readCascade
	return readers
}

// holdReaders read the ways in which we, Hugo, Jekyll, Obsidian and their like say not to publish.
func (a *Article) holdReaders() map[string]source.Reader {
	opens, expires := source.Date(&a.opens), source.Date(&a.expires)
	return map[string]source.Reader{
		"draft":         a.draftIf(true),
		"publishdate":   opens,
		"pubdate":       opens,
		"expirydate":    expires,
		"unpublishdate": expires,
		"published": func(v source.Value) error {
			if a.draftIf(false)(v) == nil || opens(v) == nil {
				return nil
			}
			return v.Errorf("expected true, false or a date")
		},
		"publish":   orForeign(a.draftIf(false)),
		"dgpublish": orForeign(a.draftIf(false)),
		"isdraft":   orForeign(a.draftIf(true)),
		"headless":  orForeign(a.draftIf(true)),
		"private":   orForeign(a.draftIf(true)),
		"status":    a.draftIfOneOf("draft", "private"),
		"build":     a.readBuildOptions,
	}
}

// readCascade reads the keys that Hugo hands down to a folder. Those that hold back any
// of it hold back this text, and so the whole folder.
func (a *Article) readCascade(cascade source.Value) error {
	readers, before := a.holdReaders(), a.hold
	readers["date"] = readers["publishdate"]
	err := source.Each(func(rule source.Value) error {
		for field := range rule.All() {
			if read := readers[squeeze.Replace(field.Name)]; read != nil {
				if err := a.readKey(field, read); err != nil && err != errForeign {
					return err
				}
			}
		}
		return nil
	})(cascade)
	if err == nil && a.hold == before {
		return errForeign
	}
	return err
}

// readVersion leaves a value such as 2.1.0 alone, as that is a version of the article's subject.
func readVersion(v source.Value) error {
	if source.Int(new(int))(v) != nil {
		return errForeign
	}
	return source.Version(formatVersion)(v)
}

// draftIf reads true or false, of which one marks a draft. No later key undoes that.
func (a *Article) draftIf(marks bool) source.Reader {
	return func(v source.Value) error {
		var given bool
		err := source.Bool(&given)(v)
		a.draft = a.draft || err == nil && given == marks
		return err
	}
}

func (a *Article) draftIfOneOf(marks ...string) source.Reader {
	return func(v source.Value) error {
		var given string
		if source.Text(&given)(v) != nil || !slices.Contains(marks, strings.ToLower(given)) {
			return errForeign
		}
		a.draft = true
		return nil
	}
}

// readBuildOptions finds Hugo's ways to say that a file gets no page.
func (a *Article) readBuildOptions(options source.Value) error {
	for option := range options.All() {
		if option.Name == "render" {
			return a.draftIfOneOf("never", "link", "false")(option.Value)
		}
	}
	return errForeign
}

// orForeign ignores a value that read cannot use.
func orForeign(read source.Reader) source.Reader {
	return func(v source.Value) error {
		if read(v) != nil {
			return errForeign
		}
		return nil
	}
}

// nearMiss returns the guarded key that name is one slip away from, or "".
func nearMiss(name string) string {
	if slices.Contains(lookalikes, name) {
		return ""
	}
	letters := func(word string) string { return string(slices.Sorted(slices.Values([]byte(word)))) }
	for _, key := range guardedKeys {
		lower := strings.ToLower(key)
		if len(name) > len(lower)+1 {
			continue
		}
		// Two letters in each other's place count as two edits.
		if edits := levenshtein.ComputeDistance(name, lower); edits == 1 ||
			edits == 2 && letters(name) == letters(lower) {
			return key
		}
	}
	return ""
}
