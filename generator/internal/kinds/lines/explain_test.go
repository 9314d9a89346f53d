package lines

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"threebythree/templates/words/wordstest"
	"threebythree/verify/fact"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
	"threebythree/verify/lines/explain"
	"threebythree/verify/lines/solve"
	"threebythree/verify/random"
)

// turnOf returns the same stones with a mark's player to move.
func turnOf(p *lines.Position, mark lines.Mark) *lines.Position {
	q, err := p.Game().SetUp(p.History(), lines.First+lines.Winner(mark-lines.X))
	if err != nil {
		panic(err)
	}
	return q
}

// after returns the moves, among some, that lead to a position which passes a test.
func after(p *lines.Position, moves []lines.Move, passes func(lines.Move) bool) (found []lines.Move) {
	for _, m := range moves {
		if p.Play(m) == nil {
			if passes(m) {
				found = append(found, m)
			}
			p.Undo()
		}
	}
	return found
}

func winsAtOnce(p *lines.Position) []lines.Move {
	mover := p.Turn()
	return after(p, p.Moves(), func(lines.Move) bool { return p.Winner() == mover })
}

func safeReplies(p *lines.Position) int {
	other := p.Turn().Other()
	return len(after(p, p.Moves(), func(lines.Move) bool { return p.Winner() != other && len(winsAtOnce(p)) == 0 }))
}

