package display

import (
	"strconv"

	"threebythree/verify/lines"
)

// parts gives a game as the fields of the picker's form, or nil if they cannot spell it.
func parts(g *lines.Game) any {
	sides, box := g.Sides(), 1
	for _, side := range sides {
		box *= side
	}
	fields := object("length", strconv.Itoa(g.K()), "edges", string(g.Wrap()), "rule", string(g.Rule()))
	switch {
	case g.Endless():
		fields["board"] = "endless"
	case len(g.Cells()) != box:
		return nil
	case len(sides) == 2:
		fields["board"] = "flat"
	case len(sides) == 3:
		fields["board"] = "cube"
	case len(sides) == 4 && sides[2] == sides[3]:
		fields["board"] = "hypercube"
	default:
		return nil
	}
	for i, name := range []string{"columns", "rows", "layers"} {
		if i < len(sides) {
			fields[name] = strconv.Itoa(sides[i])
		}
	}
	return fields
}
