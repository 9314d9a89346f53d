package pages

import (
	"bytes"
	"encoding/json"
	"slices"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/templates"
)

// addDayJSON adds the file that the site's own player and other clients read. Its keys are kept for good.
func (l *layout) addDayJSON(day *calendar.Day) {
	l.add(output.File{Path: "api/" + day.Date.String() + ".json", Render: func(b *bytes.Buffer) error {
		document := merged{struct {
			Version int    `json:"version"`
			Date    string `json:"date"`
			Page    string `json:"page"`
		}{1, day.Date.String(), templates.DayPath(day.Date.Time())}}
		dailies := l.dailies(day)
		for _, k := range l.Kinds {
			if k.DayKey == nil {
				continue
			}
			own := slices.DeleteFunc(slices.Clone(dailies), func(d kind.Daily) bool { return d.Kind != k })
			if value := k.DayKey(puzzlesJSON(own)); value != nil {
				document = append(document, map[string]any{k.Name: value})
			}
		}
		return json.NewEncoder(b).Encode(append(document, map[string]any{"puzzles": puzzlesJSON(dailies)}))
	}})
}

func puzzlesJSON(dailies []kind.Daily) []any {
	all := []any{}
	for _, d := range dailies {
		all = append(all, merged{d.JSON(d), struct {
			Page         string `json:"page"`
			SolutionPage string `json:"solution_page"`
			Series       string `json:"series"`
			Kind         string `json:"kind"`
		}{d.Page(), d.SolutionPage(), d.Series, d.Kind.Name}})
	}
	return all
}

// merged is one JSON object with the keys of several, none of them empty.
type merged []any

func (m merged) MarshalJSON() ([]byte, error) {
	var insides [][]byte
	for _, part := range m {
		object, err := json.Marshal(part)
		if err != nil {
			return nil, err
		}
		insides = append(insides, object[1:len(object)-1])
	}
	return slices.Concat([]byte("{"), bytes.Join(insides, []byte(",")), []byte("}")), nil
}
