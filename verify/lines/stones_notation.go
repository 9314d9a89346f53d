package lines

import (
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
)

// ReadStones is [Game.SetUp] for typed cells. Black's are crosses and White's noughts.
// toPlay is "black" or "first", "white" or "second", or "" to go by their counts.
func (g *Game) ReadStones(black, white, toPlay string) (*Position, error) {
	side, err := parseSide(toPlay)
	if err != nil {
		return nil, err
	}
	var stones []Move
	for i, text := range [...]string{black, white} {
		for word := range listWords(text) {
			for word != "" && len(stones) <= maxMoves {
				cell, rest, cause := g.readCell(word, 0)
				if cause != nil {
					return nil, stonesError(cause)
				}
				stones, word = append(stones, Move{cell, X + Mark(i)}), rest
			}
		}
	}
	return g.SetUp(stones, side)
}

func parseSide(text string) (Winner, error) {
	switch input.Lower(input.Trim(text)) {
	case "":
		return Undecided, nil
	case "black", "first", "b", "x", "1":
		return First, nil
	case "white", "second", "w", "o", "2":
		return Second, nil
	}
	return Undecided, fact.Refuse("lines.error.side", "text", input.Quote(input.Trim(text)))
}

// FormatStones is the inverse of [Game.ReadStones]. All are "" unless the game was set up.
func (g *Game) FormatStones() (black, white, toPlay string) {
	if !g.IsSetUp() {
		return "", "", ""
	}
	var names [3][]string // by mark
	for _, stone := range g.stones {
		names[stone.Mark] = append(names[stone.Mark], g.CellName(stone.Cell))
	}
	toPlay = [...]string{First: "black", Second: "white"}[g.Mover(len(g.stones))]
	return strings.Join(names[X], " "), strings.Join(names[O], " "), toPlay
}

// Record writes the position as [Game.Read] takes it: a move list or, where stones
// were set up, "black: h8 i8; white: a1; to-play: white; moves: j8".
func (p *Position) Record() string {
	moves := p.game.FormatMoves(p.Played())
	if !p.game.IsSetUp() {
		return moves
	}
	black, white, toPlay := p.game.FormatStones()
	var parts []string
	for _, part := range [...][2]string{{"black: ", black}, {"white: ", white}, {"to-play: ", toPlay},
		{"moves: ", moves}} {
		if part[1] != "" {
			parts = append(parts, part[0]+part[1])
		}
	}
	return strings.Join(parts, "; ")
}

// NamedRecord is Record with the game's name, as in "game: renju; moves: h8 i9", so that it can be read anywhere.
func (p *Position) NamedRecord() string {
	name, record := p.game.name, p.Record()
	for _, preset := range Presets() {
		if preset[1] == name {
			name = preset[0]
		}
	}
	switch {
	case record == "":
		return ""
	case p.game.IsSetUp():
		return "game: " + name + "; " + record
	}
	return "game: " + name + "; moves: " + record
}

// namedGame returns the game that NamedRecord wrote, or nil if the text names none.
func namedGame(text string) (*Game, error) {
	if parts, _ := labelledParts(text); parts["game:"] != "" {
		return ParseGame(parts["game:"])
	}
	return nil, nil
}

func isLabel(name string) bool {
	return name == "game" || name == "black" || name == "white" || name == "to-play" || name == "moves"
}

// labelledParts splits what NamedRecord writes by its labels, if the text starts with one.
func labelledParts(text string) (parts map[string]string, ok bool) {
	if len(text) > MaxTextBytes {
		return nil, false
	}
	found, label := map[string][]string{}, ""
	for word := range input.Fields(strings.ReplaceAll(input.Lower(text), "to_play:", "to-play:")) {
		switch name, rest, _ := strings.Cut(word, ":"); {
		case name != word && isLabel(name):
			label, word = name+":", rest
		case label == "":
			return nil, false
		}
		found[label] = append(found[label], word)
	}
	parts = map[string]string{}
	for label, list := range found {
		parts[label] = strings.Join(list, " ")
	}
	return parts, label != ""
}
