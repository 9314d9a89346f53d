package display

import (
	"strconv"

	"threebythree/verify/lines"
)

// Shape returns all that a script needs to draw a game's empty board and speak of it.
// It holds plain values, since it travels both in a day's JSON and out of the WASM
// module. Its keys are described in templates/lines/js/engine.js.
func Shape(g *lines.Game) map[string]any {
	flat := Flatten(g)
	columns, rows, layers, holes, choices := []any{}, []any{}, []any{}, []any{}, []any{}
	for column := range flat.Columns {
		columns = append(columns, flat.ColumnName(column))
	}
	for row := range flat.Rows {
		rows = append(rows, flat.RowName(row))
	}
	for _, layer := range flat.Layers {
		layers = append(layers, layer)
	}
	if g.EitherMark() {
		choices = append(choices, lines.X.String(), lines.O.String())
	}
	across := map[string]any{}
	for column := -1; len(g.Sides()) == 2 && column <= flat.Columns; column++ {
		for row := -1; row <= flat.Rows; row++ {
			inside := column >= 0 && column < flat.Columns && row >= 0 && row < flat.Rows
			if cell, ok := g.Across(column, row); ok && !inside {
				across[strconv.Itoa(column)+","+strconv.Itoa(row)] = g.CellName(cell)
			} else if !ok && inside {
				holes = append(holes, flat.ColumnName(column)+flat.RowName(row))
			}
		}
	}
	return object(
		"columns", columns, "rows", rows, "holes", holes, "across", across, "endless", g.Endless(),
		"layers", layers, "layers_across", flat.LayersAcross, "stones", flat.Stones,
		"choices", choices, "marks_change", g.Rule() == lines.Swap,
		"title", Title(g).Plain(), "rules", plain(Rules(g)),
		"first", SideName(g, lines.First).Plain(), "second", SideName(g, lines.Second).Plain(),
	)
}

// object takes key, value, key, value. It compiles to far less WASM than a map literal.
func object(pairs ...any) map[string]any {
	values := map[string]any{}
	for i := 0; i < len(pairs); i += 2 {
		values[pairs[i].(string)] = pairs[i+1]
	}
	return values
}
