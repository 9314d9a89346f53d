package site

import (
	"strings"
	"testing"

	"threebythree/verify/lines"
)

func TestLinePuzzlesRotateClimbAndNeverRepeat(t *testing.T) {
	f := newSite(t, "-- site.yaml --\nsalt: tests\nstart: 2026-12-30\nseries:\n  - name: lines\n    lines:\n      monday: [tictactoe, 3x3+d2-k3]\n      sunday: {game: 4x3-k3, win_in: 3}\n")
	f.Ahead = 7 * 12
	f.build()
	puzzles, err := Calendar(f.Dir, "", "")
	if err != nil {
		t.Fatal(err)
	}
	seen, counts := map[string]bool{}, map[string]int{}
	for _, puzzle := range puzzles {
		if puzzle.Game != "lines" {
			continue
		}
		g, _ := lines.ParseGame(puzzle.Rules)
		p, _ := g.Read(puzzle.Position)
		solution, _ := g.ParseMoves(puzzle.Solution, len(p.History()))
		if err := (lines.Puzzle{Game: g, Setup: p.History(), N: puzzle.Keys["win_in"].(int), Solution: solution, Unique: true}).Check(); err != nil {
			t.Errorf("%s: %v", puzzle.Date, err)
		}
		seen[p.Key(g.Symmetries())] = true
		counts[puzzle.Rules] += puzzle.Keys["win_in"].(int)
	}
	if len(seen) != 24 || counts["3x3-k3"] != 6*2 || counts["3x3+d2-k3"] != 6*2 || counts["4x3-k3"] != 12*3 {
		t.Errorf("twelve weeks have %d distinct positions, with lengths that add up to %v", len(seen), counts)
	}
	holds(t, f.read("public/day/2027-01-03/solution/lines/index.html"), "Only one first move wins in 3", `<svg class="lines-diagram"`)

	const file = "content/calendar/2027-01.txt"
	f.write(file, strings.Replace(f.read(file), "win_in=3", "win_in=2", 1))
	f.refuses("2027-01-03 lines: its solution fails the check")
}

func TestAGameThatRunsOutFailsTheBuild(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+onePreset+"lines:\n  monday: &tiny {game: tictactoe, win_in: 3}\n  tuesday: *tiny\n  friday: *tiny\n")
	f.Ahead = 40 // tic-tac-toe has only nine such puzzles
	f.refuses("site.yaml:5: lines: 3x3-k3 has run out of new puzzles")
}

func TestLineDiagrams(t *testing.T) {
	f := newSite(t, "-- articles/plain.md --\nText.\n-- articles/a.md --\n"+
		fenced("position", "game: renju\nfrom: f8 a1 g8 a3 h9 a5 h10 a7\nfoul: h8")+
		fenced("exercise", "game: 3x3+d2-k3\nwin_in: 4"))
	f.build()
	holds(t, f.read("public/articles/a/index.html"), "Black: f8, g8, h9, h10. White: a1, a3, a5, a7. Marked: h8.", "(1)\u00a0b2 ", "assets/lines-")
	lacks(t, f.read("public/articles/plain/index.html"), "assets/lines-")
	for block, want := range map[string]string{
		fenced("replay", "game: 3x3-k3\nmoves: a1 a1"):          "a.md:3: moves: move 2: a1 is already taken",
		fenced("position", "game: 3x3-k4"):                      "a.md:2: game: impossible game",
		fenced("position", "game: renju\nfoul: h8"):             "a.md:3: foul: h8 is not a foul",
		fenced("exercise", "game: 3x3-k3\nfrom: b2\nwin_in: 3"): "a.md:2: no win in 3 was proved",
	} {
		f.write("content/articles/a.md", block)
		f.refuses(want)
	}
}
