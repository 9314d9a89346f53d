package solve

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// A relabelling sends each square to another.
type relabelling [9]int

func (to relabelling) apply(set squareSet) (image squareSet) {
	for square := range to {
		image |= set >> square & 1 << to[square]
	}
	return image
}

// symmetries finds, by trying them all, the relabellings that map lines to lines.
func symmetries(lines []squareSet) (found []relabelling) {
	to := relabelling{0, 1, 2, 3, 4, 5, 6, 7, 8}
	var permute func(n int)
	permute = func(n int) {
		if n == len(to) &&
			!slices.ContainsFunc(lines, func(l squareSet) bool { return !slices.Contains(lines, to.apply(l)) }) {
			found = append(found, to)
		}
		for i := n; i < len(to); i++ {
			to[n], to[i] = to[i], to[n]
			permute(n + 1)
			to[n], to[i] = to[i], to[n]
		}
	}
	permute(0)
	return found
}

// randomPosition deals and clears at random, whatever the sums.
func randomPosition(r *rand.Rand, lines []squareSet) (p position) {
	for clears := 1 + r.IntN(5); clears > 0; {
		for p.count < 3 || p.count < 9 && r.IntN(3) > 0 {
			p.cards[p.count] = card{squares: allSquares, residue: uint8(r.IntN(2))}
			p.count++
		}
		three, line := r.Perm(int(p.count))[:3], r.IntN(len(lines))
		slices.Sort(three)
		if p.linesFor(three[0], three[1], three[2])>>line&1 != 0 {
			before := p
			before.clearInto(&p, before.without(three[0], three[1], three[2]), lines[line])
			clears--
		}
	}
	return p
}

// A key that merged different positions would only rarely change a verdict, so
// keys are checked directly.
func TestEqualKeysMeanSymmetricPositions(t *testing.T) {
	describe := func(p position, to relabelling) (cards []int) {
		for _, c := range p.cards[:p.count] {
			cards = append(cards, int(to.apply(c.squares))*10+int(c.residue))
		}
		slices.Sort(cards)
		return cards
	}
	r := rand.New(rand.NewPCG(3, 3))
	for _, test := range []struct {
		diag              bool
		lines, symmetries int
	}{{true, 8, 8}, {false, 6, 72}} {
		lines := lineSquares[:test.lines]
		all := symmetries(lines)
		if len(all) != test.symmetries {
			t.Fatalf("%d lines have %d symmetries, want %d", test.lines, len(all), test.symmetries)
		}
		seen := map[uint64]position{}
		for range 5000 {
			p := randomPosition(r, lines)
			key := p.key(test.diag)
			if other, ok := seen[key]; ok {
				want := describe(other, all[0])
				if !slices.ContainsFunc(all, func(to relabelling) bool { return slices.Equal(describe(p, to), want) }) {
					t.Fatalf("diag %t: %v and %v share a key", test.diag, p, other)
				}
			}
			seen[key] = p
		}
	}
}

func TestKeyRecordsASlide(t *testing.T) {
	s := Solver{pass: sliding}
	p := position{cards: [9]card{{squares: leftColumn}}, count: 1}
	if s.key(&p, true) == s.key(&p, false) {
		t.Error("a position that must deal next shares a key with one that may clear or slide")
	}
}
