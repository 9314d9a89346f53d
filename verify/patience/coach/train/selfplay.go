package train

import (
	"cmp"
	"math/bits"
	"slices"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/internal/engine"
	"threebythree/verify/patience/internal/induction"
	"threebythree/verify/random"
)

const (
	// firstSeed keeps training clear of the deals that the coach is measured on.
	firstSeed = 1 << 40

	explorePercent = 10
	peakRate       = 0.002
	// exactTargets is the longest deck whose target comes from a search to the end.
	exactTargets = 4
	// endingFrom is the size of deck from which a game's ending is played again.
	endingFrom = 19
)

// train fits a network to exact values where there are some, and elsewhere to its own one-card lookahead.
func train(v patience.Variant, r recipe, lessons int, table *induction.Table) *engine.Weights {
	source := random.Source(firstSeed + engine.Model(v))
	learner := newLearner(engine.NewRules(v), &source)
	untrained := learner.net.Rows
	search := engine.NewSearch(learner.net)
	player := selfPlay{
		search: search, judge: search.Judge().(*engine.NetJudge), table: table, source: &source, endings: r.endings,
	}
	player.judge.AsInTraining()
	// Larger batches spend less on updates, but a short run needs many steps.
	batchSize := max(128, min(lessons*r.uses/12_000, 768))
	// A longer memory mixes games better but passes values back more slowly.
	memory := make([]lesson, max(lessons/400, 2*batchSize))
	for seen := 0; seen < lessons; {
		for range batchSize {
			player.next(&memory[seen%len(memory)])
			seen++
		}
		player.lookUp()
		done := float32(seen) / float32(lessons)
		for range r.uses {
			for range batchSize {
				learner.study(&memory[source.Below(min(seen, len(memory)))])
			}
			learner.update(peakRate * max(min(1-done, 100*done), 0.005))
		}
		player.judge.Forget()
	}
	// Rows that never came up need not be stored.
	for i, row := range untrained {
		if learner.net.Rows[i] == row {
			learner.net.Rows[i] = engine.Row{}
		}
	}
	return learner.net.Weights
}

// A state is a grid just after a placement, and the cards that are left.
type state struct {
	grid engine.Grid
	deck engine.Deck
}

// selfPlay is an endless run of games. It draws each card at random from those
// left, so it uses no deal's seed.
type selfPlay struct {
	search  *engine.Search
	judge   *engine.NetJudge
	table   *induction.Table // nil for divisor 10
	source  *random.Source
	endings int // how often each game's ending is played again

	state
	ending      state
	endingsLeft int
	children    []engine.Grid
	rivals      []rival

	// The table is quicker with many questions at once.
	questions []induction.Position
	answers   []*float32
}

type rival struct {
	grid     engine.Grid
	image    uint64
	estimate engine.Chance
}

func (p *selfPlay) restart() {
	if p.endingsLeft > 0 {
		p.state = p.ending
		p.endingsLeft--
		return
	}
	p.state = state{}
	for _, card := range patience.Pack(p.source.Below(8) == 0) {
		p.deck = p.deck.With(card.Value() % p.search.Divisor)
	}
}

// draw turns up a card and lists the grids that it can lead to, best first. It
// tries again after a card that loses, or few games would reach the end.
func (p *selfPlay) draw() (rest engine.Deck, ok bool) {
	const tries = 12
	grid := p.search.Turned(p.grid, p.source.Next())
	for try := 0; try < tries && p.deck.Left > engine.FewestEstimated; try++ {
		card := 0
		for place := p.source.Below(p.deck.Left); place >= p.deck.Count(card); card++ {
			place -= p.deck.Count(card)
		}
		rest = p.deck.Without(card)
		p.judge.Look(rest)
		p.children, p.rivals = p.search.Children(p.children[:0], grid, card), p.rivals[:0]
		for _, child := range p.children {
			image := p.search.Image(child)
			if slices.ContainsFunc(p.rivals, func(r rival) bool { return r.image == image }) {
				continue
			}
			if estimate := p.judge.Estimate(child); estimate > 0 {
				p.rivals = append(p.rivals, rival{child, image, estimate})
			}
		}
		if len(p.rivals) > 0 {
			slices.SortStableFunc(p.rivals, func(a, b rival) int { return cmp.Compare(b.estimate, a.estimate) })
			return rest, true
		}
	}
	return rest, false
}

// next plays one card, and fills in the lesson of that turn: the network's two favourites and one other grid.
func (p *selfPlay) next(l *lesson) {
	rest, ok := p.draw()
	for !ok {
		p.restart()
		rest, ok = p.draw()
	}
	if others := len(p.rivals) - (maxRivals - 1); others > 0 {
		p.rivals[maxRivals-1] = p.rivals[maxRivals-1+p.source.Below(others)]
	}
	l.deck, l.rivals = p.judge.DeckRows(), min(len(p.rivals), maxRivals)
	for i := range l.rivals {
		grid := p.rivals[i].grid
		p.judge.Look(rest)
		// The network values a clearable grid by way of the cleared one, so it has to see both.
		if lines := p.search.Clearable(grid); lines != 0 && p.source.Below(2) == 0 {
			line := bits.TrailingZeros(lines)
			if p.source.Below(2) == 0 {
				line = bits.Len(lines) - 1
			}
			if p.judge.Estimate(grid.Without(line)) > 0 {
				grid = grid.Without(line)
			}
		}
		p.judge.Describe(&l.inputs[i], grid)
		p.setTarget(&l.targets[i], grid, rest)
	}
	chosen := 0
	if p.source.Below(100) < explorePercent {
		chosen = p.source.Below(l.rivals)
	}
	if p.state = (state{p.rivals[chosen].grid, rest}); rest.Left == endingFrom {
		p.ending, p.endingsLeft = p.state, p.endings
	}
}

// setTarget values a position, at once or at the next lookUp.
func (p *selfPlay) setTarget(target *float32, g engine.Grid, d engine.Deck) {
	switch {
	case p.table != nil && d.Left <= p.table.Longest():
		p.questions, p.answers = append(p.questions, tablePosition(g, d)), append(p.answers, target)
	case d.Left <= exactTargets:
		*target = float32(p.search.Value(g, d, engine.ToTheEnd).Float())
	default:
		*target = float32(p.search.Average(g, d, 0).Float())
	}
}

func (p *selfPlay) lookUp() {
	if len(p.questions) == 0 {
		return
	}
	for i, value := range p.table.Values(p.questions) {
		*p.answers[i] = float32(value)
	}
	p.questions, p.answers = p.questions[:0], p.answers[:0]
}

func tablePosition(g engine.Grid, d engine.Deck) (p induction.Position) {
	for square := range p.Grid {
		if residue, taken := g.Residue(square); taken {
			p.Grid[square] = uint8(residue + 1)
		}
	}
	for residue := range p.Deck {
		p.Deck[residue] = uint8(d.Count(residue))
	}
	return p
}
