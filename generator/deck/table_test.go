package deck

import (
	"slices"
	"strings"
	"testing"

	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
	"threebythree/verify/patience/players"
)

func tableGame(variant string, typed TypedTable) (patience.Game, error) {
	v, _ := patience.ParseVariant(variant)
	table, err := typed.Read(v)
	if err != nil {
		return patience.Game{}, err
	}
	return table.Game()
}

// A table that follows a game, and the same table typed afresh in either way, must show what the game shows.
func TestATableShowsWhatItsGameShows(t *testing.T) {
	for i, v := range patience.Variants() {
		game := Game(uint64(i), v)
		moves, _ := players.Play(game, players.New("outs"))
		table := Table{Variant: v}
		for number, move := range moves {
			table.Card = game.Card()
			byGone := TypedTable{
				Grid: endgame.FormatGrid(game.Grid()), Card: game.Card().String(),
				Gone: patience.FormatCards(table.Gone), JustCleared: table.JustCleared,
			}
			byUnseen := byGone
			if game.Left() > 1 {
				byUnseen.Gone, byUnseen.Unseen = "", patience.FormatCards(game.Deck()[1:])
			} else if game.Left() == 0 {
				byUnseen.Gone, byUnseen.Card = "", "None"
			}
			for _, typed := range []TypedTable{byGone, byUnseen} {
				if got, err := tableGame(v.String(), typed); err != nil || got.View() != game.View() {
					t.Fatalf("%s, move %d: %+v gave %+v (%v), want %+v",
						v, number+1, typed, got.View(), err, game.View())
				}
			}
			table, _ = table.Play(move)
			game, _ = game.Play(move)
			if table.Grid != game.Grid() {
				t.Fatalf("%s, move %d: the table has %v, want %v", v, number+1, table.Grid, game.Grid())
			}
		}
	}
}

func TestATableAsPeopleTypeIt(t *testing.T) {
	want, err := tableGame("classic", TypedTable{Grid: "TC 2C . . AC . . . .", Card: "TD", Gone: "4C 6C QC"})
	if err != nil || want.Grid()[6].String() != "TC" || want.Grid()[4].String() != "AC" || want.Left() != 45 {
		t.Fatalf("got %+v, %v", want, err)
	}
	for _, typed := range []TypedTable{
		{Grid: "10 2 . . a . . . .", Card: "10", Gone: "4,6,q"},
		{Grid: "t,2,.,.,a,.,.,.,.", Card: " 10 ♦ ", Gone: "four of clubs; 6♣; Q"},
		{Grid: "10c 2c - / _ ac _ / ...", Card: "ten of diamonds", Gone: "4\r\n6\r\nQ\r\n"},
		{Grid: "\ufeff10 2 .\r\n. A .\r\n…", Card: "td", Gone: `["4C", "6C", "QC"]`},
	} {
		if got, err := tableGame("classic", typed); err != nil || got.View() != want.View() {
			t.Errorf("%+v gave %+v, %v", typed, got.View(), err)
		}
	}
}

func TestThePackMayLackAnyCourtCard(t *testing.T) {
	game, err := tableGame("hard", TypedTable{Grid: "KS KH KD . . . . . .", Card: "KC"})
	if err != nil || game.Left() != 48 || game.View().Unseen[9] != 11 || slices.Contains(game.Deck(), game.Grid()[6]) {
		t.Errorf("got %+v, %v", game.View(), err)
	}
}

func TestRowsMayBePartedInAnyWay(t *testing.T) {
	want, _ := tableGame("classic", TypedTable{Grid: "A 2 . 4 . 6 . . K", Card: "3"})
	for _, grid := range []string{
		"A 2 ./4 . 6/..K", "/A 2 . / 4 . 6 . . K/", "A/2/./4/./6/././K", "A\n2\n.\n4\n.\n6\n.\n.\nK\n",
		"|A|2|.|\n|4|.|6|\n|.|.|K|", "A, 2, .; 4, ., 6; ., ., K", "A 2 ., 4 . 6, . . K", "A, 2 . / 4 . 6 / . ., K",
		"A 2\n. / 4 . 6 / . . K", "A, 2, . 4, . 6, . . K",
	} {
		if got, err := tableGame("classic", TypedTable{Grid: grid, Card: "3"}); err != nil ||
			got.Grid() != want.Grid() {
			t.Errorf("%q: got %v, %v", grid, got.Grid(), err)
		}
	}
}

