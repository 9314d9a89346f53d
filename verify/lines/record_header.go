package lines

import (
	"strconv"
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
)

// A header is what a record says of its game, in lower case. Either part may be "".
type header struct {
	size  string // "15", "15:12" or "15x12"
	rules string // in any program's words
}

const renjuNames = "renju rif yamaguchi soosyrv taraguchi tarannikov sakata 連珠 连珠 有禁"

// headerOf reports whether a record's format has a header at all.
func headerOf(text string) (h header, ok bool) {
	switch {
	case len(text) > MaxTextBytes:
		return h, false
	case IsSGF(text):
		properties, _ := mainLine(text) // reading the moves reports the fault
		return sgfHeader(properties), true
	case isPSQ(text):
		return psqHeader(text), true
	case isTagged(text):
		h, _ = splitTags(text)
	}
	return h, h.size != ""
}

// RecordGame returns the game that a record names by its board or its rule. What it
// leaves out is taken to be 15x15, or 19x19 for connect6, and five in a row.
// For a plain move list, which names neither, the game is nil and so is the error.
func RecordGame(text string) (*Game, error) {
	if h, ok := headerOf(text); ok {
		return h.game()
	}
	if len(text) <= MaxTextBytes && isNumberPairs(text) { // naming a game would not help
		return nil, errNumberPairs()
	}
	return namedGame(text)
}

func (h header) game() (*Game, error) {
	if h.spellsGame() {
		return ParseGame(h.rules)
	}
	if err := h.checkRules(); err != nil {
		return nil, err
	}
	rule, _ := h.rule()
	width, height, k := 15, 15, 5
	if rule == Connect6 {
		width, height, k = 19, 19, 6
	}
	if h.size != "" {
		if width, height = h.sides(); min(width, height) < 1 || max(width, height) > maxSide {
			return nil, fact.Refuse("lines.error.record-board", "text", input.Quote(h.size))
		}
	}
	name := strconv.Itoa(width) + "x" + strconv.Itoa(height) + "-k" + strconv.Itoa(min(k, max(width, height)))
	return ParseGame(strings.TrimSuffix(name+"-"+string(rule), "-"))
}

// checkRules refuses rules that are not known to be those of a line game, since a guess could name the wrong winner.
func (h header) checkRules() error {
	_, named := h.rule()
	isOtherGame := containsAny(h.rules, "caro pente keryo") // even where it is called "standard" or "free"
	if !isOtherGame && (named || h.spellsGame() || h.leavesRuleOpen()) {
		return nil
	}
	return fact.Refuse("lines.error.record-rules", "text", input.Quote(h.rules))
}

// leavesRuleOpen reports whether the record has no rules, or only those of Go, which SGF editors write unasked.
func (h header) leavesRuleOpen() bool {
	return h.rules == "" || containsAny(h.rules, "japanese chinese korean aga goe nz score")
}

// spellsGame reports whether the rules are a game's full name, as FormatSGF writes those that have no other.
func (h header) spellsGame() bool {
	board, _, ok := strings.Cut(h.rules, "-k")
	return ok && board != "" && isNumber(board[:1])
}

// sides returns 0 for a side that is no number.
func (h header) sides() (width, height int) {
	across, down, oblong := strings.Cut(strings.Replace(h.size, "x", ":", 1), ":")
	if !oblong {
		down = across
	}
	width, _ = input.Number(input.Trim(across))
	height, _ = input.Number(input.Trim(down))
	return width, height
}

// rule knows renju by its opening rules too. Of the numbers in Gomocup's protocol it knows 0, 1 and 4:
// 8 and 9 are caro, and 2 is an endless series of games to some programs and renju to others.
func (h header) rule() (rule Rule, named bool) {
	switch {
	case containsAny(h.rules, "connect6 六子"):
		return Connect6, true
	case h.rules == "0" || containsAny(h.rules, "free fastgame 无禁"):
		return Plain, true
	case h.rules == "4" || containsAny(h.rules, renjuNames):
		return Renju, true
	case h.rules == "1" || containsAny(h.rules, "standard exact"):
		return Exact, true
	}
	return Plain, strings.Contains(h.rules, "gomoku")
}

func containsAny(text, names string) bool {
	for name := range input.Fields(names) {
		if strings.Contains(text, name) {
			return true
		}
	}
	return false
}

// checkBoard refuses a game that a record with a header cannot be played in.
// The rule is not compared, since a game may well be studied under another.
func (g *Game) checkBoard(format string, h header) error {
	if len(g.sides) != 2 || len(g.cells) != len(g.onBoard) || g.EitherMark() {
		return fact.Refuse("lines.error.record-shape", "format", format, "game", g.name)
	}
	if width, height := h.sides(); h.size != "" && (width != g.sides[0] || height != g.sides[1]) {
		return fact.Refuse("lines.error.record-size", "format", format, "text", input.Quote(h.size), "game", g.name,
			"size", g.size())
	}
	return nil
}

// size writes a rectangle's sides, as in "15x15".
func (g *Game) size() string { return strconv.Itoa(g.sides[0]) + "x" + strconv.Itoa(g.sides[1]) }
