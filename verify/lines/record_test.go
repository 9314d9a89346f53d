package lines

import (
	"strings"
	"testing"
)

func TestRecordsNameTheirGameAndPosition(t *testing.T) {
	for _, c := range [][3]string{
		{"(;GM[1]FF[4]SZ[15];B[hh];W[ih])", "15x15-k5", "h8 i8"},
		{"Game 12 (rated)\n(;GM[5]5A[gg][hh]KM[5.5];B[hh];W[ih];)\n---", "15x15-k5-renju", "h8 i8"},
		{"(;RU[Soosyrv-8]SZ[15:15];B[HH];W[tt];B[])", "15x15-k5-renju", "h8"},
		{"(;RU[1]SZ[20];B[tt])", "20x20-k5-exact", "t1"},
		{"(;RU[0];B[hh])", "15x15-k5", "h8"},
		{"(;RU[4];B[hh])", "15x15-k5-renju", "h8"},
		{"(;GM[5]RU[Japanese];B[hh])", "15x15-k5-renju", "h8"},
		{"(\n;GM[4]RU[Japanese];B[hh])", "15x15-k5", "h8"},
		{"(;RU[5x4-k4-torus]SZ[5:4];B[aa])", "5x4-k4-torus", "a4"},
		{"(;FF[3]SiZe[15]AddBlack[hh];White[ih])", "15x15-k5", "black: h8; to-play: white; moves: i8"},
		{"(;AB[hh][ih]AW[aa][ca]PL[W])", "15x15-k5", "black: h8 i8; white: a15 c15; to-play: white"},
		{"(;AB[hh:ii]AW[aa])", "15x15-k5", "black: h8 i8 h7 i7; white: a15; to-play: black"},
		{"(;AB[hh]AW[aa];W[bb];B[cc])", "15x15-k5", "black: h8; white: a15; to-play: white; moves: b14 c13"},
		{"(;RU[Renju]AB[fh][gh][hf][hg][hh]AW[aa][ca][ea][ga][ia])", "15x15-k5-renju",
			"black: f8 g8 h10 h9 h8; white: a15 c15 e15 g15 i15; to-play: black"},
		{"(;SZ[15];W[hh];B[ii])", "15x15-k5", "to-play: white; moves: h8 i7"},
		{"(;B[hh];W[];B[ii];W[aa])", "15x15-k5", "black: h8; to-play: black; moves: i7 a15"},
		{"(;B[hh];W[ii];AE[ii]AB[aa]PL[W])", "15x15-k5", "black: h8 a15; to-play: white"},
		{"(;B[hh]PL[W];W[ii]PL[B])", "15x15-k5", "h8 i7"},
		{"(;EV[connect6.ld];B[j10];W[i9l10];B[resign])", "19x19-k6-connect6", "j10 i9 l10"},
		{"(;GM[511];B[JJ];W[aabb];B[cc];B[dd])", "19x19-k6-connect6", "j10 a19 b18 c17 d16"},
		{"Piskvorky 20x20, 11:11, 0\r\n1,1,0\r\n20,19,5\r\n2 fast.zip\r\nb.zip\r\n-1\r\n1,Freestyle20\r\n", "20x20-k5",
			"a20 t2"},
		{"Piskvorky 20x20, 11:11, 0\n1,1,0\nb.zip\n2 fast.zip", "20x20-k5", "a20"},
		{"\ufeffPiskvorky 15x15, 11:11, 0\n8,8,0\n\n8,7,0\n-1\n2,Renju", "15x15-k5-renju", "h8 h9"},
		{"[Black \"a [b]\"]\n[GameType \"61,15\"]\n1. h8 i9 2. g7 black 3. a1 0-1\n[Black \"c\"]\n1. b2",
			"15x15-k5-exact", "h8 i9 g7 a1"},
	} {
		g, err := RecordGame(c[0])
		if err != nil || g == nil || g.String() != c[1] {
			t.Errorf("%q is of the game %v, %v", c[0], g, err)
			continue
		}
		p := mustRead(t, c[1], c[0])
		sgf, _ := p.Game().FormatSGF(p.History())
		for _, form := range []string{c[0], c[2], sgf} {
			if got := mustRead(t, c[1], form).Record(); got != c[2] {
				t.Errorf("%q reads as %q, not %q", form, got, c[2])
			}
		}
	}
}

func TestListsAsSitesWriteThem(t *testing.T) {
	for _, text := range []string{
		"h8_i9_a1", "H8-I9-A1", "1) h8 2) i9 3) a1", "1. h8 white 2. -- i9 3... a1 1/2-1/2",
		"h8 i9 a1 pass", "moves: h8 i9 a1",
		"\ufeff<?xml version=\"1.0\"?>\n<games><game rule=\"7\">\n<move>h8 i9\na1</move></game><game><move>b2</move></game>",
	} {
		if got := mustRead(t, "gomoku", text).Record(); got != "h8 i9 a1" {
			t.Errorf("%q reads as %q", text, got)
		}
		if g, err := RecordGame(text); g != nil || err != nil {
			t.Errorf("%q names %v, %v", text, g, err)
		}
	}
}

