package engine

import "math/bits"

// lanes is a network laid out so that plain 64-bit arithmetic works on several units at once.
type lanes struct {
	rows  [Rows]sums
	heads [Heads][Hidden][Inner / 2]int64 // two weights a word
}

// laneZero is zero in every lane: the offset keeps lanes from borrowing from
// each other, and makes the top bit of each its sign.
const laneZero = 0x8000_8000_8000_8000

var zeroLanes = func() (s sums) {
	for i := range s {
		s[i] = laneZero
	}
	return s
}()

func packLanes(v []int8) uint64 {
	return uint64(int64(v[0]) + int64(v[1])<<16 + int64(v[2])<<32 + int64(v[3])<<48)
}

func (l *lanes) load(w *Weights) {
	for row := range l.rows {
		for word := range l.rows[row] {
			l.rows[row][word] = packLanes(w.Rows[row][4*word:])
		}
	}
	for h := range l.heads {
		rows := &w.Heads[h].Rows
		for unit := range Hidden {
			for word := range Inner / 2 {
				l.heads[h][unit][word] = int64(rows[2*word][unit]) + int64(rows[2*word+1][unit])<<32
			}
		}
	}
}

func (l *lanes) sum(into, from *sums, rows []uint16) {
	for at := 0; at < len(into); at += 8 {
		s := (*[8]uint64)(from[at:])
		a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, row := range rows {
			r := (*[8]uint64)(l.rows[row][at:])
			a, b, c, d, e, f, g, h = a+r[0], b+r[1], c+r[2], d+r[3], e+r[4], f+r[5], g+r[6], h+r[7]
		}
		*(*[8]uint64)(into[at:]) = [8]uint64{a, b, c, d, e, f, g, h}
	}
}

// layers is the portable form of vectorLayers.
func (l *lanes) layers(p *Pass, deck *sums, in *Input) {
	var total sums
	l.sum(&total, deck, in.All())
	p.Units = [Hidden]uint8{}
	var a, b, c, d, e, f, g, h int64
	head := &l.heads[in.Head]
	for word, four := range &total {
		// Most units are negative, and so count for nothing.
		for positive := four & laneZero; positive != 0; positive &= positive - 1 {
			lane := bits.TrailingZeros64(positive) / 16
			unit := int64(min(four>>(16*lane&63)&0x7fff/(RowOne/UnitOne), MaxUnit))
			at := (4*word + lane) % Hidden
			p.Units[at] = uint8(unit)
			w := &head[at]
			a = a + unit*w[0]
			b = b + unit*w[1]
			c = c + unit*w[2]
			d = d + unit*w[3]
			e = e + unit*w[4]
			f = f + unit*w[5]
			g = g + unit*w[6]
			h = h + unit*w[7]
		}
	}
	for word, two := range [...]int64{a, b, c, d, e, f, g, h} {
		p.Inner[2*word], p.Inner[2*word+1] = int32(two), int32((two+1<<31)>>32)
	}
}
