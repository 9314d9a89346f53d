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
	title := fact.New("lines.title", "count", g.K(), "board", boardName(g))
	if g.Rule() == lines.Plain {
		return title
	}
	return fact.New("lines.title.ruled", "game", title, "rule", ruleName(string(g.Rule())))
}

func boardName(g *lines.Game) any {
	if g.Endless() {
		return fact.Fact{Key: "lines.title.endless"}
	}
	board, _, _ := strings.Cut(g.String(), "-")
	size, extra, hasExtra := strings.Cut(board, "+")
	size = strings.ReplaceAll(size, "x", "×")
	switch {
	case hasExtra:
		return fact.New("lines.title.extra", "size", size, "cell", extra)
	case g.Wrap() != lines.Flat:
		return fact.New("lines.title.wrap."+string(g.Wrap()), "size", size)
	}
	return size
}

func ruleName(rule string) fact.Fact { return fact.Fact{Key: "lines.rule-name." + rule} }

// InWords replaces the games and rules that a refusal spells out with their names for people.
func InWords(f fact.Fact) fact.Fact {
	worded := fact.Fact{Key: f.Key}
	for _, arg := range f.Args {
		switch value := arg.Value.(type) {
		case fact.Fact:
			arg.Value = InWords(value)
		case string:
			if arg.Name == "rule" {
				arg.Value = ruleName(value)
			} else if arg.Name == "game" {
				if g, err := lines.ParseGame(value); err == nil {
					arg.Value = Title(g)
				}
			}
		}
		worded.Args = append(worded.Args, arg)
	}
	return worded
}

// Rules returns a game's rules, a sentence or two for each fact.
func Rules(g *lines.Game) []fact.Fact {
	rules := append([]fact.Fact{fact.New("lines.rules.line", "count", g.K())}, boardRules(g)...)
	return append(rules, whoWins(g))
}

func whoWins(g *lines.Game) fact.Fact {
	key := "lines.rules." + string(g.Rule())
	switch g.Rule() {
	case lines.Plain:
		key = "lines.rules.plain"
	case lines.Maker, lines.Swap, lines.Silverman:
		return fact.New(key, "first", SideName(g, lines.First), "second", SideName(g, lines.Second),
			"x", markSign(g, lines.X), "o", markSign(g, lines.O))
	}
	return fact.Fact{Key: key}
}

// boardRules says where lines run, if the board is no plain rectangle.
func boardRules(g *lines.Game) []fact.Fact {
	switch {
	case g.Endless():
		return []fact.Fact{{Key: "lines.rules.endless"}}
	case len(g.Sides()) > 2:
		return []fact.Fact{{Key: "lines.rules.layers"}}
	case g.Wrap() != lines.Flat:
		return []fact.Fact{{Key: "lines.rules." + string(g.Wrap())}}
	}
	return nil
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
