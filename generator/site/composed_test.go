package site

import (
	"strings"
	"testing"
)

const (
	composedConfig = `salt: tests
start: 2027-01-04
series:
  - {name: lines, lines: [{game: 5x5-k4, win_in: 2}]}
  - {name: endgame, endgame: tens}
pins:
`
	ownLines   = "  - {date: 2027-01-04, series: lines, black: d2 c3 a2 d4, white: e1 d3 e2 a5}\n"
	ownEndgame = "  - {date: 2027-01-04, series: endgame, grid: 5D 7S 2S 6S . TH 8D JD 5S, deck: JH 2D AH 4D}\n"
)

func TestAnEditorsOwnPositionsAreProvedAndStored(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+composedConfig+ownLines+ownEndgame)
	f.Today, f.Ahead = "2027-01-03", 1
	f.build()
	holds(t, f.read("content/calendar/2027-01.txt"), "calendar 2",
		"seed=own win_in=2 proved=unique : d2 e1 c3 d3 a2 e2 d4 a5 | b2",
		"seed=own grid=5D,7S,2S,6S,.,TH,8D,JD,5S deck=JH,2D,AH,4D : b2 xd")
	holds(t, f.read("public/day/2027-01-04/solution/endgame/index.html"), "The editor made this endgame")

	// Once the day is published, its pins must be known for what is stored.
	stored := f.tree("content/calendar")
	f.Today, f.Ahead = "2027-01-04", 0
	lacks(t, strings.Join(f.build().Notes, "\n"), "Pinned")
	f.same(stored, "content/calendar")
}

func TestAPositionThatIsNoPuzzleIsRefusedWithTheReason(t *testing.T) {
	for pin, reason := range map[string]string{
		"lines, game: tictactoe, moves: a1 b1, win_in: 3":             "a second solution: both",
		"lines, game: gomoku, black: g8 h8 i8, white: a1 a3 a5":       "a second solution: both",
		"lines, game: tictactoe, moves: a1 b1 a2 b2":                  "a shorter solution, a win in 1: a3",
		"lines, game: tictactoe, moves: b2 a1":                        "no forced win",
		"lines, black: a1 b2 c1, white: e5, to_play: black":           "taking turns",
		"lines, moves: a1 z9":                                         "z9",
		"lines, moves: a1, seed: 4":                                   "not both",
		"lines, grid: 5D":                                             `unknown key "grid"`,
		"endgame, grid: TC . . JD . . . . ., deck: TH TD TS JH":       "other squares win too",
		"endgame, grid: . . . . . . . . ., deck: AH AD AS AC":         "no play wins",
		"endgame, grid: 5D 7S 2S 6S . TH 8D JD 5S, deck: JH 2D AH 5D": "5D stands twice",
		"endgame, grid: 5D 7S, deck: JH 2D AH 4D":                     "nine squares",
		"endgame, grid: 5D 7S 2S 6S . TH 8D JD 5S, deck: JH":          "from 4 to 8",
	} {
		f := newSite(t, "-- site.yaml --\n"+composedConfig+"  - {date: 2027-01-04, series: "+pin+"}\n")
		f.refuses("site.yaml:7", reason)
	}
	newSite(t, "-- site.yaml --\n"+smallConfig+"pins: [{date: 2027-01-04, moves: a1}]\n").refuses("classic takes only a seed")
}
