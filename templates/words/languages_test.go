package words

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"threebythree/verify/fact"
)

// english has the words of every game beside this folder.
var english = func() *Catalogue {
	var games []fs.FS
	folders, _ := fs.Glob(os.DirFS(".."), "*/words")
	for _, folder := range folders {
		games = append(games, os.DirFS("../"+path.Dir(folder)))
	}
	return Load(games...)
}()

var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(strings.ToLower(text), -1))))
}

func TestShippedLanguagesAreComplete(t *testing.T) {
	for _, language := range Shipped() {
		seen := map[string]bool{}
		for _, f := range english.filesOf(language) {
			for key, message := range f.messages() {
				original := english.messages[key]
				if original == nil || seen[key] {
					t.Errorf("%s: %s is not a key, or is repeated", f.name, key)
					continue
				}
				seen[key] = true
				for form := range original {
					if message[form] == "" {
						t.Errorf("%s: %s lacks the form %s", f.name, key, form)
					}
				}
				for form, text := range message {
					usual, ok := original[form]
					if !ok {
						usual = original["other"]
					}
					if got, want := placeholders(text), placeholders(usual); !slices.Equal(got, want) {
						t.Errorf("%s: %s (%s) has %v, want %v", f.name, key, form, got, want)
					}
				}
			}
		}
		for _, f := range english.filesOf("en") {
			for _, key := range slices.Sorted(maps.Keys(f.messages())) {
				if !seen[key] {
					t.Errorf("%s/%s lacks %s", language, path.Base(f.name), key)
				}
			}
		}
	}
}

func catalogueFor(t *testing.T, tag string) *Catalogue {
	t.Helper()
	c, err := english.In(tag)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestALanguageSetsWordsDatesAndNumbers(t *testing.T) {
	german, austrian := catalogueFor(t, "de"), catalogueFor(t, "DE_at")
	day := time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)
	queen := fact.New("card.name", "rank", fact.New("card.rank.Q"), "suit", fact.New("card.suit.H"))
	for _, each := range [][2]string{
		{german.Date("date.long", day), "Montag, 1. März 2027"},
		{german.Number(12345.5, 1), "12.345,5"},
		{german.Say("card.letter.J") + german.Say("card.letter.Q"), "BD"},
		{german.Say("action.place", "card", queen, "square", "b2"), "Herz-Dame auf b2"},
		{austrian.Language(), "de-AT"},
		{austrian.Say("puzzle.left", "count", 1), "Noch 1 Zug."},
		{austrian.Say("puzzle.left", "count", 2), "Noch 2 Züge."},
		{german.Direction(), "ltr"},
		{catalogueFor(t, "he").Direction(), "rtl"},
	} {
		if each[0] != each[1] {
			t.Errorf("got %q, want %q", each[0], each[1])
		}
	}
}

func TestAMonthMayHaveAStandAloneName(t *testing.T) {
	day := time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)
	stored := catalogueFor(t, "pl").With(map[string]Message{"date.month.12": {"other": "grudnia"}})
	polish := stored.With(map[string]Message{"date.month-alone.12": {"other": "grudzień"}})
	for _, each := range [][2]string{
		{polish.Date("date.plain", day), "25 grudnia 2026"},
		{polish.Date("date.month-year", day), "grudzień 2026"},
		{stored.Date("date.month-year", day), "grudnia 2026"},
		{catalogueFor(t, "es").Date("date.month-year", day), "diciembre de 2026"},
	} {
		if each[0] != each[1] {
			t.Errorf("got %q, want %q", each[0], each[1])
		}
	}
}

func TestEveryLanguageHasOneKindOfDigits(t *testing.T) {
	for _, tag := range []string{"fa", "ar", "ar-EG", "ar-u-nu-arab", "mr", "my"} {
		c := catalogueFor(t, tag)
		if got := c.Number(7, 0) + " " + c.Number(1234.5, 1); got != "7 1,234.5" {
			t.Errorf("%s writes %q", tag, got)
		}
	}
}

func TestMissingMessagesFallBackToEnglish(t *testing.T) {
	french := catalogueFor(t, "fr").With(map[string]Message{"play.hint": {"other": "Indice"}})
	if got := french.Say("play.hint") + " " + french.Say("play.undo"); got != "Indice Undo" {
		t.Errorf("got %q", got)
	}
	if got, want := len(french.Untranslated()), len(english.messages)-1; got != want {
		t.Errorf("%d untranslated, want %d", got, want)
	}
	if keys := catalogueFor(t, "en-GB").Untranslated(); keys != nil {
		t.Errorf("British English lacks %v", keys)
	}
}

func TestWhatIsNoLanguageIsRefused(t *testing.T) {
	for _, tag := range []string{"", "und", "German", "deutsch", "sp", "de, es", "x-own", "../en"} {
		if c, err := english.In(tag); err == nil {
			t.Errorf("%q was read as %s", tag, c.Language())
		}
	}
}