// finishes returns the empty cells that would finish a line with a stone.
func finishes(p *lines.Position, stone lines.Move) (cells []lines.Cell) {
	for _, line := range p.Game().LinesThrough(stone.Cell) {
		for _, cell := range line.Cells {
			if p.At(cell) == lines.Empty && !slices.Contains(cells, cell) &&
				p.Fills(line, lines.Move{Cell: cell, Mark: stone.Mark}) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// openFours reads off coordinates the headings in which a stone is one of four in a row that wins at either end.
func openFours(p *lines.Position, stone lines.Move) (headings [][2]int) {
	g, ends := p.Game(), finishes(p, stone)
	for _, a := range ends {
		for _, b := range ends {
			from, to, at := g.Coordinates(a), g.Coordinates(b), g.Coordinates(stone.Cell)
			for _, h := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
				for step := 1; step < 5; step++ {
					if to[0] == from[0]+5*h[0] && to[1] == from[1]+5*h[1] && at[0] == from[0]+step*h[0] &&
						at[1] == from[1]+step*h[1] {
						headings = append(headings, h)
					}
				}
			}
		}
	}
	return headings
}

// openThrees counts the headings in which a mark could make an open four, with a stone in it if one is given.
func openThrees(p *lines.Position, mark lines.Mark, with ...lines.Move) int {
	p, seen := turnOf(p, mark), map[[2]int]bool{}
	after(p, p.Moves(), func(m lines.Move) bool {
		for _, h := range openFours(p, m) {
			seen[h] = seen[h] || p.Winner() == lines.Undecided &&
				(len(with) == 0 || slices.Contains(openFours(p, with[0]), h))
		}
		return false
	})
	maps.DeleteFunc(seen, func(_ [2]int, counts bool) bool { return !counts })
	return len(seen)
}

func canFork(p *lines.Position, mark lines.Mark) bool {
	p = turnOf(p, mark)
	return len(after(p, p.Moves(), func(m lines.Move) bool {
		return p.Winner() == lines.Undecided && len(finishes(p, m)) > 1
	})) > 0
}

// winsWithin asks the solver whether a player, with the other to move, wins within some plies.
func winsWithin(p *lines.Position, plies int, player lines.Winner) bool {
	return new(solve.Solver).Search(p, solve.Query{Within: plies, Any: true, Budget: 2_000_000}).Winner == player
}

// holds judges a phrase about a turn, without the package that made it.
func holds(f fact.Fact, before, p *lines.Position, turn []lines.Move) bool {
	m, g, mover := turn[0], p.Game(), before.Turn()
	theirs := lines.X + lines.O - m.Mark
	had := func() int { return len(winsAtOnce(turnOf(before, theirs))) }
	left := func() int { return len(winsAtOnce(p)) }
	fours := len(finishes(p, m))
	block := func() error { return p.Play(lines.Move{Cell: finishes(p, m)[0], Mark: theirs}) }
	switch strings.TrimPrefix(f.Key, "explain.") {
	case "blocks.four", "blocks.line":
		return had() == 1 && left() == 0
	case "blocks.one-way":
		return left() > 0 && had() == left()+1
	case "leaves.four", "leaves.line":
		return left() > 0 && had() == left()
	case "blocks.three":
		return openThrees(before, theirs) > 0 && openThrees(p, theirs) == 0
	case "leaves.three":
		return openThrees(before, theirs) > 0 && openThrees(p, theirs) > 0
	case "blocks.fork":
		return canFork(before, theirs) && !canFork(p, theirs)
	case "leaves.fork":
		return canFork(before, theirs) && canFork(p, theirs)
	case "spoils":
		return slices.ContainsFunc(g.LinesThrough(m.Cell), func(line lines.Line) bool {
			var held [3]int
			for _, cell := range line.Cells {
				held[before.At(cell)]++
			}
			return held[m.Mark] == 0 && held[theirs] == f.Get("count")
		})
	case "makes.four":
		return fours == 1 && block() == nil && (p.Winner() != lines.Undecided || openThrees(p, m.Mark, m) == 0)
	case "makes.line":
		return fours == 1 || fours > 1 && g.Rule() == lines.Most
	case "makes.four-foul":
		return fours == 1 && block() != nil
	case "makes.open-four":
		return len(openFours(p, m)) > 0
	case "makes.double-four":
		return fours > 1 && len(openFours(p, m)) == 0
	case "makes.fork":
		return fours > 1
	case "makes.four-three":
		return fours == 1 && block() == nil && openThrees(p, m.Mark, m) > 0
	case "makes.line-and-fork":
		return fours == 1 && block() == nil && (p.Winner() != lines.Undecided || canFork(p, m.Mark))
	case "makes.double-three":
		return fours == 0 && openThrees(p, m.Mark, m) > 1
	case "makes.three":
		return fours == 0 && openThrees(p, m.Mark, m) == 1
	case "threatens.fork":
		return fours == 0 && canFork(p, m.Mark)
	case "threatens.fours", "threatens.run":
		return winsWithin(turnOf(p, m.Mark), 0, mover)
	case "idle.five":
		return fours == 0 && openThrees(p, m.Mark, m) == 0
	case "idle.line":
		return fours == 0 && (!canFork(p, m.Mark) || canFork(before, m.Mark))
	case "pair.blocks":
		return winsWithin(turnOf(before, theirs), 2, mover.Other()) && !winsWithin(p, 2, mover.Other())
	case "pair.leaves":
		return winsWithin(p, 2, mover.Other())
	case "pair.idle":
		return stonesToBlock(p, m.Mark) == 0
	case "pair.one":
		return stonesToBlock(p, m.Mark) == 1
	case "pair.two":
		return stonesToBlock(p, m.Mark) == 2
	case "pair.fork":
		return stonesToBlock(p, m.Mark) == 3
	case "safe.not":
		return left() > 0
	case "safe.only":
		return left() == 0 && safeReplies(before) == 1
	case "safe.no-reply":
		return safeReplies(p) == 0
	case "safe.one-reply":
		return safeReplies(p) == 1
	case "scores":
		return len(p.MadeLines())-len(before.MadeLines()) == f.Get("count")
	}
	return false
}

// stonesToBlock tries every cell and pair against a mark's lines of four in connect6. 3 stands for more.
func stonesToBlock(p *lines.Position, mark lines.Mark) int {
	var threats [][]lines.Cell
	for _, line := range p.Game().Lines() {
		rest := slices.DeleteFunc(slices.Clone(line.Cells), func(c lines.Cell) bool { return p.At(c) == mark })
		if len(rest) <= 2 && p.At(rest[0]) == lines.Empty && p.At(rest[len(rest)-1]) == lines.Empty {
			threats = append(threats, rest)
		}
	}
	fewest := min(3*len(threats), 3)
	for _, a := range slices.Concat(threats...) {
		for _, b := range slices.Concat(threats...) {
			if !slices.ContainsFunc(threats, func(t []lines.Cell) bool {
				return !slices.Contains(t, a) &&
					!slices.Contains(t, b)
			}) {
				fewest = min(fewest, len(slices.Compact([]lines.Cell{a, b})))
			}
		}
	}
	return fewest
}

// TestTheCalendarsExplanationsAreTrue holds each phrase to its position: along every
// solution, and after a move at random in place of each of its turns.
func TestTheCalendarsExplanationsAreTrue(t *testing.T) {
	record := regexp.MustCompile(`(?m)^(\S+) lines (\S+) .* : (.*) \| (.*)$`)
	source, met, turns, bare := random.Source(1), map[string]int{}, 0, 0
	for _, day := range record.FindAllStringSubmatch(projectText(t, firstMonths), -1) {
		judge := func(before, p *lines.Position) explain.Note {
			n := explain.Last(p)
			for _, f := range []fact.Fact{n.Stops, n.Makes, n.Idle} {
				if met[f.Key]++; f.Key != "" && !holds(f, before.Clone(), p.Clone(), n.Turn) {
					t.Errorf("%s: after %s, %s is not true", day[1], p.Game().FormatMoves(p.History()), f.Key)
				}
			}
			taken := func(c lines.Cell) bool { return p.At(c) != lines.Empty }
			if slices.ContainsFunc(n.Points, taken) || len(slices.DeleteFunc(slices.Clone(n.Stones), taken)) > 0 {
				t.Errorf("%s: after %s, the wrong cells are drawn", day[1], p.Game().FormatMoves(p.History()))
			}
			return n
		}
		p, end := mustRead(t, day[2], day[3]), mustRead(t, day[2], day[3]+" "+day[4])
		for p.Winner() == lines.Undecided {
			before, stray := p.Clone(), p.Clone()
			for p.Turn() == before.Turn() && p.Winner() == lines.Undecided {
				if err := p.Play(end.History()[len(p.History())]); err != nil {
					t.Fatal(err)
				}
				if moves := stray.Moves(); len(moves) > 0 {
					_ = stray.Play(moves[source.Below(len(moves))]) // it is legal
				}
			}
			judge(before, stray)
			if _, said := judge(before, p).Does(); p.Winner() == lines.Undecided {
				if turns++; !said {
					bare++
				}
			}
		}
	}
	t.Log(turns, "turns, of which", bare, "have no explanation;", met)
	if turns < 1000 || bare > turns/10 || len(met) < 25 {
		t.Error("too little was explained")
	}
}

func TestASolutionInWords(t *testing.T) {
	start := mustRead(t, "renju", "h8 j7 g8 k6 i9 l5 m4 g7 i10")
	moves, _ := start.Game().ParseMoves("h9", len(start.History()))
	var text []string
	for _, sentence := range display.Steps(start, moves)[0] {
		text = append(text, wordstest.English().Tell(sentence))
	}
	want := "White plays h9, " +
		"which makes a four that only a foul could block. Black cannot block at i8: a double three is a foul."
	if got := strings.Join(text, " "); got != want {
		t.Errorf("got %q", got)
	}
}
