package contest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"threebythree/cmd/internal/bot"
	"threebythree/generator/survey"
	"threebythree/verify/input"
)

const execPrefix = "exec:"

// A Player is one of [survey.Players], or a bot.
type Player struct {
	Name string
	bot  *bot.Command // nil for a built-in player
}

// IsBot reports whether the player is a user's own program.
func (p Player) IsBot() bool { return p.bot != nil }

// ParsePlayers reads a list such as "outs,exec:python3 bot.py", and finds each bot's program.
func ParsePlayers(list string, timeout time.Duration) ([]Player, error) {
	names, err := bot.Split(list, func(r rune) bool { return r == ',' })
	if err != nil {
		return nil, fmt.Errorf("--player: %w", err)
	}
	var players []Player
	for _, typed := range names {
		name := input.Trim(typed)
		switch lower := input.Lower(name); {
		case slices.Contains(survey.Players(), lower):
			players = append(players, Player{Name: lower})
		case strings.HasPrefix(lower, execPrefix):
			command, err := bot.Find(name[len(execPrefix):], timeout)
			if err != nil {
				return nil, fmt.Errorf("player %s: %w", name, err)
			}
			players = append(players, Player{name, &command})
		default:
			hint := ""
			if slices.ContainsFunc(players, Player.IsBot) {
				hint = "; a comma that belongs to a command goes between quotes"
			}
			return nil, fmt.Errorf("unknown player %s: use %s, or exec:COMMAND%s",
				input.Quote(typed), strings.Join(survey.Players(), ", "), hint)
		}
	}
	return players, nil
}
