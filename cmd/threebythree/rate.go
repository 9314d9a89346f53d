package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"threebythree/generator/deck/fair"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
)

const usualSoundTries = 50

type rateLine struct {
	dealID
	Casual      float64 `json:"casual"`
	Sound       float64 `json:"sound"`
	CasualTries int     `json:"casual_tries"`
	SoundTries  int     `json:"sound_tries"`
}

func rateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rate {SEED | A..B | --deck FILE}",
		Short: "Rate deals by how often two simulated players win them",
		Long: `Rate each deal by the tries that two simulated players win. The casual player has
human faults, and its losses are a deal's difficulty. The sound player picks at
random among the moves within one point of the coach's best. Its tries take
thousands of times as long, so to search many seeds, narrow them with --casual.

` + variantHelp,
		Example: `  threebythree rate 1
  threebythree rate 1..1000 --variant hard --casual 35..45 --sound 85..100`,
	}
	addDeckFlag(cmd, "a seed, a range A..B")
	variant, asJSON, jobs := addVariantFlag(cmd, false), addJSONFlag(cmd), addJobsFlag(cmd)
	casual := addRateFlags(cmd, "casual", fair.RatingTries, 1_000_000)
	sound := addRateFlags(cmd, "sound", usualSoundTries, 10_000)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		deals, err := readDeals(cmd, args, variant)
		if err != nil {
			return err
		}
		v := deals.variants[0]
		var matched atomic.Bool
		err = printEach(cmd, deals, *jobs, func() func(uint64) []byte {
			c := new(coach.Coach)
			return func(seed uint64) []byte {
				game := deals.game(seed, v)
				line := rateLine{dealID: deals.id(seed, v), CasualTries: *casual.tries, SoundTries: *sound.tries}
				kept := false
				if line.Casual, kept = casual.measure(cmd, casualWins(game)); kept {
					line.Sound, kept = sound.measure(cmd, players.Sound(c, game))
				}
				if !kept {
					return nil
				}
				matched.Store(true)
				if *asJSON {
					text, _ := json.Marshal(line) // strings and finite numbers always encode
					return append(text, '\n')
				}
				return fmt.Appendf(nil, "%s, %s: casual wins %.1f%% of %d, sound %.1f%% of %d\n",
					deals.label(seed), variantLabel(v), 100*line.Casual, line.CasualTries, 100*line.Sound,
					line.SoundTries)
			}
		})
		if err == nil {
			err = cmd.Context().Err()
		}
		if err == nil && !matched.Load() {
			fmt.Fprintln(cmd.ErrOrStderr(), "No deal is within the ranges, which are in percent.")
		}
		return err
	}
	return cmd
}

func casualWins(game patience.Game) func(try int) bool {
	return func(try int) bool { return players.Rate(game, try, 1) == 1 }
}

// A rateFlag is the range of percentages to keep for one player, and how many tries it gets.
type rateFlag struct {
	low, high float64
	tries     *int
}

func addRateFlags(cmd *cobra.Command, player string, tries, mostTries int) *rateFlag {
	f := &rateFlag{0, 100,
		addCountFlag(cmd, player+"-tries", tries, mostTries, "tries of each deal by the "+player+" player")}
	cmd.Flags().Var(f, player, "keep the deals that the "+player+" player wins this often, in percent")
	completeFlag(cmd, player, nil)
	return f
}

func (f *rateFlag) String() string { return fmt.Sprintf("%g..%g", f.low, f.high) }
func (f *rateFlag) Type() string   { return "A..B" }

func (f *rateFlag) Set(text string) error {
	percent := func(part string) (float64, bool) {
		n, err := strconv.ParseFloat(strings.Trim(part, " \t%"), 64)
		return n, err == nil && 0 <= n && n <= 100
	}
	before, after, _ := strings.Cut(text, "..")
	low, lowFits := percent(before)
	high, highFits := percent(after)
	if !lowFits || !highFits || low > high || strings.HasPrefix(after, ".") {
		return errors.New("use two percentages from 0 to 100, the lower first, as in 40..60")
	}
	f.low, f.high = low, high
	return nil
}

// measure returns the share of tries won, and whether it is in the range. It gives
// up as soon as the tries that are left cannot bring it there, or the user interrupts.
func (f *rateFlag) measure(cmd *cobra.Command, wins func(try int) bool) (share float64, kept bool) {
	percent := func(count int) float64 { return float64(100*count) / float64(*f.tries) }
	won := 0
	for try := range *f.tries {
		if wins(try) {
			won++
		}
		if left := *f.tries - try - 1; percent(won) > f.high || percent(won+left) < f.low ||
			cmd.Context().Err() != nil {
			return 0, false
		}
	}
	return float64(won) / float64(*f.tries), true
}
