package pages

import (
	"encoding/json"

	"github.com/a-h/templ"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
)

// solutionOpens returns the date on which a withheld solution is due, or 0 if the site has it.
func (l *layout) solutionOpens(d kind.Daily) date.Date {
	return l.Config.Embargo.SolutionOpens(date.Of(d.Day), l.Today)
}

// drawSolution draws a solution or, at the same address so that no link is dead, when it opens.
func (l *layout) drawSolution(p templates.Page, d kind.Daily) templ.Component {
	if opens := l.solutionOpens(d); opens != 0 {
		return solutionLater(p, d, opens.Time())
	}
	return d.DrawSolution(p, d)
}

// solutionLink leads to a solution, and says when it opens if it is withheld.
func (l *layout) solutionLink(d kind.Daily, text string) templates.Link {
	if opens := l.solutionOpens(d); opens != 0 {
		text = l.say("embargo.link", "link", text, "date", l.site.Words.Date("date.short", opens.Time()))
	}
	return templates.Link{Text: text, To: d.SolutionPage()}
}

// ownJSON returns a puzzle's own keys, with a date in place of a withheld solution.
func (l *layout) ownJSON(d kind.Daily) ([]byte, error) {
	whole, err := json.Marshal(d.JSON(d))
	opens := l.solutionOpens(d)
	if err != nil || opens == 0 {
		return whole, err
	}
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(whole, &keys); err != nil {
		return nil, err
	}
	for _, key := range kind.SolutionKeys {
		delete(keys, key)
	}
	keys["solution_opens"] = json.RawMessage(`"` + opens.String() + `"`)
	return json.Marshal(keys)
}
