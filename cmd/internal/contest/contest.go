// Package contest surveys several players, built in or not, on the same deals.
package contest

import (
	"context"
	"fmt"
	"slices"

	"threebythree/cmd/internal/bot"
	"threebythree/generator/deck"
	"threebythree/generator/survey"
	"threebythree/verify/patience"
)

// botDeals is how many deals one copy of a bot plays. Which deals share a copy depends on the
// range alone, so even a bot that remembers, or seeds its dice once, scores the same for any number of jobs.
const botDeals = 100

// A Contest is some players and the deals that they all play.
type Contest struct {
	Players     []Player
	Variant     patience.Variant
	First, Last uint64
	Budget      int // the solver's, in nodes for each deal
}

// A round is a run of seeds that one worker plays.
type round struct {
	outcomes []survey.Outcome // for each deal that all finished, one for each player
	err      error            // why it stopped short
}

// Run returns each player's record against the first, and calls progress after every deal. With an error,
// which is the context's or that of the first deal on which a bot failed, the records cover the deals before it.
func (c Contest) Run(ctx context.Context, jobs int, progress func(deals uint64)) ([]Record, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	size := uint64(1)
	if slices.ContainsFunc(c.Players, Player.IsBot) {
		size = botDeals
	}
	underWay := make(chan struct{})
	newWorker := func() func(uint64) round {
		w := worker{Contest: c, underWay: underWay, judges: make([]survey.Judge, len(c.Players))}
		for i, player := range c.Players {
			if !player.IsBot() {
				w.judges[i] = survey.NewJudge(player.Name, c.Variant, c.Budget)
			}
		}
		return func(number uint64) round {
			first := c.First + number*size
			return w.play(ctx, first, min(size-1, c.Last-first)+1)
		}
	}
	records, deals := make([]Record, len(c.Players)), uint64(0)
	err := survey.Each(ctx, 0, (c.Last-c.First)/size, jobs, newWorker, func(_ uint64, r round) error {
		for deal := range slices.Chunk(r.outcomes, len(records)) {
			for i, outcome := range deal {
				records[i][outcome][deal[0]]++
			}
			deals++
			progress(deals)
		}
		if r.err != nil {
			cancel() // Each waits for the other workers
		}
		return r.err
	})
	return records, err
}

type worker struct {
	Contest
	judges []survey.Judge // nil for a bot
	// underWay is closed after the first deal. Other rounds wait for it, so
	// that a bot which cannot play at all complains once, not once for each job.
	underWay chan struct{}
	err      error
}

// play plays a round. After a failure it plays no more, as no later deal will be counted.
func (w *worker) play(ctx context.Context, first, deals uint64) (r round) {
	if first != w.First && w.err == nil {
		select {
		case <-w.underWay:
		case <-ctx.Done():
		}
	}
	bots := make([]*bot.Bot, len(w.Players))
	for n := uint64(0); n < deals && w.err == nil; n++ {
		var outcomes []survey.Outcome
		outcomes, w.err = w.deal(ctx, first+n, bots)
		r.outcomes = append(r.outcomes, outcomes...)
		if first+n == w.First && w.err == nil {
			close(w.underWay)
		}
	}
	for _, b := range bots {
		if b != nil {
			b.Close()
		}
	}
	r.err = w.err
	return r
}

// deal has every player play one seed. It starts the bots that are not yet running.
func (w *worker) deal(ctx context.Context, seed uint64, bots []*bot.Bot) ([]survey.Outcome, error) {
	outcomes := make([]survey.Outcome, len(w.Players))
	for i, player := range w.Players {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if !player.IsBot() {
			outcomes[i] = w.judges[i](seed)
			continue
		}
		var err error
		if bots[i] == nil {
			if bots[i], err = player.bot.Start(); err != nil {
				return nil, fmt.Errorf("player %s: %w", player.Name, err)
			}
		}
		won, err := bots[i].Play(ctx, deck.Game(seed, w.Variant))
		if err != nil {
			return nil, fmt.Errorf("player %s, seed %d, variant %s, %w", player.Name, seed, w.Variant, err)
		}
		if outcomes[i] = survey.Lost; won {
			outcomes[i] = survey.Won
		}
	}
	return outcomes, nil
}
