package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

const playersHelp = `The players see one card at a time. random places anywhere; greedy completes a
line when it can; outs also keeps the most cards that would complete a line
next; coach searches ahead.`

type playLine struct {
	dealID
	Player string `json:"player"`
	Won    bool   `json:"won"`
	Moves  string `json:"moves"`
}

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play {SEED | A..B | --deck FILE}",
		Short: "Play deals without looking ahead in the deck",
		Long:  "Play each deal to its end, and print the moves.\n\n" + playersHelp + "\n\n" + variantHelp,
		Example: `  threebythree play 1
  threebythree play 1..100 --variant hard --player outs --json`,
	}
	addDeckFlag(cmd, "a seed, a range A..B")
	variant, asJSON, jobs := addVariantFlag(cmd, false), addJSONFlag(cmd), addJobsFlag(cmd)
	playerName := addPlayerFlag(cmd, "coach", players.Names())
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name, err := playerName()
		if err != nil {
			return err
		}
		deals, err := readDeals(cmd, args, variant)
		if err != nil {
			return err
		}
		v := deals.variants[0]
		return printEach(cmd, deals, *jobs, func() func(uint64) []byte {
			player := players.New(name)
			return func(seed uint64) []byte {
				moves, won := players.Play(deals.game(seed, v), player)
				line := playLine{deals.id(seed, v), name, won, patience.FormatMoves(moves)}
				if *asJSON {
					text, _ := json.Marshal(line) // strings and booleans always encode
					return append(text, '\n')
				}
				result := patience.Lost
				if won {
					result = patience.Won
				}
				return fmt.Appendf(nil, "%s, %s: %s %s: %s\n",
					deals.label(seed), variantLabel(v), name, result, line.Moves)
			}
		})
	}
	return cmd
}

// addPlayerFlag adds --player, and returns its reader.
func addPlayerFlag(cmd *cobra.Command, standard string, names []string) func() (string, error) {
	name := cmd.Flags().String("player", standard, "the player's `NAME`: "+strings.Join(names, ", "))
	completeFlag(cmd, "player", names)
	return func() (string, error) {
		typed := input.Lower(input.Trim(*name))
		if !slices.Contains(names, typed) {
			return "", fmt.Errorf("unknown player %s: use %s", input.Quote(*name), strings.Join(names, ", "))
		}
		return typed, nil
	}
}
