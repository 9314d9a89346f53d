package threat

// What work is charged, in nodes, so that a node takes about the same time on every
// board. A budget decides which position becomes a puzzle, so a change to any of
// these changes the puzzle of a seed.
const (
	// Placing a stone, with the scans that follow it.
	stoneNodes          = 2
	touchedLinesPerNode = 10  // of the lines through the stone
	boardLinesPerNode   = 300 // of all the board's lines, whose bit sets are scanned
	growthNodesPerK     = 12  // adding the lines through a new cell of the endless board

	// Listing moves.
	gapLinesPerNode   = 8  // lines searched for their empty cells
	emptyCellsPerNode = 64 // cells of a whole board

	// Ranking a move takes some steps, and one more for each line through it.
	rankSteps        = 8
	rankStepsPerNode = 24

	foulNodes = 6   // asking the plain rules whether a point is a foul
	gameNodes = 100 // starting a game of self-play

	// A move of the plain checker, and how many times dearer some games make it.
	checkNodes         = 4
	endlessCheckFactor = 8
	renjuCheckFactor   = 3
)