func TestATableThatNoGameReachesIsRefused(t *testing.T) {
	const empty = "........."
	for _, c := range []struct {
		variant string
		typed   TypedTable
		want    string
	}{
		{"classic", TypedTable{Grid: "5S 2H", Card: "3"}, "needs 9 squares and has 2"},
		{"classic", TypedTable{Grid: "A 2 3 4 / 5 6 / . . .", Card: "3"}, `needs 3 squares, but "A 2 3 4" has 4`},
		{"classic", TypedTable{Grid: "A,2,3 / 4,5 / 6,.,.,.", Card: "3"}, `"4,5" has 2`},
		{"classic", TypedTable{Grid: "A 2 3 / 4 5 / . . .", Card: "3"}, `"4 5" has 2`},
		{"classic", TypedTable{Grid: "A 2 3 4 / 5 6 ...", Card: "3"}, `"A 2 3 4" has 4`},
		{"classic", TypedTable{Grid: "A 2 3\r\n4 5\r\n6 ...\r\n", Card: "3"}, `"4 5" has 2`},
		{"classic", TypedTable{Grid: "| A 2 | 3 4 5 6 | . . . |", Card: "3"}, `"A 2" has 2`},
		{"classic", TypedTable{Grid: "A, 2; 3, 4, 5, 6; ...", Card: "3"}, `"A, 2" has 2`},
		{"classic", TypedTable{Grid: "A 2, 3 4 5 6, ...", Card: "3"}, `"A 2" has 2`},
		{"classic", TypedTable{Grid: "5S ZZ .......", Card: "3"}, `"ZZ" in the grid is not a card`},
		{"classic", TypedTable{Grid: empty, Card: "3 4"}, "one card is face up, not 2"},
		{"classic", TypedTable{Grid: "5S ....... 5s", Card: "3"},
			"5S, the five of spades, is named twice, on a3 and on c1"},
		{"classic", TypedTable{Grid: empty, Card: "5S", Gone: "5S 2 3"},
			"twice, as the face-up card and among the cleared cards"},
		{"classic", TypedTable{Grid: "5 5 .......", Card: "5", Gone: "5 5 K"},
			"one five too many among the cleared cards"},
		{"classic", TypedTable{Grid: empty, Card: "JK"}, "this variant has none"},
		{"5-jokers", TypedTable{Grid: "JK JK .......", Card: "JK"}, "one joker too many"},
		{"classic", TypedTable{Grid: "K K .......", Card: "K", Gone: "J J J J Q Q Q Q K"}, "all 12 court cards"},
		{"classic", TypedTable{Grid: empty}, "51 cards would still be in the deck"},
		{"classic", TypedTable{Grid: empty, Card: "none", Gone: "2 3 5"}, "48 cards would still be in the deck"},
		{"classic", TypedTable{Grid: empty, Card: "3", Gone: "5 5"}, "2 cards would be gone"},
		{"tens", TypedTable{Grid: empty, Card: "3", Gone: "5 5 5"}, "add up to 15"},
		{"tens", TypedTable{Grid: empty, Card: "3", Gone: "A A A A 2 4"}, "cannot be grouped in threes"},
		{"classic", TypedTable{Grid: empty, Card: "3", Gone: "2 3 5", Unseen: "4"}, "leave out AC"},
		{"packed", TypedTable{Grid: "2 3 5 ......", Card: "3", JustCleared: true}, "cannot have been a clear"},
		{"packed", TypedTable{Grid: "2 3 . 5 .....", Card: "3", Gone: "K K K Q Q Q", JustCleared: true},
			"cannot have been a clear"},
		{"classic", TypedTable{Grid: empty, Card: "3", Gone: strings.Repeat("2 ", MaxBytes)}, "larger than the limit"},
	} {
		if _, err := tableGame(c.variant, c.typed); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80v: got %v, want %s", c.typed, err, c.want)
		}
	}
}
