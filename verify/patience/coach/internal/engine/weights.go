package engine

const (
	formatVersion = 3
	headerSize    = 2 + 2*Stages
)

// Weights is a network as it is stored.
type Weights struct {
	Hidden      int    // a multiple of Block
	Values      []int8 // Hidden weights for each of Rows, then for each of Heads
	Corrections [Stages]Correction
}

// A Correction turns the search's logit into one that matches how often the
// coach goes on to win: logit*(1+Slope/64) + Shift/64.
type Correction struct{ Slope, Shift int8 }

// Encode returns the format version, Hidden, the corrections and the values, a byte each.
func (w *Weights) Encode() []byte {
	data := []byte{formatVersion, byte(w.Hidden)}
	for _, c := range w.Corrections {
		data = append(data, byte(c.Slope), byte(c.Shift))
	}
	for _, value := range w.Values {
		data = append(data, byte(value))
	}
	return data
}

// Decode reads what Encode wrote, and reports whether it is whole and of this version.
func Decode(data []byte) (*Weights, bool) {
	if len(data) <= headerSize || data[0] != formatVersion {
		return nil, false
	}
	hidden, values := int(data[1]), data[headerSize:]
	if hidden%Block != 0 || len(values) != hidden*(Rows+Heads) {
		return nil, false
	}
	w := &Weights{Hidden: hidden, Values: make([]int8, len(values))}
	for i := range w.Corrections {
		w.Corrections[i] = Correction{int8(data[2+2*i]), int8(data[3+2*i])}
	}
	for i, value := range values {
		w.Values[i] = int8(value)
	}
	return w, true
}
