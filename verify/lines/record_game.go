package lines

// ReadPasted is [Game.Read] in the game that a record belongs to, which is g only where the record leaves that open.
func (g *Game) ReadPasted(text string) (*Position, error) {
	if named, err := namedGame(text); err != nil {
		return nil, err
	} else if named != nil {
		return named.Read(text)
	}
	h, _ := headerOf(text)
	if err := h.checkRules(); err != nil {
		return nil, err
	}
	return g.forRecord(text).Read(text)
}

// forRecord returns the game that a record belongs to. One with a header says so by
// its rules and size, and a list by the form of its first cell. Where a record leaves
// it open, or is faulty, the answer is g, whose Read then names the fault.
func (g *Game) forRecord(text string) *Game {
	if h, ok := headerOf(text); ok {
		return g.forHeader(h)
	}
	if len(text) > MaxTextBytes {
		return g
	}
	if parts, ok := labelledParts(text); ok {
		text = parts["black:"] + " " + parts["white:"] + " " + parts["moves:"]
	} else if isXML(text) {
		text, _ = rifMoves(text)
	}
	var first string
	for word := range listWords(text) {
		if first, _ = cutMoveNumber(word); first != "" {
			break
		}
	}
	// A later move off the board is more likely a slip than a sign of another game.
	if _, _, cause := g.readCell(first, 0); first == "" || cause == nil {
		return g
	}
	for _, name := range []string{"gomoku", "gomoku19", "20x20-k5", "qubic", "4x4x4x4-k4", "endless-k5"} {
		other, _ := ParseGame(name)
		if _, err := other.readSteps(text, 0); err == nil {
			return other
		}
	}
	return g
}

// forHeader keeps g's board and rule where the record names none, and g could be meant.
func (g *Game) forHeader(h header) *Game {
	rule, named := h.rule()
	if g.checkBoard("", h) == nil && (h.size != "" || rule != Connect6 && min(g.sides[0], g.sides[1]) >= 15) {
		if !named && !h.spellsGame() {
			return g
		}
		h.size = g.sgfSize()
	}
	if own, err := h.game(); err == nil {
		return own
	}
	return g
}
