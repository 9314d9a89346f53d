package engine

import (
	"bytes"
	"testing"

	"threebythree/verify/patience"
	"threebythree/verify/random"
)

func TestVectorAndPortableCodeAgree(t *testing.T) {
	if !HasVectors {
		t.Skip("this build has only the portable code")
	}
	source, weights := random.Source(1), new(Weights)
	weights.walk(bytes.Repeat([]byte{255}, headerSize), func(n *int8) {
		*n = []int8{-128, 127,
			int8(source.Next())}[min(source.Below(8), 2)]
	}, func(n *int16) { *n = int16(source.Next()) })
	vector := NewNet(NewRules(patience.Variant{Divisor: 5}), weights)
	portable := *vector
	portable.lanes = new(lanes)
	portable.Refresh()
	for range 2000 {
		var deck RowList
		in := Input{Head: uint8(source.Below(Heads))}
		for _, list := range []*RowList{&deck, &in.RowList} {
			for range source.Below(len(list.Rows)) {
				list.add(source.Below(Rows))
			}
		}
		var a, b Pass
		if got, want := vector.Forward(&a, &deck, &in), portable.Forward(&b, &deck, &in); got != want || a != b {
			t.Fatalf("the vector code gives %d from %v, and the portable code %d from %v", got, a, want, b)
		}
	}
}

func TestEveryFeatureHasARow(t *testing.T) {
	for _, divisor := range []int{5, 10} {
		if l := newRowPlan(divisor); l.lineRow+8*l.lineRows > Rows {
			t.Errorf("divisor %d needs %d rows, of %d", divisor, l.lineRow+8*l.lineRows, Rows)
		}
	}
}

func TestGridsShareAnImageJustWhenTheyPlayAlike(t *testing.T) {
	source := random.Source(1)
	for _, diag := range []bool{false, true} {
		r, grids := NewRules(patience.Variant{Divisor: 10, Diag: diag}), map[uint64]Grid{}
		for range 5000 {
			var g Grid
			for square := range 9 {
				if kind := source.Below(3); kind > 0 {
					g = g.With(square, 9*(kind-1))
				}
			}
			image := r.Image(g)
			if known, ok := grids[image]; ok && known != r.canonical(g) ||
				r.Image(r.Turned(g, source.Next())) != image {
				t.Fatalf("diagonals %v: grid %x has the image %x", diag, g, image)
			}
			grids[image] = r.canonical(g)
		}
	}
}
