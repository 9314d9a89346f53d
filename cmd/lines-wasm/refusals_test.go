package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func answerTo(call string, args map[string]string) string {
	text, _ := json.Marshal(calls.Answer(call, func(key string) string { return args[key] }))
	return string(text)
}

func TestAFinishedPuzzleHasNoHint(t *testing.T) {
	for _, c := range [][3]string{{"3x3-k3", "b2 b1 a1 c3", "a2 a3 c2"}, {"3x3-k3", "b2 b1 a1 c3", "a2 a3 c1 c2"},
		{"endless-k3", "0:0 5:5 1:0 7:5", "2:0"}} {
		got := answerTo("hint", map[string]string{"game": c[0], "setup": c[1], "played": c[2], "win_in": "2"})
		if !strings.Contains(got, `"key":"lines.error.over"`) {
			t.Errorf("%q: got %s", c, got)
		}
	}
}

func TestRefusalsNameGamesInWords(t *testing.T) {
	for _, c := range [][3]string{
		{"puzzle", "3x3-k3", "lines.game.tictactoe"},
		{"view", "4x4x4-k4", "lines.game.qubic"},
		{"view", "endless-k5-most", "lines.rule-name.most"},
	} {
		got := answerTo(c[0], map[string]string{"game": c[1], "seed": "1", "win_in": "6", "moves": "(;)"})
		if !strings.Contains(got, `"error"`) || !strings.Contains(got, c[2]) {
			t.Errorf("%q: got %s", c, got)
		}
	}
}

func TestARecordPicksItsGame(t *testing.T) {
	for _, c := range [][3]string{
		{"3x3-k3", "(;GM[4]SZ[15];B[hh])", `"game":"15x15-k5"`},
		{"3x3-k3", "(;GM[4];B[hh])", `"game":"15x15-k5"`},
		{"qubic", "(;SZ[19]RU[Renju];B[hh])", `"game":"19x19-k5-renju"`},
		{"renju", "(;SZ[15];B[hh])", `"game":"15x15-k5-renju"`},
		{"renju", "(;SZ[15]RU[Gomoku];B[hh])", `"game":"15x15-k5"`},
		{"gomoku", "(;GM[511];B[jj])", `"game":"19x19-k6-connect6"`},
		{"gomoku", "(;SZ[5:4]RU[5x4-k4-torus];B[aa])", `"game":"5x4-k4-torus"`},
		{"gomoku", "(;GM[2]SZ[19];B[aa])", "lines.error.sgf-game"},
		{"gomoku", "(;SZ[15]RU[8];B[aa])", "lines.error.record-rules"},
		{"3x3-k3", "<game><move>h8 h9</move></game>", `"game":"15x15-k5"`},
		{"renju", "<game><move>h8 h9</move></game>", `"game":"15x15-k5-renju"`},
		{"3x3-k3", "Piskvorky 20x20, 11:11, 0\n1,1,0", `"game":"20x20-k5"`},
		{"renju", "Piskvorky 15x15, 11:11, 0\n1,1,0", `"game":"15x15-k5-renju"`},
		{"3x3-k3", `[GameType "61,15"] 1. h8`, `"game":"15x15-k5-exact"`},
		{"gomoku", "(;EV[connect6.a];B[j10])", `"game":"19x19-k6-connect6"`},
		{"3x3-k3", "white: h8_i9; to-play: white", `"game":"15x15-k5"`},
		{"renju", "f8 a1 g8 a3 h9 a5 h10 a7 h8", "lines.note.fouled"},
		{"renju", "white: a1 a2 a3 a4; to-play: white", `"moves":[]`},
		{"3x3-k3", "1. H8 i9", `"game":"15x15-k5"`},
		{"3x3-k3", "j10 s19", `"game":"19x19-k5"`},
		{"3x3-k3", "a1.1 b2.2", `"game":"4x4x4-k4"`},
		{"3x3-k3", "0:0 -1:2", `"game":"endless-k5"`},
		{"3x3-k3", "a1 d4", "lines.cause.off-board"},
		{"3x3-k3-wild", "a1", "lines.cause.needs-mark"},
		{"renju", "h8 i9", `"game":"15x15-k5-renju"`},
	} {
		if got := answerTo("record", map[string]string{"game": c[0], "moves": c[1]}); !strings.Contains(got, c[2]) {
			t.Errorf("%q: got %.300s", c, got)
		}
	}
}
