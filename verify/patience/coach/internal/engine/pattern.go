package engine

import "slices"

// A pattern stands for all sets of cards with the same counts: two aces and a five, say, or two
// threes and a nine. Its cards are labels, from 0 for the lowest residue. It numbers the ways to lay
// them out, so that what a move does to those numbers is worked out once for all such sets.
type pattern struct {
	counts  pool
	grids   []Grid            // one of each class that plays alike; there are at most 9!/8
	numbers map[uint64]uint16 // of each class
	places  map[addition][][]uint16
	clears  map[pool][]step // by the labels of the line
}

// An addition is a card's label. A new one moves those from there on up by one.
type addition struct {
	label int
	isNew bool
}

// A step leads from one grid's number to another's.
type step struct{ from, to uint16 }

// patterns makes each pattern and its tables on first use, for one goroutine.
type patterns struct {
	*Rules
	byCounts map[pool]*pattern
}

// A relabelling gives the new name of each residue or label.
type relabelling [10]int

// labelled returns the counts of some cards without the residues that they lack, and each residue's label.
func labelled(cards pool) (counts pool, labels relabelling) {
	label := 0
	for card := range labels {
		labels[card] = label
		if count := cards.count(card); count > 0 {
			counts += pool(count) * one(label)
			label++
		}
	}
	return counts, labels
}

func (g Grid) relabelled(to *relabelling) (result Grid) {
	for set := g.Taken(); set != 0; set &= set - 1 {
		result = result.With(first(set), to[g.at(uint8(first(set)))])
	}
	return result
}

// class returns a number that grids share just when they play alike.
func (r *Rules) class(g Grid) uint64 {
	if r.slides {
		return uint64(r.canonical(g))
	}
	return r.Image(g)
}

func (all patterns) of(cards pool) *pattern {
	counts, _ := labelled(cards)
	if known := all.byCounts[counts]; known != nil {
		return known
	}
	p := &pattern{counts: counts, numbers: map[uint64]uint16{}, places: map[addition][][]uint16{}}
	all.byCounts[counts] = p
	add := func(g Grid) {
		class := all.class(g)
		if _, known := p.numbers[class]; !known {
			p.numbers[class], p.grids = uint16(len(p.grids)), append(p.grids, g)
		}
	}
	if counts == 0 {
		add(0)
		return p
	}
	highest := counts.kinds().size() - 1
	var children []Grid
	for _, g := range all.of(counts - one(highest)).grids {
		children = all.placements(children[:0], g, highest)
		for _, child := range children {
			add(child)
		}
	}
	return p
}

// placements appends the grids that a card can make of g without a clear.
func (r *Rules) placements(all []Grid, g Grid, card int) []Grid {
	var room [9]opening
	return r.place(all, r.slid(room[:0], g), card)
}

// placing returns where a card can take each grid of some cards: a list for the first
// choice, one for the second, and so on. A grid with fewer choices repeats its first.
func (all patterns) placing(cards pool, card int) [][]uint16 {
	from := all.of(cards)
	_, labels := labelled(cards)
	added := addition{labels[card], cards.count(card) == 0}
	if known := from.places[added]; known != nil {
		return known
	}
	var moved relabelling
	for label := range moved {
		if moved[label] = label; added.isNew && label >= added.label {
			moved[label]++
		}
	}
	to, choices := all.of(cards+one(card)), [][]uint16{make([]uint16, len(from.grids))}
	var children []Grid
	for i, g := range from.grids {
		children = all.placements(children[:0], g.relabelled(&moved), added.label)
		for len(choices) < len(children) {
			choices = append(choices, slices.Clone(choices[0]))
		}
		for choice := range choices {
			choices[choice][i] = to.numbers[all.class(children[choice%len(children)])]
		}
	}
	from.places[added] = choices
	return choices
}

// clearing returns what becomes of each grid of some cards that has the given three in a line.
func (all patterns) clearing(cards, three pool) []step {
	from := all.of(cards)
	_, labels := labelled(cards)
	var line pool
	for card, label := range labels {
		line += pool(three.count(card)) * one(label)
	}
	if from.clears == nil {
		all.findClears(from)
	}
	return from.clears[line]
}

func (all patterns) findClears(from *pattern) {
	type outcome struct {
		rest   *pattern
		labels relabelling
		steps  []step
	}
	outcomes := map[pool]*outcome{}
	for i, g := range from.grids {
		for set := uint(all.complete[g.Taken()]); set != 0; set &= set - 1 {
			three := (g & lines[first(set)].bits).pool()
			o := outcomes[three]
			if o == nil {
				o = &outcome{rest: all.of(from.counts - three)}
				_, o.labels = labelled(from.counts - three)
				outcomes[three] = o
			}
			o.steps = append(o.steps,
				step{uint16(i), o.rest.numbers[all.class(g.Without(first(set)).relabelled(&o.labels))]})
		}
	}
	from.clears = map[pool][]step{}
	for three, o := range outcomes {
		from.clears[three] = o.steps
	}
}
