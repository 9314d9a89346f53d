package induction

const (
	// certain is a chance of 1 in fixed point. 54 of them fit in a uint32.
	certain = 1 << 26

	// maxSlots exceeds the largest class, which has under 100,000 slots.
	maxSlots = 1 << 17

	// reciprocalBits is the precision of 1/cards; certain<<reciprocalBits fits in a uint64.
	reciprocalBits = 37
)

// A scratch has two halves, both by slot. The first holds the grids' values once
// the face-up card is placed. The second holds, for the grids before it is
// placed, the value of the best choice.
type scratch [2 * maxSlots]uint32

// at masks the index only to spare the bounds check.
func (s *scratch) at(source uint32) uint32 { return s[source%(2*maxSlots)] }

// A worker evaluates one deck at a time.
type worker struct{ scratch scratch }

// evaluate fills in the value of every grid that goes with deck.
func (w *worker) evaluate(grids *catalog, deck tally, below *layer, values []uint32) {
	clear(values)
	t := grids.table(deck.class())
	for r, copies := range deck {
		if copies == 0 {
			continue
		}
		rest := deck
		rest[r]--
		w.load(grids, rest, below)
		slot, sources := lostSlot+1, t.sources[r]
		for _, run := range t.runs {
			w.scratch.addBest(values[slot:][:run.grids], slot, sources, run.choices, uint32(copies))
			slot, sources = slot+run.grids, sources[run.grids*run.choices:]
		}
	}
	// This is the only rounding: at most 0.52 of a unit for each card of the deck.
	cards := uint64(deck.size())
	reciprocal := (1<<reciprocalBits + cards/2) / cards
	for slot, sum := range values {
		values[slot] = uint32((uint64(sum)*reciprocal + 1<<(reciprocalBits-1)) >> reciprocalBits)
	}
}

// load puts deck's values in the first half of the scratch. Reading them from
// memory in order is much quicker than gathering them from there.
func (w *worker) load(grids *catalog, deck tally, from *layer) {
	normal, multiplier := deck.normal()
	stored := from.values[from.place[normal]]
	if multiplier == 1 {
		copy(w.scratch[:maxSlots], stored)
		return
	}
	for i, slot := range grids.table(normal.class()).scaled[inverse[multiplier]][:len(stored)] {
		w.scratch[slot%maxSlots] = stored[i]
	}
}

// addBest finds the best choice for each grid of the run that starts at slot,
// and adds it to the grid's sum, weight times. Nearly all the time goes here,
// so the common numbers of choices have loops of their own.
func (s *scratch) addBest(sums []uint32, slot int, sources []uint32, choices int, weight uint32) {
	bests := s[maxSlots+slot:][:len(sums)]
	switch choices {
	case 1:
		for i, source := range sources[:len(sums)] {
			best := s.at(source)
			bests[i] = best
			sums[i] += weight * best
		}
	case 2:
		for i := range sums {
			from := sources[2*i : 2*i+2 : 2*i+2]
			best := max(s.at(from[0]), s.at(from[1]))
			bests[i] = best
			sums[i] += weight * best
		}
	case 3:
		for i := range sums {
			from := sources[3*i : 3*i+3 : 3*i+3]
			best := max(s.at(from[0]), s.at(from[1]), s.at(from[2]))
			bests[i] = best
			sums[i] += weight * best
		}
	case 4:
		for i := range sums {
			from := sources[4*i : 4*i+4 : 4*i+4]
			best := max(s.at(from[0]), s.at(from[1]), s.at(from[2]), s.at(from[3]))
			bests[i] = best
			sums[i] += weight * best
		}
	default:
		for i := range sums {
			best := uint32(0)
			for _, source := range sources[choices*i:][:choices] {
				best = max(best, s.at(source))
			}
			bests[i] = best
			sums[i] += weight * best
		}
	}
}
