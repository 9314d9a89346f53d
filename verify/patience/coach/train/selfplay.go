package train

import (
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/internal/engine"
	"threebythree/verify/random"
)

const (
	// firstSeed keeps training clear of the deals that the coach is measured on.
	firstSeed = 1 << 40

	explorePercent  = 8
	peakRate        = 0.003
	batchSize       = 128
	batchesPerRound = 5
	freshPerRound   = 512 // new positions between refreshes of the playing network
)

// A sample is a position and what one card of lookahead says it is worth.
type sample struct {
	input  engine.Input
	base   float32
	target float32
}

// train fits a network to its own one-card lookahead.
func train(v patience.Variant, r recipe, positions int) *engine.Weights {
	source := random.Source(firstSeed + engine.Model(v))
	learner := newLearner(r, &source)
	weights := learner.export()
	player := selfPlay{search: &engine.Search{Net: engine.NewNet(engine.NewRules(v), weights)}, source: &source}
	// A longer memory mixes games better but passes values back more slowly.
	memory := make([]sample, max(positions/500, 2*freshPerRound))
	for seen := 0; seen < positions; {
		for range freshPerRound {
			memory[seen%len(memory)] = player.next()
			seen++
		}
		rate := peakRate * max(1-float32(seen)/float32(positions), 0.01)
		for range batchesPerRound {
			for range batchSize {
				learner.accumulate(&memory[source.Below(min(seen, len(memory)))])
			}
			learner.update(rate)
		}
		weights = learner.export()
		player.search.Load(weights)
	}
	return weights
}

// selfPlay is an endless run of games. It draws each card at random from those
// left, so it uses no deal's seed.
type selfPlay struct {
	search *engine.Search
	source *random.Source
	grid   engine.Grid
	deck   engine.Deck
}

func (p *selfPlay) restart() {
	p.grid, p.deck = 0, engine.Deck{}
	for _, card := range patience.Pack(p.source.Below(8) == 0) {
		p.search.Add(&p.deck, card.Value()%p.search.Divisor)
	}
}

// next returns a sample for the current position, and moves on by one card.
func (p *selfPlay) next() (s sample) {
	search := p.search
	if p.deck.Left < engine.FewestEstimated {
		p.restart()
	}
	// The network values a clearable grid by way of the cleared one, so it has
	// to see both.
	for l := range 8 {
		if search.Clearable(p.grid)>>l&1 != 0 && p.source.Below(3) == 0 {
			p.grid = p.grid.Without(l)
		}
	}
	var outlook engine.Outlook
	search.Survey(&outlook, &p.deck)
	base, open := search.Describe(&s.input, p.grid, &outlook)
	if !open {
		p.restart()
		return p.next()
	}
	s.base = float32(base) / engine.LogitOne

	depth := 0
	if p.deck.Left <= exactTargets {
		depth = engine.ToTheEnd
	}
	var sum float64
	var follows engine.Grid
	drawn, survivors := 0, 0
	for card, count := range p.deck.Count {
		if count == 0 {
			continue
		}
		rest := p.deck
		search.Draw(&rest, card)
		best, value := search.Turn(p.grid, card, &rest, depth)
		sum += float64(count) * value.Float()
		// Go on with a card that does not lose, or few games would reach the end.
		if value > 0 {
			if survivors += int(count); p.source.Below(survivors) < int(count) {
				drawn, follows = card, best
			}
		}
	}
	s.target = float32(sum / float64(p.deck.Left))
	if survivors == 0 {
		p.restart()
		return s
	}
	if p.source.Below(100) < explorePercent {
		children := search.Children(nil, p.grid, drawn)
		if child := children[p.source.Below(len(children))]; !search.Stuck(child) {
			follows = child
		}
	}
	p.grid = follows
	search.Draw(&p.deck, drawn)
	return s
}

// exactTargets is the longest deck whose target comes from a search to the end.
const exactTargets = 5
