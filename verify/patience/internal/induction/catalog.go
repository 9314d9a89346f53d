package induction

import (
	"slices"

	"threebythree/verify/internal/cores"
	"threebythree/verify/patience"
)

// lostSlot stands, in every class, for the grids that are full with no clear,
// and for those that the pack cannot make. Its value is always 0.
const lostSlot = 0

// A catalog gives each grid a slot in its class, one slot for all its images,
// and holds the moves between slots.
type catalog struct {
	geometry *geometry
	tables   [3 * residues]table
	slotOf   []uint32 // by a grid's code
}

// A table describes the grids of one class.
type table struct {
	grids []grid // by slot
	runs  []run  // they cover the slots after lostSlot, in order
	// sources[r] lists, for each grid in turn, where in a worker's scratch the
	// values of its choices are when the face-up card has residue r.
	sources [residues][]uint32
	// scaled[m] gives the slot of each grid times m, for m from 2 to 4.
	scaled [residues][]uint32
}

// A run is a stretch of grids with the same number of choices, so that the loop
// over them has no branch to mispredict.
type run struct{ grids, choices int }

func (t *table) slots() int { return len(t.grids) }

func (c *catalog) table(of class) *table { return &c.tables[of.cards*residues+of.sum] }

func newCatalog(v patience.Variant, pack tally, jobs int) *catalog {
	c := &catalog{geometry: newGeometry(v)}
	slotOf := make([]uint32, gridCodes)
	c.list(pack)
	cores.Each(len(c.tables), jobs, func(_, i int) { c.tables[i].arrange(c.geometry, slotOf) })
	cores.Each(len(c.tables), jobs, func(_, i int) { c.tables[i].link(c.geometry, slotOf) })
	c.slotOf = slotOf
	return c
}

// list files one image of each grid that a multiple of the pack can make.
func (c *catalog) list(pack tally) {
	var (
		seen = make([]uint64, gridCodes/64)
		g    grid
		used tally
		fill func(square, code int, of class)
	)
	fill = func(square, code int, of class) {
		if square < 0 {
			if seen[code/64]>>(code%64)&1 == 0 && used.fits(pack) {
				c.geometry.eachImage(g, func(code int) { seen[code/64] |= 1 << (code % 64) })
				t := c.table(of)
				t.grids = append(t.grids, g)
			}
			return
		}
		g[square] = 0
		fill(square-1, code, of)
		for r := range residues {
			g[square] = uint8(r + 1)
			used[r]++
			if square == 0 || used.fits(pack) {
				fill(square-1, code+(r+1)*placeValues[square], of.plus(r))
			}
			used[r]--
		}
	}
	fill(len(g)-1, 0, class{})
}

// arrange sorts the grids into runs and records their slots. Grids with fewer
// cards come first, so that what a clear leaves is evaluated before it is needed.
func (t *table) arrange(geo *geometry, slotOf []uint32) {
	var (
		byShape       [len(grid{}) + 1][][]grid // by cards, then by choices
		slid, cleared []grid
	)
	for _, g := range t.grids {
		slid, cleared = geo.appendChoices(slid[:0], cleared[:0], g)
		cards := g.count()
		choices := len(slid)*(len(g)-cards) + len(cleared)
		for len(byShape[cards]) <= choices {
			byShape[cards] = append(byShape[cards], nil)
		}
		byShape[cards][choices] = append(byShape[cards][choices], g)
	}
	t.grids = make([]grid, lostSlot+1, len(t.grids)+1)
	for _, byChoices := range byShape {
		for choices, grids := range byChoices {
			if choices > 0 && len(grids) > 0 {
				t.grids, t.runs = append(t.grids, grids...), append(t.runs, run{len(grids), choices})
			}
		}
	}
	for slot := lostSlot + 1; slot < len(t.grids); slot++ {
		geo.eachImage(t.grids[slot], func(code int) { slotOf[code] = uint32(slot) })
	}
}

// link fills in the sources and the scaled slots.
func (t *table) link(geo *geometry, slotOf []uint32) {
	total := 0
	for _, run := range t.runs {
		total += run.grids * run.choices
	}
	for r := range t.sources {
		t.sources[r] = make([]uint32, 0, total)
	}
	var slid, cleared []grid
	for _, g := range t.grids[lostSlot+1:] {
		slid, cleared = geo.appendChoices(slid[:0], cleared[:0], g)
		for _, moved := range slid {
			code := moved.code()
			for s, cell := range moved {
				for r := 0; cell == 0 && r < residues; r++ {
					t.sources[r] = append(t.sources[r], slotOf[code+(r+1)*placeValues[s]])
				}
			}
		}
		for _, rest := range cleared {
			source := maxSlots + slotOf[rest.code()]
			for r := range t.sources {
				t.sources[r] = append(t.sources[r], source)
			}
		}
	}
	for m := 2; m < residues; m++ {
		t.scaled[m] = make([]uint32, t.slots())
		for slot := lostSlot + 1; slot < t.slots(); slot++ {
			scaled := t.grids[slot].times(m)
			t.scaled[m][slot] = slotOf[scaled.code()]
		}
	}
}

// markWins sets the values for the empty deck, where every variant allows clears.
func (c *catalog) markWins(values []uint32) {
	var cleared []grid
	for slot, g := range c.table(class{}).grids {
		cleared = c.geometry.appendClears(cleared[:0], g)
		if uint32(slot) == c.slotOf[0] || slices.Contains(cleared, grid{}) {
			values[slot] = certain
		}
	}
}
