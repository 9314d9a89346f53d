package deck

import (
	"slices"
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
	"threebythree/verify/patience"
)

const rowLength = 3

func readGrid(text string, grid *patience.Grid) ([]claim, error) {
	squares, err := readSquares(text)
	if err == nil {
		err = CheckRows(text)
	}
	if err != nil {
		return nil, err
	}
	if len(squares) != len(grid) {
		return nil, fact.Refuse("bad-table.squares", "count", len(squares))
	}
	var claims []claim
	for i, card := range squares {
		if square := patience.Square(6 - i/3*3 + i%3); card != nil {
			at := fact.New("bad-table.at.square", "square", square.String())
			claims = append(claims, claim{*card, at, &grid[square]})
		}
	}
	return claims, nil
}

// readSquares takes a dot, dash or underscore for an empty square, which it returns as nil.
func readSquares(text string) (squares []*face, err error) {
	for _, gap := range []string{"-", "_", "·"} {
		text = strings.ReplaceAll(text, gap, ".")
	}
	// A phone turns three dots into one character.
	for i, between := range strings.Split(strings.ReplaceAll(text, "…", "..."), ".") {
		if i > 0 {
			squares = append(squares, nil)
		}
		cards, err := readCards(between, fact.New("bad-table.at.grid"))
		if err != nil {
			return nil, err
		}
		for _, card := range cards {
			squares = append(squares, &card.face)
		}
	}
	return squares, nil
}

// A typedRow is a part of a grid's text that holds at least one square.
type typedRow struct {
	text    string
	squares int
}

// CheckRows refuses a grid that is typed in rows which are not three squares each.
// Read as nine squares in order, its cards would land on squares that were not meant.
func CheckRows(grid string) error {
	for _, row := range rowsOf(grid) {
		if row.squares%rowLength != 0 {
			typed := input.Quote(input.Trim(row.text))
			return fact.Refuse("bad-table.row", "typed", typed, "count", row.squares)
		}
	}
	return nil
}

// rowsOf cuts a grid at the first mark that parts rows, and not single squares. Since bars, semicolons
// and commas may stand between any two cards, they count only where they make three parts.
func rowsOf(grid string) []typedRow {
	for _, mark := range []string{"/", "\n", "\r", "|", ";", ","} {
		var rows []typedRow
		for part := range strings.SplitSeq(grid, mark) {
			if squares, _ := readSquares(part); len(squares) > 0 { // a part that is no cards is the caller's to refuse
				rows = append(rows, typedRow{part, len(squares)})
			}
		}
		partsRows := len(rows) == rowLength || len(rows) > 1 && !strings.Contains("|;,", mark)
		if partsRows && slices.ContainsFunc(rows, func(row typedRow) bool { return row.squares > 1 }) {
			return rows
		}
	}
	return nil
}
