package display

import (
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/lines"
)

// OwnTitle returns the title of a spelled-out game that has a name of its own, such as Qubic.
func OwnTitle(game string) (title fact.Fact, ok bool) {
	for _, preset := range lines.Presets() {
		if preset[1] == game {
			return fact.Fact{Key: "lines.game." + preset[0]}, true
		}
	}
	return title, false
}

// Title names a game for people, as in "4 in a row, 5×4 cylinder".
func Title(g *lines.Game) fact.Fact {
	if title, ok := OwnTitle(g.String()); ok {
		return title
	}
	size, _, _ := strings.Cut(g.String(), "-")
	var board any = strings.ReplaceAll(size, "x", "×")
	if g.Endless() {
		board = fact.Fact{Key: "lines.option.endless"}
	}
	for _, option := range options(g) {
		board = fact.New("lines.title.option", "board", board, "option", fact.Fact{Key: "lines.option." + option})
	}
	return fact.New("lines.title", "count", g.K(), "board", board)
}

// options lists a game's wrap and rule, where it has them.
func options(g *lines.Game) (all []string) {
	for _, option := range [...]string{string(g.Wrap()), string(g.Rule())} {
		if option != "" {
			all = append(all, option)
		}
	}
	return all
}

// Rules returns a game's rules, a sentence or two for each fact.
func Rules(g *lines.Game) []fact.Fact {
	rules := []fact.Fact{fact.New("lines.rules.line", "count", g.K())}
	if g.Endless() {
		rules = append(rules, fact.Fact{Key: "lines.rules.endless"})
	} else if len(LayoutOf(g).Layers) > 1 {
		rules = append(rules, fact.Fact{Key: "lines.rules.layers"})
	}
	for _, option := range options(g) {
		rules = append(rules, fact.Fact{Key: "lines.rules." + option})
	}
	return rules
}

// SideName names the first or the second player: by their mark, if they keep to one.
func SideName(g *lines.Game, side lines.Winner) fact.Fact {
	switch {
	case g.EitherMark() || g.Rule() == lines.Swap:
		return fact.Fact{Key: "lines.side.order." + side.String()}
	case hasStones(g):
		return fact.Fact{Key: "lines.side.stones." + side.String()}
	}
	return fact.Fact{Key: "lines.side.marks." + side.String()}
}
