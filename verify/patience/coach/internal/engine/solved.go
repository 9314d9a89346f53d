package engine

import (
	"errors"
	"sync/atomic"

	"threebythree/verify/internal/cores"
)

// sure is a chance of 1 in a solved ending. 31 of them fit in a uint32.
const sure = 1 << 27

// mostJobs bounds the scratch memory, which can be tens of megabytes for each worker.
const mostJobs = 32

// Stop is told how far a long search has come, and returns true to end it.
type Stop func(done, total int) bool

// MostBytes is the limit on the tables of a solved ending. They are counted and not measured,
// so that every machine accepts the same positions.
const (
	MostBytes  = 2 << 30
	valueBytes = 4
	entryBytes = 40
)

var (
	ErrStopped  = errors.New("the search was stopped")
	ErrTooLarge = errors.New("the tables would take more than MostBytes")
)

// plan lays out a layer for each length of the deck, and gives the room that the even and the odd ones need.
// It is quick, and gives up as soon as the count passes MostBytes, when little memory has yet been taken.
func (all patterns) plan(inPlay pool, d Deck, stop Stop) (layers []*layer, room [2]int, err error) {
	remains, winnable := all.remains(inPlay)
	entries := int64(0)
	for left, decks := range d.cards.parts() {
		if stop(0, 1) {
			return nil, room, ErrStopped
		}
		l := all.shelve(decks, remains, winnable)
		layers, room[left%2], entries = append(layers, l), max(room[left%2], l.size), entries+int64(l.entries)
		if valueBytes*(int64(room[0])+int64(room[1]))+entryBytes*entries > MostBytes {
			return nil, room, ErrTooLarge
		}
	}
	return layers, room, nil
}

// solveAll values every grid that can go with a deck, given all the cards in play, of which there
// are at most 31. It works backward from the empty deck, with two layers of values live. Each layer
// rounds by half a unit at most.
func (r *Rules) solveAll(inPlay pool, d Deck, jobs int, stop Stop) (func(Grid) Chance, error) {
	all := patterns{r, map[pool]*pattern{}}
	layers, room, err := all.plan(inPlay, d, stop)
	if err != nil {
		return nil, err
	}
	var top *layer
	total := 0
	for _, l := range layers {
		if stop(0, 1) {
			return nil, ErrStopped
		}
		all.link(l, top)
		top, total = l, total+len(l.shelves)
	}
	values := [2][]uint32{make([]uint32, room[0]), make([]uint32, room[1])}
	scratch := make([][]uint32, min(max(jobs, 1), mostJobs))
	var stopped atomic.Bool
	var done atomic.Int64
	for left, l := range layers {
		cores.Each(len(l.shelves), len(scratch), func(worker, i int) {
			if begun := done.Add(1); worker == 0 && stop(int(begun-1), total) {
				stopped.Store(true)
			}
			if s := l.shelves[i]; !stopped.Load() {
				if len(scratch[worker]) < s.size {
					scratch[worker] = make([]uint32, 2*s.size)
				}
				r.evaluate(s, values[left%2][s.at:][:s.size], values[1-left%2], scratch[worker])
			}
		})
	}
	if stopped.Load() || stop(total, total) {
		return nil, ErrStopped
	}
	return func(g Grid) Chance {
		b := top.shelves[0].find(g.pool())
		if b == nil {
			return 0
		}
		_, labels := labelled(b.cards)
		value := values[d.Left%2][b.at+int(all.of(b.cards).numbers[r.class(g.relabelled(&labels))])]
		return Chance(uint64(value) * uint64(Certain) / sure)
	}, nil
}

// evaluate fills in a shelf's values from those of the layer below. For one card at a
// time, bests holds the value of each grid with that card in hand.
func (r *Rules) evaluate(s *shelf, values, below, bests []uint32) {
	clear(values)
	if s.deck == 0 {
		values[0] = sure // the empty grid
		for i := range s.blocks {
			s.blocks[i].tryClears(values)
		}
		return
	}
	for _, d := range s.draws {
		for i := range s.blocks {
			b := &s.blocks[i]
			best := bests[b.at:][:b.size]
			d.places[i].tryAll(best, below)
			mayClear := !r.full || b.cards.size() == 9
			if mayClear {
				b.tryClears(bests)
			}
			addTimes(values[b.at:], best, d.copies)
			if !mayClear {
				b.tryClears(bests) // for the full grids that come down to this one
			}
		}
	}
	cards := uint64(s.deck.size())
	const precision = 36 // of the reciprocal, which is quicker than dividing
	reciprocal := (1<<precision + cards/2) / cards
	for i, sum := range values {
		values[i] = uint32((uint64(sum)*reciprocal + 1<<(precision-1)) >> precision)
	}
}

// tryAll sets each grid's value to that of its best placement.
func (p *blockPlace) tryAll(best, below []uint32) {
	if p.choices == nil {
		clear(best)
		return
	}
	after := below[p.at:]
	for i, to := range p.choices[0][:len(best)] {
		best[i] = after[to]
	}
	for _, choice := range p.choices[1:] {
		for i, to := range choice[:len(best)] {
			best[i] = max(best[i], after[to])
		}
	}
}

// tryClears raises each grid's value to that of the best that a clear leaves.
func (b *block) tryClears(values []uint32) {
	own := values[b.at:]
	for _, c := range b.clears {
		rest := values[c.at:]
		for _, s := range c.steps {
			own[s.from] = max(own[s.from], rest[s.to])
		}
	}
}

func addTimes(sums, values []uint32, times uint32) {
	sums = sums[:len(values)]
	for i, value := range values {
		sums[i] += times * value
	}
}
