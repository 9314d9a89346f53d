package engine

// An image is a grid in 36 bits: a square holds 0 if it is empty, and otherwise its residue plus 1.

// takenOnes has a 1 on each taken square of an image.
var takenOnes = func() (table [allSquares + 1]uint64) {
	for taken := range table {
		for square := range 9 {
			table[taken] |= uint64(taken>>square&1) << (4 * square)
		}
	}
	return table
}()

// Image returns a number that grids share only if they play alike. It is
// quicker than canonical, and tells apart some grids that slides connect.
func (r *Rules) Image(g Grid) uint64 {
	const column = 0x00f00f00f
	image := uint64(g)&(1<<takenShift-1) + takenOnes[g.Taken()]
	transposed := image&0xf000f000f | image&0x000f000f0<<8 | image>>8&0x000f000f0 | image&0xf00<<16 | image>>16&0xf00
	least := ^uint64(0)
	for _, each := range [...]uint64{image, transposed} {
		a, b, c := each&column, each>>4&column, each>>8&column
		if r.diag {
			mirrored := c | b<<4 | a<<8
			least = min(least, each, upsideDown(each), mirrored, upsideDown(mirrored))
		} else {
			least = min(least, rowsSorted(each), rowsSorted(a|c<<4|b<<8), rowsSorted(b|a<<4|c<<8),
				rowsSorted(b|c<<4|a<<8), rowsSorted(c|a<<4|b<<8), rowsSorted(c|b<<4|a<<8))
		}
	}
	return least
}

func upsideDown(image uint64) uint64 { return image>>24 | image&0xfff000 | image&0xfff<<24 }

func rowsSorted(image uint64) uint64 {
	a, b, c := image&0xfff, image>>12&0xfff, image>>24
	low, high := min(a, b, c), max(a, b, c)
	return low<<24 | (a^b^c^low^high)<<12 | high
}
