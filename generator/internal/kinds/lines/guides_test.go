package lines

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"threebythree/templates/words/wordstest"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
	"threebythree/verify/lines/referee"
	"threebythree/verify/lines/solve"
)

// firstMonths is a sample of the project's calendar that does not grow with it.
const firstMonths = "calendar/202[67]-*.txt"

// projectText joins the project's own files that match a pattern.
func projectText(t *testing.T, pattern string) (all string) {
	files, _ := filepath.Glob(filepath.Join("../../../../content", pattern))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		all += string(text)
	}
	return all
}

func mustRead(t *testing.T, game, moves string) *lines.Position {
	t.Helper()
	g, err := parseGame(game)
	if err != nil {
		t.Fatal(err)
	}
	p, err := g.Read(moves)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestGuideLinksOpenWhatTheySay(t *testing.T) {
	headings := map[string]string{
		"have a game": "Gomoku", "play one of them": "4 in a row, 4×4",
		"Try both recipes on the computer": "Tic-tac-toe",
		"take Black":                       "Renju", "Qubic": "Qubic", "hypercube": "3 in a row, 3×3×3×3",
		"Silverman's game":        "Silverman’s game",
		"Extra cell by a side":    "3 in a row, 3×3 with an extra cell at d2",
		"Extra cell off a corner": "3 in a row, 3×3 with an extra cell at d4",
		"3×4":                     "3 in a row, 3×4", "4×4 cylinder": "3 in a row, 4×4 cylinder",
		"3×3 torus":      "3 in a row, 3×3 torus",
		"3×3 projective": "3 in a row, 3×3 projective plane",
		"4×4":            "4 in a row, 4×4", "5×5": "4 in a row, 5×5", "6×5": "4 in a row, 6×5",
		"Wild": "3 in a row, 3×3 (either mark)", "Maker": "3 in a row, 3×3 (one builds, one blocks)",
		"Swap": "3 in a row, 3×3 (swapping marks)", "Most": "3 in a row, 3×3 (most lines)",
	}
	// In a table, the rest of the row gives the line's length and the game's result.
	link := regexp.MustCompile(`\[([^\]]+)\]\(/lines/[^?)]*\?([^)]+)\)(?: \| ([^|]+) \| \{\{lines/([^/]+)/)?`)
	for _, found := range link.FindAllStringSubmatch(projectText(t, "articles/*.md"), -1) {
		label, column, figure := found[1], found[3], found[4]
		query, _ := url.ParseQuery(found[2])
		g := mustRead(t, query.Get("game"), "").Game()
		// With only a game in the link, the reader moves first, against the computer.
		if got := wordstest.English().Tell(display.Title(g)); got != headings[label] || len(query) != 1 {
			t.Errorf("%q opens %q with %v; want %q", label, got, query, headings[label])
		}
		if k, err := strconv.Atoi(column); err == nil && k != g.K() || figure != "" && figure != g.String() {
			t.Errorf("the row of %q is not about %s", label, g)
		}
		delete(headings, label)
	}
	if len(headings) > 0 {
		t.Errorf("no guide has the links %v", headings)
	}
}

// taught gives, for each exercise's position, the lines of play that its text describes.
var taught = map[string][]string{
	"h8 h9 i9 i8 g7 f6 h11 h7 i11 e9":         {"k11 j10 j11"},
	"a1 c3 c1 b1":                             {"a3 a2 b2", "a3 b2 a2"},
	"b1 b2 a2 c3":                             {"a1 c1 a3", "a1 a3 c1"},
	"b1 b2 b3 a1 c3":                          {"a3 a2 c1", "a3 c1 a2"},
	"h8 j7 g8 k6 i9 l5 m4 g7 i10":             {"h9 a1 i8"},
	"a1.1 b3.2 b2.2 a4.1 d4.1 c2.2 d4.2 b1.4": {"d4.4 d4.3 c3.3", "d4.4 c3.3 d4.3"},
	"b2 a1":     {"c2 a2 d2", "c2 d2 a2"},
	"b2=x a1=o": {"c3=o a2=x c2=x", "c3=o a2=o a3=o"},
}

func TestExercisesAcceptWhatTheyTeach(t *testing.T) {
	text := projectText(t, "articles/*.md")
	exercises := regexp.MustCompile("```exercise\ngame: (.*)\nfrom: (.*)\nwin_in: (.*)").FindAllStringSubmatch(text, -1)
	if len(exercises) != len(taught) || strings.Count(text, "\nwin_in:") != len(taught) {
		t.Errorf("found %d exercises, and know what %d teach", len(exercises), len(taught))
	}
	var solver solve.Solver
	for _, found := range exercises {
		start := mustRead(t, found[1], found[2])
		winIn, _ := strconv.Atoi(found[3])
		z := lines.Puzzle{Game: start.Game(), Setup: start.History(), N: winIn}
		if len(taught[found[2]]) == 0 {
			t.Errorf("nothing is known to be taught by %s", found[2])
		}
		for _, line := range taught[found[2]] {
			moves := mustRead(t, found[1], found[2]+" "+line).History()[len(z.Setup):]
			for played := 1; played <= len(moves); played += 2 {
				if !winsFrom(t, z, moves[:played], &solver) {
					t.Errorf("after %s, move %d of %s does not win", found[2], played, line)
				}
			}
		}
	}
}

// winsFrom plays on by the referee's hints, against its defence.
func winsFrom(t *testing.T, z lines.Puzzle, played []lines.Move, solver *solve.Solver) bool {
	attempt, err := referee.Resume(z, played)
	if err == nil {
		err = attempt.Reply(solver, exerciseBudget)
	}
	if err != nil {
		t.Fatal(err)
	}
	hint, err := attempt.Hint(solver, exerciseBudget)
	if err != nil {
		return attempt.Result() == referee.Won
	}
	return winsFrom(t, z, append(attempt.Position().Clone().History()[len(z.Setup):], hint), solver)
}
