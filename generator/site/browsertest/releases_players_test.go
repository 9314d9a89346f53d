package browsertest

import "net/url"

const deckOfSeedOne = "5S 2H 9D TD 8S 4D 6C 9H 3H 4H JS 3S 4C 4S 6H 2S AD 2D JH 3C JC 7C 5D AS TC 8H " +
	"6D QH 8C QD KH 9C 7H 2C 7S JD TH QS 9S 5H KC 5C AH KD AC 8D TS QC 3D 7D 6S"

var typedDeck = "seed/?variant=easy&deck=" + url.QueryEscape(deckOfSeedOne)

// A frozenPlayer is what a release's own pages showed to its player on the last day.
type frozenPlayer struct {
	lastDay string
	games   int
	tab     string // the one that the home page opens
	match   string // the marks of an unfinished game at lines/play/

	records map[string][]int               // played, won, unaided, streak and best, by series
	days    map[string]int                 // the figures of whole days
	scores  map[string]int                 // first wins, by band
	archive map[string]map[string][]string // by month and date

	cards, marks map[string]string // boards, by address
	results      map[string]string // how games were won, by address
	restarted    struct{ path, cards string }
	left         struct{ cards, help string }

	followLinks func(*tab)
}

var frozenPlayers = map[string]frozenPlayer{
	"release1": {
		lastDay: "2026-12-06",
		games:   17,
		tab:     "Packed",
		records: map[string][]int{
			"Easy":      {0, 0, 0, 0, 0},
			"Classic":   {7, 6, 5, 2, 3}, // 3 December was won from the archive, so it joins no streaks
			"Tens":      {1, 1, 0, 0, 1},
			"Hard":      {1, 0, 0, 0, 0},
			"Lines":     {3, 1, 1, 1, 1},
			"Free play": {3, 1, 1},
		},
		archive: map[string]map[string][]string{"2026-12": {
			"2026-12-01": {"classic won", "lines lost"},
			"2026-12-03": {"classic won unaided"},
			"2026-12-04": {"classic won unaided", "tens won"},
			"2026-12-05": {"classic won unaided", "hard lost", "lines won unaided"},
			"2026-12-06": {"classic in progress", "lines in progress"},
		}},
		cards: map[string]string{
			"day/2026-12-05/?preset=hard": "a3=AH b2=8H c2=3C b3=8D c1=4H a1=7H b1=6S c3=2H a2=QS",

			"seed/?seed=18446744073709551615&variant=5-diag-jokers": "a1=AD c3=5S",
			"seed/?seed=1&variant=hard&open=1":                      "b2=5S",
			typedDeck:                                               "c1=5S",
		},
		marks: map[string]string{
			"day/2026-12-01/lines/":                 "a2=x a3=o",
			"day/2026-12-05/lines/":                 "e1=x b4=o e3=x",
			"lines/":                                "b2=o a2=x",
			"lines/?game=tictactoe&seed=7&win_in=2": "b1=x a1=o",
		},
		left:        struct{ cards, help string }{"b2=QS b1=TS b3=KC a1=AH", "1 hint, 1 undo"},
		followLinks: (*tab).followRelease1Links,
	},
	"release2": {
		lastDay: "2027-01-03",
		games:   26,
		tab:     "With jokers",
		match:   "h8=x i9=o g7=x",
		records: map[string][]int{
			"Classic":      {6, 5, 4, 2, 2}, // 30 December was won from the archive
			"With jokers":  {3, 2, 0, 0, 2},
			"Endgame":      {4, 3, 2, 1, 2},
			"New Year cup": {1, 0, 0, 0, 0},
			"Lines":        {4, 2, 2, 0, 1},
			"Gentle":       {2, 1, 1, 0, 1}, // the withdrawn series
			"Free play":    {3, 1, 1},
		},
		days:   map[string]int{"Day streak": 3, "Best": 3, "Days won": 6, "Days played": 7},
		scores: map[string]int{"100": 11, "70–79": 1},
		archive: map[string]map[string][]string{
			"2026-12": {
				"2026-12-28": {"classic won unaided", "endgame won unaided", "gentle won unaided"},
				"2026-12-29": {"classic won", "endgame won", "lines won unaided"},
				"2026-12-30": {"classic won unaided"},
				"2026-12-31": {"with jokers won", "lines lost", "gentle lost"},
			},
			"2027-01": {
				"2027-01-01": {"classic won unaided", "with jokers won", "lines won unaided"},
				"2027-01-02": {"classic won unaided", "endgame won unaided", "new year cup lost"},
				"2027-01-03": {"classic in progress", "with jokers in progress", "endgame in progress", "lines in progress"},
			},
		},
		cards: map[string]string{
			"day/2026-12-31/?series=easy": "a3=2S b3=KH c3=TH a2=2C b2=KC c2=AD a1=9S b1=8C c1=2D",
			"day/2027-01-02/cup/":         "a3=QC b3=3S a2=JD b2=2S c2=6D a1=9S b1=8S",
			"endgame/?series=endgame":     "a3=JD b3=AD c3=5C a2=4C c2=3H a1=9C b1=AS c1=TD",
			"endgame/?seed=5&cards=4":     "b3=6C a2=KD b2=5D a1=JH b1=8C c1=AH",

			"seed/?seed=18446744073709551615&variant=5-diag-jokers": "a1=AD c3=5S",
			"seed/?seed=1&variant=hard&open=1":                      "b2=5S",
			typedDeck:                                               "c1=5S",
		},
		marks: map[string]string{
			"day/2026-12-31/lines/":              "a1=x c2=o",
			"day/2027-01-01/lines/":              "b2=x c2=o a1=x",
			"lines/":                             "b4=o d1=x",
			"lines/?game=5x5-k4&seed=1&win_in=3": "a1=x d2=o",
		},
		results: map[string]string{
			"day/2026-12-29/?series=classic": "1 tip, 1 undo", // in the site's own words
			"day/2026-12-29/endgame/":        "try 2",
			"day/2027-01-01/?series=jokers":  "with the solution",
			"day/2027-01-02/endgame/":        "first try, no help",
		},
		restarted:   struct{ path, cards string }{"?series=jokers", "a1=X2 b2=2D c3=8S"},
		left:        struct{ cards, help string }{"a1=AS b1=QS c3=8S b3=7H", "1 tip, 1 undo"},
		followLinks: (*tab).followRelease2Links,
	},
}
