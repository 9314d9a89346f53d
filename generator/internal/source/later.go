package source

// A Later is a key that can be checked only once the others are known.
type Later struct {
	Value
	Text string
}

// Read is the Reader that keeps the value.
func (l *Later) Read(v Value) error {
	l.Value = v
	return Text(&l.Text)(v)
}

// Given reports whether the key had a value.
func (l *Later) Given() bool { return l.Text != "" }
