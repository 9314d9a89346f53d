package lines

import (
	"strings"

	"threebythree/verify/input"
)

// A tagged record, such as PlayOK writes, is a move list after tags like [Black "ann"].

func isTagged(text string) bool {
	_, moves := splitTags(text)
	return len(moves) < len(input.Trim(text))
}

// splitTags returns what the tags say, and the text after them.
func splitTags(text string) (h header, moves string) {
	for {
		text = input.Trim(text)
		tag, rest, closed := strings.Cut(text, `"]`)
		name, value, quoted := strings.Cut(tag, `"`)
		if !closed || !quoted || !strings.HasPrefix(name, "[") {
			return h, text
		}
		// PlayOK's game 61 is gomoku, in which an overline does not win.
		if options, ok := strings.CutPrefix(value, "61,"); ok && input.Trim(name) == "[GameType" {
			h.size, _, _ = strings.Cut(options, ",")
			h.rules = string(Exact)
		}
		text = rest
	}
}

// readTagged reads the first game, which ends where the next one's tags begin.
func (g *Game) readTagged(text string) ([]step, error) {
	h, moves := splitTags(text)
	if h.size != "" {
		if err := g.checkBoard("PlayOK", h); err != nil {
			return nil, err
		}
	}
	if next := strings.IndexByte(moves, '['); next >= 0 && isTagged(moves[next:]) {
		moves = moves[:next]
	}
	return g.readList(moves, len(g.stones))
}
