package patience

import (
	"strconv"
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
)

// A Variant is one of the 32 ways to set the rules.
type Variant struct {
	Divisor int  // 5 or 10; a line clears when this divides its sum
	Diag    bool // the two diagonals are lines too
	Migrate bool // all cards may slide toward an empty outer row or column
	Jokers  bool // the pack has 54 cards, not 51
	Full    bool // clears wait until the grid fills or the deck is out
}

// Check returns an error unless v is one of [Variants]. The zero Variant is not.
func (v Variant) Check() error {
	if v.Divisor == 5 || v.Divisor == 10 {
		return nil
	}
	return badDivisor(v.Divisor)
}

// MustBeValid panics with the error of [Variant.Check]. It is for functions that have no error to return.
func (v Variant) MustBeValid() {
	if err := v.Check(); err != nil {
		panic(err)
	}
}

type badDivisor int

func (d badDivisor) Error() string {
	text := "invalid variant: the divisor is " + strconv.Itoa(int(d)) + ", and must be 5 or 10"
	if d == 0 {
		text += "; a zero Variant, View or Game has no rules"
	}
	return text
}

// A Preset is a variant with a name.
type Preset struct {
	Name    string
	Variant Variant
}

// Presets returns the named variants, easiest first.
func Presets() []Preset {
	return []Preset{
		{"easy", Variant{Divisor: 5, Diag: true, Migrate: true}},
		{"classic", Variant{Divisor: 5, Diag: true}},
		{"packed", Variant{Divisor: 5, Diag: true, Full: true}},
		{"tens", Variant{Divisor: 10, Diag: true}},
		{"hard", Variant{Divisor: 10}},
	}
}

// Variants returns all 32 variants in a fixed order, divisor 5 first.
func Variants() []Variant {
	all := make([]Variant, 32)
	for i := range all {
		all[i] = Variant{Divisor: 5 + 5*(i/16), Diag: i&8 != 0, Migrate: i&4 != 0, Jokers: i&2 != 0, Full: i&1 != 0}
	}
	return all
}

var switchNames = [...]string{"diag", "migrate", "jokers", "full"}

// String spells the variant out, such as "5-diag-migrate".
func (v Variant) String() string {
	name := strconv.Itoa(v.Divisor)
	for i, on := range [...]bool{v.Diag, v.Migrate, v.Jokers, v.Full} {
		if on {
			name += "-" + switchNames[i]
		}
	}
	return name
}

// Preset returns the variant's preset name, or "" if it has none.
func (v Variant) Preset() string {
	for _, preset := range Presets() {
		if preset.Variant == v {
			return preset.Name
		}
	}
	return ""
}

// ParseVariant reads a preset's name or a spelled-out variant. Case and the
// order of the switches do not matter.
func ParseVariant(text string) (Variant, error) {
	name := input.Lower(input.Trim(text))
	for _, preset := range Presets() {
		if preset.Name == name {
			return preset.Variant, nil
		}
	}
	refuse := func(key, part string) (Variant, error) {
		return Variant{}, fact.Refuse(key, "typed", input.Quote(text), "part", input.Quote(part))
	}
	parts := strings.Split(name, "-")
	var v Variant
	switch parts[0] {
	case "5":
		v.Divisor = 5
	case "10":
		v.Divisor = 10
	default:
		return refuse("bad-variant.start", parts[0])
	}
	switches := map[string]*bool{"diag": &v.Diag, "migrate": &v.Migrate, "jokers": &v.Jokers, "full": &v.Full}
	for _, part := range parts[1:] {
		on, known := switches[part]
		if !known {
			return refuse("bad-variant.switch", part)
		}
		if *on {
			return refuse("bad-variant.twice", part)
		}
		*on = true
	}
	return v, nil
}

// Lines returns the lines that can be cleared in this variant.
func (v Variant) Lines() []Line {
	lines := []Line{0, 1, 2, 3, 4, 5, 6, 7}
	if v.Diag {
		return lines
	}
	return lines[:firstDiagonal]
}
