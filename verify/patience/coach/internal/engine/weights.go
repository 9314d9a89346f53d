package engine

import "math/bits"

const formatVersion = 4

// A Row has a weight for each unit of the first layer.
type Row [Hidden]int8

// A Head is a second layer and its output.
type Head struct {
	Rows            [Inner]Row
	Biases, Outputs [Inner]int16
	Bias            int16
	_               [31]int16 // so that each head starts a line of the cache
}

// Weights is a network as it is stored.
type Weights struct {
	Rows        [Rows]Row
	Heads       [Heads]Head
	Corrections [Stages]Correction
}

// A file is the version, a bit for each feature whose row is not all zero, and
// then the other numbers in the order of walk, low byte first.
const (
	headerSize = 1 + (Rows+7)/8
	fixedSize  = headerSize + 2*Stages + Heads*(Inner*Hidden+4*Inner+2)
)

func (w *Weights) walk(header []byte, small func(*int8), large func(*int16)) {
	for i := range w.Corrections {
		small(&w.Corrections[i].Slope)
		small(&w.Corrections[i].Shift)
	}
	walkRow := func(row *Row) {
		for i := range row {
			small(&row[i])
		}
	}
	for i := range w.Rows {
		if header[1+i/8]>>(i%8)&1 != 0 {
			walkRow(&w.Rows[i])
		}
	}
	for h := range w.Heads {
		head := &w.Heads[h]
		for i := range Inner {
			walkRow(&head.Rows[i])
			large(&head.Biases[i])
			large(&head.Outputs[i])
		}
		large(&head.Bias)
	}
}

// Encode returns the file that holds w.
func (w *Weights) Encode() []byte {
	data := append([]byte{formatVersion}, make([]byte, headerSize-1)...)
	for i := range w.Rows {
		if w.Rows[i] != (Row{}) {
			data[1+i/8] |= 1 << (i % 8)
		}
	}
	w.walk(data, func(n *int8) { data = append(data, byte(*n)) },
		func(n *int16) { data = append(data, byte(*n), byte(*n>>8)) })
	return data
}

// Decode reads what Encode wrote, and reports whether it is whole and of this version.
func Decode(data []byte) (*Weights, bool) {
	if len(data) < fixedSize || data[0] != formatVersion {
		return nil, false
	}
	size := fixedSize
	for _, eight := range data[1:headerSize] {
		size += Hidden * bits.OnesCount8(eight)
	}
	if len(data) != size {
		return nil, false
	}
	w, rest := new(Weights), data[headerSize:]
	w.walk(data, func(n *int8) { *n, rest = int8(rest[0]), rest[1:] },
		func(n *int16) { *n, rest = int16(rest[0])|int16(rest[1])<<8, rest[2:] })
	return w, true
}
