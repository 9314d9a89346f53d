package pages

import (
	"bytes"
	"encoding/json"
	"maps"

	"threebythree/generator/internal/kind"
	"threebythree/templates"
)

// addDayJSON adds the file that the site's own player and other clients read. Its keys are kept for good.
func (o *outline) addDayJSON(day publicDay) {
	o.add(entry{path: "api/" + day.date.String() + ".json", render: func(b *bytes.Buffer, w *writing) error {
		return json.NewEncoder(b).Encode(o.dayJSON(day, w.dayNotes[day.date]))
	}})
}

func (p *public) dayJSON(day publicDay, note string) kind.Keys {
	puzzles, waiting, byKind := []kind.Keys{}, []kind.Keys{}, map[*kind.Kind][]kind.Keys{}
	for _, d := range day.dailies {
		if keys := p.puzzleJSON(d); waits(d) {
			waiting = append(waiting, keys)
		} else {
			puzzles, byKind[d.Kind] = append(puzzles, keys), append(byKind[d.Kind], keys)
		}
	}
	keys := kind.Keys{"version": 1, "date": day.date.String(), "page": templates.DayPath(day.date.Time())}
	keys["puzzles"], keys["picture"] = puzzles, cardPath(day.date)
	keys.AddIfSet("note", note)
	keys.AddIfSet("note_waits", p.text.notesDue[day.date] != 0)
	if len(waiting) > 0 {
		keys["waiting"] = waiting
	}
	for _, k := range p.Kinds {
		if own := byKind[k]; k.DayKey == kind.AllPuzzles {
			keys[k.Name] = append([]kind.Keys{}, own...) // a list, even if it is empty
		} else if k.DayKey == kind.FirstPuzzle && own != nil {
			keys[k.Name] = own[0]
		}
	}
	return keys
}

// puzzleJSON has the keys that say where a puzzle stands and, unless it waits for a build, those of its kind.
func (p *public) puzzleJSON(d kind.Daily) kind.Keys {
	keys := kind.Keys{
		"series": d.Series, "kind": d.Kind.Name, "page": p.moved(d.Page()), "solution_page": p.moved(d.SolutionPage()),
	}
	if waits(d) {
		return keys
	}
	if p.solutionWithheld(d) {
		keys["solution_opens"] = p.solutionOpens(d).String()
	}
	maps.Copy(keys, d.JSON(d))
	return keys
}
