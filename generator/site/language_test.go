package site

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/practice"
	"threebythree/templates/words"
	"threebythree/templates/words/wordstest"
)

func TestInitInALanguageBuildsInIt(t *testing.T) {
	for language, want := range map[string]struct{ rules, solutions, queen, hint string }{
		"de-AT": {"Die Regeln", "Lösungen für Mittwoch, 30. Dezember 2026", "Herz-Dame", `"play.hint":"Tipp"`},
		"es":    {"Las reglas", "Soluciones del miércoles, 30 de diciembre de 2026", "reina de corazones", `"play.hint":"Pista"`},
	} {
		f := &fixture{t, Options{Dir: t.TempDir(), Today: "2026-12-30"}}
		if err := Init(f.Dir, "2026-12-30", language); err != nil {
			t.Fatal(err)
		}
		holds(t, f.read("content/site.yaml"), "\nlanguage: "+language+"\n")
		lacks(t, f.read("content/site.yaml"), "A new puzzle")
		f.write("content/site.yaml", smallConfig+"language: "+language+"\n")
		lacks(t, strings.Join(f.build().Notes, "\n"), "articles", "words.yaml")
		holds(t, f.read("public/articles/rules/index.html"), want.rules, `lang="`+language+`" dir="ltr"`)
		holds(t, f.read("public/day/2026-12-30/index.html"), want.solutions)
		holds(t, f.read("public/feed.xml"), `xml:lang="`+language+`"`, " 2026</title>")
		lacks(t, f.read("public/feed.xml"), want.rules)
		holds(t, f.read("public/manifest.webmanifest"), `"lang":"`+language+`"`)
		var built strings.Builder
		for _, text := range f.tree("public") {
			built.WriteString(text)
		}
		for text, wanted := range map[string]bool{want.queen: true, want.hint: true, `"play.hint":"Hint"`: false, "Skip to the content": false} {
			if strings.Contains(built.String(), text) != wanted {
				t.Errorf("%s: the site has %q: %v", language, text, !wanted)
			}
		}
	}
}

func TestEachThemeHasItsGuideInEachLanguage(t *testing.T) {
	english, _ := starterFiles("en")
	// What the build computes or checks: figures, and the keys of diagrams that hold no words.
	checked := regexp.MustCompile(`(?m){{.*?}}|figure: [^}]*|^  [.2-9AJQKT][ CDHS] .*|` +
		`^(order|variant|seed|cards?|deck|game|from|moves|mark|foul|answer|win_in): .*`)
	facts := func(text string) []string { return slices.Sorted(slices.Values(checked.FindAllString(text, -1))) }
	for _, language := range words.Shipped() {
		files, _ := starterFiles(language)
		for _, set := range practice.Of(kinds.All) {
			for _, theme := range set.Themes {
				name := guidesFolder + theme.Guide + ".md"
				if files[name] == "" || language != "en" && files[name] == english[name] {
					t.Errorf("the theme %s has no guide in %s", theme.Name, language)
				} else if got, want := facts(files[name]), facts(english[name]); !slices.Equal(got, want) {
					t.Errorf("%s in %s has %q, but the English has %q", name, language, got, want)
				}
			}
		}
	}
}

func TestUpgradeAddsTheTranslatedGuides(t *testing.T) {
	f := &fixture{t, Options{Dir: t.TempDir()}}
	if err := Init(f.Dir, "2026-12-30", "es"); err != nil {
		t.Fatal(err)
	}
	list, _ := readCopiedList(f.Dir)
	var added []string
	for name := range list {
		if strings.HasPrefix(name, guidesFolder) && name != guidesFolder+"rules.md" {
			delete(list, name)
			f.remove(name)
			added = append(added, "added "+name)
		}
	}
	f.write(copiedName, list.String())
	holds(t, f.upgrade(), added...)
	holds(t, f.read(guidesFolder+"renju-fouls.md"), "Por qué el renju tiene faltas")
}

func TestANewLanguageFallsBackWithOneNote(t *testing.T) {
	f := newSite(t, "-- words.yaml --\narchive.title: ארכיון\n")
	f.Today, f.Ahead = "2026-12-30", 0
	f.write("content/site.yaml", smallConfig+"language: he\n")
	notes := strings.Join(f.build().Notes, "\n")
	holds(t, notes, `no translation into "he"`, "action.clear")
	if n := strings.Count(notes, "no translation"); n != 1 {
		t.Errorf("%d notes: %s", n, notes)
	}
	holds(t, f.read("public/archive/index.html"), `lang="he" dir="rtl"`, "<h1>ארכיון</h1>", "All months")

	for _, language := range words.Shipped() {
		catalogue, _ := wordstest.English().In(language)
		f.write("content/words.yaml", catalogue.ShippedYAML())
		lacks(t, strings.Join(f.build().Notes, "\n"), "words.yaml")
	}
}

func TestAWrongLanguageIsRefused(t *testing.T) {
	f := newSite(t, "")
	f.write("content/site.yaml", smallConfig+"language: Deutsch\n")
	f.refuses("site.yaml:5", `"Deutsch" is not a language code`, "de, en, es")

	dir := t.TempDir()
	err := Init(dir, "", "German")
	if written, _ := os.ReadDir(dir); err == nil || len(written) > 0 {
		t.Errorf("init gave %v, and wrote %v", err, written)
	}
}
