package lines

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"threebythree/templates/words/wordstest"
	"threebythree/verify/fact"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
)

// factOf undoes Fact.Plain.
func factOf(plain any) fact.Fact {
	f := fact.Fact{Key: plain.(map[string]any)["key"].(string)}
	for name, value := range plain.(map[string]any)["args"].(map[string]any) {
		if _, nested := value.(map[string]any); nested {
			value = factOf(value)
		}
		f.Args = append(f.Args, fact.Arg{Name: name, Value: value})
	}
	return f
}

func told(plainFacts any) string {
	var all []string
	for _, plain := range plainFacts.([]any) {
		all = append(all, wordstest.English().Tell(factOf(plain)))
	}
	return strings.Join(all, " ")
}

// TestTheCalendarsSentencesAreTrue reads what a solver is told at each step of each day, and holds it to the moves.
func TestTheCalendarsSentencesAreTrue(t *testing.T) {
	record := regexp.MustCompile(`(?m)^(\S+) lines (\S+) .* : (.*) \| (.*)$`)
	days := record.FindAllStringSubmatch(projectText(t, firstMonths), -1)
	if len(days) < 365 {
		t.Fatalf("found only %d days", len(days))
	}
	barred := 0
	for _, day := range days {
		p, end := mustRead(t, day[2], day[3]), mustRead(t, day[2], day[3]+" "+day[4])
		solution := end.History()[len(p.History()):]
		faults := faultsOfBrief(p, end, solution)
		for _, move := range solution {
			before := p.Clone()
			if err := p.Play(move); err != nil {
				t.Fatal(err)
			}
			faults = append(faults, faultsOfView(before, p)...)
			barred += strings.Count(told(display.View(p)["notes"]), "could not block")
		}
		if len(faults) > 0 {
			t.Errorf("%s: %s", day[1], strings.Join(faults, "; "))
		}
	}
	if barred == 0 {
		t.Error("no day names a block that is a foul")
	}
}

func faultsOfBrief(start, end *lines.Position, solution []lines.Move) (faults []string) {
	g, brief := start.Game(), told(display.Brief(start))
	letter := func(ply int) string { return strings.ToUpper(solution[ply].Mark.String()) }
	want := "You are " + letter(0) + "."
	switch {
	case g.EitherMark():
		want = "Place either mark."
	case g.Rule() == lines.Swap:
		want = fmt.Sprintf("You place %s, then they place %s, then you place %s.", letter(0), letter(1), letter(2))
	case display.Flatten(g).Stones:
		want = map[string]string{"X": "You are Black.", "O": "You are White."}[letter(0)]
	}
	if !strings.HasPrefix(brief, want) || !strings.Contains(brief, fmt.Sprintf(" %d ", g.K())) {
		faults = append(faults, fmt.Sprintf("%q should start %q, and give the line's length", brief, want))
	}
	if strings.Contains(brief, "fills with no") != (len(end.MadeLines()) == 0) {
		faults = append(faults, fmt.Sprintf("%q, but the win has %d lines", brief, len(end.MadeLines())))
	}
	all := wordstest.English().Tell(display.Title(g)) + brief + told(display.Shape(g)["rules"])
	if strings.Contains(all, "{") || strings.Contains(all, "-k") {
		faults = append(faults, all+" is not in words")
	}
	return faults
}

func faultsOfView(before, p *lines.Position) (faults []string) {
	g, view := p.Game(), display.View(p)
	notes, latest := told(view["notes"]), p.History()[len(p.History())-1]
	if view["lastBy"] != before.Turn().String() ||
		!slices.Contains(view["last"].([]any), any(g.CellName(latest.Cell))) {
		faults = append(faults, fmt.Sprint("the last move is told as ", view["last"], " by ", view["lastBy"]))
	}
	if g.Rule() == lines.Most {
		var made [3]int
		for _, line := range g.Lines() {
			if mark := p.At(line.Cells[0]); !slices.ContainsFunc(line.Cells,
				func(c lines.Cell) bool { return p.At(c) != mark }) {
				made[mark]++
			}
		}
		if notes != fmt.Sprintf("Lines made: X has %d, and O has %d.", made[lines.X], made[lines.O]) {
			faults = append(faults, "the score is told as "+notes)
		}
	}
	if g.Rule() != lines.Renju || p.Winner() != lines.Undecided {
		return faults
	}
	blacksTurn, marked := p, view["fouls"].(map[string]any)
	if p.Turn() == lines.Second {
		blacksTurn = before
	}
	markedBefore := display.View(before)["fouls"].(map[string]any)
	for _, cell := range g.Cells() {
		if blacksTurn.At(cell) != lines.Empty {
			continue
		}
		name, foul := g.CellName(cell), blacksTurn.Foul(cell)
		isBarred := foul != "" && blacksTurn.Completes(lines.Move{Cell: cell, Mark: lines.O})
		if isBarred != strings.Contains(notes, "block at "+name+": "+foul) {
			faults = append(faults, fmt.Sprintf("%q is wrong about %s", notes, name))
		}
		if p.Turn() == lines.First && (foul != "") != (marked[name] != nil) {
			faults = append(faults, "the foul mark of "+name+" is wrong")
		}
		if p.Turn() == lines.First && isBarred && markedBefore[name] == nil {
			faults = append(faults, "White was not shown the foul at "+name)
		}
	}
	return faults
}
