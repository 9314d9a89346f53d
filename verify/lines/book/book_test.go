package book

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"threebythree/verify/lines"
)

// fork has x on 0, 1, 7 and 11, and o out of the way. Cell 3 makes two threes.
const fork = "xx5x3x18o6o3o19o"

func confirm(t *testing.T, text string, jobs int) Report {
	t.Helper()
	b, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	calls := 0
	r, err := b.Confirm(context.Background(), jobs, func(int) { calls++ })
	if err != nil || calls != b.Len() {
		t.Fatalf("%v after %d of %d positions", err, calls, b.Len())
	}
	return r
}

func TestAutomorphismsKeepLines(t *testing.T) {
	b, err := Parse("0")
	if err != nil {
		t.Fatal(err)
	}
	mask := func(line lines.Line, image automorphism) (bits uint64) {
		for _, cell := range line.Cells {
			bits |= 1 << image[cell]
		}
		return bits
	}
	isLine, distinct := map[uint64]bool{}, map[automorphism]bool{}
	for _, image := range b.images {
		distinct[image] = true
		for _, line := range b.game.Lines() {
			isLine[mask(line, image)] = true
		}
	}
	if len(distinct) != 192 || len(isLine) != 76 {
		t.Errorf("%d automorphisms take the lines to %d sets; want 192 and 76", len(distinct), len(isLine))
	}
}

func TestAWonPositionIsNotTheWholeGame(t *testing.T) {
	want := Report{Positions: 1, Replies: 55, Wins: 55}
	for _, text := range []string{fork + " 3",
		"\ufeffA notice.\r\n-----\r\n\r\n" + strings.ToUpper(fork) + "\t3 \r\n"} {
		if got := confirm(t, text, 1); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

// After the move 0, the replies 1 and 2 are images of each other.
func TestRepliesFindTheirImagesAndGaps(t *testing.T) {
	text := " 0\nxo 63\n"
	got := confirm(t, text, 1)
	if got.Winner != lines.Undecided || !got.HasStart || got.ToBook != 2 || len(got.Gaps) != 2 ||
		fmt.Sprint(got.Gaps[0]) != "{1 [0 3]}" {
		t.Errorf("got %+v", got)
	}
	if again := confirm(t, text, 4); !reflect.DeepEqual(got, again) {
		t.Errorf("four jobs gave %+v, and one %+v", again, got)
	}
}

func TestAMoveThatLosesIsAGap(t *testing.T) {
	// o holds 60, 61 and 62, and the book ignores it.
	if got := confirm(t, "xx5x52ooo 2", 1); len(got.Gaps) != 1 || got.Winner != lines.Undecided {
		t.Errorf("got %+v", got)
	}
}

func TestABlockIsFollowedByEveryReply(t *testing.T) {
	// The reply 2 makes o's three in 1, 2 and 3, which x must block at 0.
	b, err := Parse("1o1o20x18x 62")
	if err != nil {
		t.Fatal(err)
	}
	w := walker{book: b}
	w.p, _ = b.game.Replay(append(b.entries[0].setup, lines.Move{
		Cell: 62, Mark: lines.X}, lines.Move{Cell: 2, Mark: lines.O}))
	if w.isWon(w.p.History()[5]) || w.Blocks == 0 || w.p.At(0) != lines.X {
		t.Errorf("got %+v after %s", w.Report, b.game.FormatMoves(w.p.History()))
	}
}

func TestDamagedBooks(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "no positions",
		"notice\n---\n":                 "no positions",
		"notice\n---\n 0\nx14o":         `line 4: "x14o" is not a position and a move`,
		"x14o 12 13":                    "line 1: \"x14o 12 13\" is not",
		" 0\n\nx1?o 5":                  `line 3: the position "x1?o" may hold only x, o and numbers`,
		"x63o 5":                        "more than 64 cells",
		"x99999999999999999999o 5":      "more than 64 cells",
		"xxo 5":                         "has 2 of x and 1 of o",
		"xo 64":                         `the move "64" is not a cell from 0 to 63`,
		"xo 1":                          "the move 1 is on a cell that is taken",
		"xxxxooo1o 20":                  "is a finished game",
		strings.Repeat("0", MaxBytes+1): "limit of 1 MB",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{" 0\nx14o 12\n", "notice\n---\n" + fork + " 3", "x62o 1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := Parse(text)
		if err != nil {
			return
		}
		for _, e := range b.entries {
			if p, err := b.game.Replay(e.setup); err != nil || p.Play(lines.Move{Cell: e.move, Mark: lines.X}) != nil {
				t.Errorf("line %d was accepted, but cannot be played", e.line)
			}
		}
	})
}
