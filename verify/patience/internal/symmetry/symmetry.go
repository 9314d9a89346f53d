// Package symmetry lists the ways to rearrange the grid that change nothing in the game.
package symmetry

// A Map gives the square to which each square goes.
type Map [9]uint8

// All returns the 8 symmetries of the square or, without diagonals, all 72 ways
// to reorder and swap rows and columns. The coach's weights depend on their order.
func All(diag bool) (all []Map) {
	orders := [][3]uint8{{0, 1, 2}, {2, 1, 0}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}}
	if diag {
		orders = orders[:2]
	}
	for _, rows := range orders {
		for _, columns := range orders {
			var straight, swapped Map
			for s := range straight {
				straight[s] = 3*rows[s/3] + columns[s%3]
				swapped[s] = rows[s/3] + 3*columns[s%3]
			}
			all = append(all, straight, swapped)
		}
	}
	return all
}
