package pages

import (
	"fmt"

	"threebythree/generator/internal/article"
	"threebythree/templates"
)

// runLength is how many puzzles a guide's practice has.
const runLength = 5

// stages are the parts of the path from the rules to expert play, with the guides that init copies for each.
var stages = []struct {
	title  string
	guides []string
}{
	{"guides.stage.start", []string{"rules", "how-to-play"}},
	{"guides.stage.better", []string{"outs", "inventors-advice", "counting-cards"}},
	{"guides.stage.expert", []string{"perfect-play", "divisor-ten", "endgames"}},
	{"guides.stage.lines", []string{"never-lose", "forks-fours-threes", "renju-fouls", "three-dimensions"}},
}

func guidePath(name string) string { return article.Dir + name + "/" }

// stageOf returns the index of an article's stage, or -1 if it is no guide on the path.
func stageOf(path string) int {
	for i, stage := range stages {
		for _, name := range stage.guides {
			if guidePath(name) == path {
				return i
			}
		}
	}
	return -1
}

// stagesOf puts headings into the list of articles, which stays in the publisher's order. A stage starts at its first
// guide, and the path ends with the last guide of all.
func (o *outline) stagesOf(list []templates.Entry) (parts []templates.GuideStage) {
	end := len(list)
	for end > 0 && stageOf(list[end-1].Path) < 0 {
		end--
	}
	reached := -1
	for i, entry := range list {
		switch stage := stageOf(entry.Path); {
		case stage > reached:
			parts = append(parts, templates.GuideStage{Title: o.say(stages[stage].title), OnPath: true})
			reached = stage
		case i == 0:
			parts = append(parts, templates.GuideStage{})
		case i == end:
			parts = append(parts, templates.GuideStage{Title: o.say("guides.more")})
		}
		last := &parts[len(parts)-1]
		last.Entries = append(last.Entries, entry)
	}
	return parts
}

// runsAfter returns a run for each theme that an article teaches, among the practice that the site offers.
func (o *outline) runsAfter(a *article.Article) (runs []templates.GuideRun) {
	for _, set := range o.practiceSets {
		for _, theme := range set.Themes {
			if guidePath(theme.Guide) == a.Path {
				runs = append(runs, templates.GuideRun{
					Theme: theme.Name, Title: theme.Title(o.Config.Words), About: theme.About(o.Config.Words),
					Length: runLength,
					To:     fmt.Sprintf("%s?theme=%s&run=%d", templates.PracticePath, theme.Name, runLength),
				})
			}
		}
	}
	return runs
}
