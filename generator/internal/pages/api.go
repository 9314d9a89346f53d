package pages

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/templates"
)

// addDayJSON adds the file that the site's own player and other clients read. Its keys are kept for good.
// Each puzzle stands twice in it, so the file is put together from pieces that are encoded once.
func (l *layout) addDayJSON(day *calendar.Day) {
	l.add(output.File{Path: "api/" + day.Date.String() + ".json", Render: func(b *bytes.Buffer) error {
		var all, waiting [][]byte
		byKind := map[*kind.Kind][][]byte{}
		for _, d := range l.dailies(day) {
			puzzle, err := l.puzzleJSON(d)
			if err != nil {
				return err
			}
			if waits(d) {
				waiting = append(waiting, puzzle)
				continue
			}
			all, byKind[d.Kind] = append(all, puzzle), append(byKind[d.Kind], puzzle)
		}
		fmt.Fprintf(b, `{"version":1,"date":%q,"page":%q`, day.Date, templates.DayPath(day.Date.Time()))
		if note := l.dayNotes[day.Date]; note != "" {
			text, _ := json.Marshal(note) // a string always encodes
			fmt.Fprintf(b, `,"note":%s`, text)
		}
		if l.waitingNotes[day.Date] != 0 {
			b.WriteString(`,"note_waits":true`)
		}
		if waiting != nil {
			fmt.Fprintf(b, `,"waiting":[%s]`, bytes.Join(waiting, comma))
		}
		for _, k := range l.Kinds {
			if own := byKind[k]; k.DayKey == kind.AllPuzzles {
				fmt.Fprintf(b, `,%q:[%s]`, k.Name, bytes.Join(own, comma))
			} else if k.DayKey == kind.FirstPuzzle && own != nil {
				fmt.Fprintf(b, `,%q:%s`, k.Name, own[0])
			}
		}
		fmt.Fprintf(b, ",\"puzzles\":[%s]}\n", bytes.Join(all, comma))
		return nil
	}})
}

var comma = []byte(",")

// puzzleJSON is one object with a puzzle's own keys, and then those that all have. One that waits has only those.
func (l *layout) puzzleJSON(d kind.Daily) ([]byte, error) {
	place := struct {
		Page          string `json:"page"`
		SolutionPage  string `json:"solution_page"`
		SolutionOpens string `json:"solution_opens,omitempty"`
		Series        string `json:"series"`
		Kind          string `json:"kind"`
	}{Page: l.moved(d.Page()), SolutionPage: l.moved(d.SolutionPage()), Series: d.Series, Kind: d.Kind.Name}
	if waits(d) {
		return json.Marshal(place)
	}
	if l.solutionWithheld(d) {
		place.SolutionOpens = l.solutionOpens(d).String()
	}
	own, errOwn := json.Marshal(d.JSON(d))
	common, err := json.Marshal(place)
	if err := errors.Join(errOwn, err); err != nil {
		return nil, err
	}
	return slices.Concat(own[:len(own)-1], comma, common[1:]), nil
}
