// Package paper lays out puzzles to print: daily ones as sheets, and practice ones as a booklet.
package paper

import (
	"bytes"
	_ "embed"
	"html/template"
	"slices"
	"strings"

	"threebythree/generator/internal/kind"
	"threebythree/templates/words"
)

//go:embed paper.html
var source string

var layout = template.Must(template.New("paper").Parse(source))

// A document is puzzles under their rules, and then their answers.
type document struct {
	Words           *words.Catalogue
	Size            string
	Title, Subtitle string
	Cover           *cover // nil for a sheet

	Rules, Legends   []string // each is there once, however many puzzles need it
	Puzzles, Answers []item
}

type item struct {
	Heading string
	picture
	Texts []string
}

// add adds a puzzle and its answer, each under its heading.
func (d *document) add(p kind.Print, heading, answerHeading string) error {
	puzzle, err := fit(p.Puzzle)
	if err != nil {
		return err
	}
	answer, err := fit(p.Answer)
	if err != nil {
		return err
	}
	d.Puzzles = append(d.Puzzles, item{heading, puzzle, union(nil, p.Task, p.Given)})
	d.Answers = append(d.Answers, item{answerHeading, answer, union(nil, p.Key)})
	d.Rules, d.Legends = union(d.Rules, p.Rules...), union(d.Legends, p.Legend)
	return nil
}

// union adds to a list the texts that are new to it and not empty.
func union(list []string, texts ...string) []string {
	for _, text := range texts {
		if text != "" && !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}

// Rule returns the title or the text of a rule.
func (d *document) Rule(name, part string) string {
	return d.Words.Say("paper.rule." + name + "." + part)
}

func (d *document) RulesTitle() string   { return d.Words.Say("paper.rules") }
func (d *document) AnswersTitle() string { return d.Words.Say("paper.answers") }

// files returns the document for each size of paper, by names that start alike.
func (d *document) files(name string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, d.Size = range []string{"A4", "letter"} {
		var page bytes.Buffer
		if err := layout.Execute(&page, d); err != nil {
			return nil, err
		}
		files[name+"-"+strings.ToLower(d.Size)+".html"] = page.Bytes()
	}
	return files, nil
}