func TestPairsOfNumbersAreRefusedBeforeAGameIsAskedFor(t *testing.T) {
	if _, err := RecordGame("2,-1, 0,0"); err == nil || !strings.Contains(err.Error(), "Gomocup's openings") {
		t.Errorf("got %v", err)
	}
}

func TestRulesThatAreNotKnownAreNeverTakenForFreestyle(t *testing.T) {
	for _, rules := range []string{"8", "9", "2", "5", "12", "-1", "Caro", "Standard Caro", "Pente", "Omok", "Swap2"} {
		records := []string{"(;GM[4]SZ[15]RU[" + rules + "];B[gg])"}
		if rules == "Caro" {
			records = append(records, "Piskvorky 15x15, 11:11, 0\n7,7,0\n-1\n1,Caro")
		}
		for _, record := range records {
			_, named := RecordGame(record)
			_, pasted := mustGame(t, "gomoku").ReadPasted(record)
			for _, err := range []error{named, pasted} {
				if err == nil || !strings.Contains(err.Error(), `"`+strings.ToLower(rules)+`", are not among`) {
					t.Errorf("%q: got %v", record, err)
				}
			}
			if got := mustRead(t, "renju", record).Record(); got != "g9" {
				t.Errorf("in a game that was chosen, %q reads as %q", record, got)
			}
		}
	}
}

func TestFaultyRecordsAreRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"(;B[hh];B[ii])":    "move 2: the mark to place now is o",
		"(;B[hh];W[zz])":    `W has "zz" at move 2`,
		"(;AB[aa:zz])":      `AB has "aa:zz"`,
		"(;B[hh];W[qc])":    `gives no size, so its board was taken to be 15x15, and "qc" at move 2`,
		"(;SZ[15];B[qc])":   `B has "qc" at move 1`,
		"2,-1, 0,0,\n-3,1":  "pairs of numbers",
		"(7,7) (8,8)":       "pairs of numbers",
		"[[7, 7], [8, 8]]":  "pairs of numbers",
		"(h8 i9)":           `"(h8" is not a cell`,
		"<html>h8</html>":   "only in RIF's format",
		"<game><move>h8 i9": "only in RIF's format",
		"<game><move/></game><game><move>h8</move>": "only in RIF's format",
		"(;PL[red])":                                `PL has "red"`,
		"(;GM[1]RU[Japanese];B[dd])":                "a game of Go",
		"(;B[hh]C[\x95\\];W[ii])":                   "unclear where C ends",
		"Piskvorky 20x20, 11:11, 0\n1,1,0":          `board is "20x20"`,
		"Piskvorky 15x15\n1,1,0\nx,2\n3,3,0":        `line 3 has "x,2"`,
		"Piskvorky 15x15\n1,1,0\n2,x,0":             `line 3 has "2,x,0"`,
		"black h8 i8 white a1":                      `"black" is not a cell`,
		"h8 1-0 i9":                                 "after the result",
		"black: h8 i8":                              "say who is to play",
		"black: h8; white: h8":                      "h8 is already taken",
		"(;" + strings.Repeat("AB[aa:oo]", 9) + ")": "limit of 2000",
	} {
		if _, err := mustGame(t, "gomoku").Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestARecordMayEndInAFoul(t *testing.T) {
	p := mustRead(t, "renju", "f8 a1 g8 a3 h9 a5 h10 a7 h8 0-1")
	before, foul, ok := p.BeforeFoul()
	if !ok || p.Winner() != Second || before.Winner() != Undecided || before.Foul(foul.Cell) != "a double three" {
		t.Errorf("got %v, %v", p.Winner(), ok)
	}
}

func TestStonesMayAlreadyDecideTheGame(t *testing.T) {
	for _, c := range [][3]string{
		{"tictactoe", "white: a1 a2 a3; to-play: white", "second"},
		{"endless-k3", "black: 0:0 0:1 0:2 9:9; to-play: white", "first"},
		{"3x3-k3-wild", "white: a1 a2 a3", "first"},
		{"3x3-k3-silverman", "white: a1 a2 a3; to-play: black", "first"},
		{"tictactoe", "black: a1 b1 c2 a3 b3; white: c1 a2 b2 c3", "none"},
		{"renju", "black: a1 a2 a3 a4 a5 a6; to-play: black", "undecided"},
	} {
		p := mustRead(t, c[0], c[1])
		if hasLine := len(p.MadeLines()) > 0; p.Winner().String() != c[2] || p.Game().Start().Winner() != p.Winner() ||
			hasLine != (p.Winner() == First || p.Winner() == Second) {
			t.Errorf("%q: got %v", c, p.Winner())
		}
	}
}

func TestPlayMayCrossTheBoundOfTheEndlessBoard(t *testing.T) {
	g := mustGame(t, "endless-k4")
	p := mustRead(t, "endless-k4", "1000000000:0 0:0 999999999:-1000000000 0:9")
	for _, m := range p.Moves() {
		mustRead(t, "endless-k4", p.Record()+" "+g.MoveName(m))
	}
	for _, text := range []string{"1000000001:0", "0:0 2000000000:0"} {
		if _, err := g.Read(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
