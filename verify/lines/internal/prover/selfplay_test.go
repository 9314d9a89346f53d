package prover

import (
	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/threat"
	"threebythree/verify/random"
)

// selfPlay returns the position of a seed after a few stones near the centre and
// some careless play, or nil if the game ends first.
func selfPlay(g *lines.Game, seed uint64) *lines.Position {
	var player threat.Engine
	p, source := g.Start(), random.Source(seed)
	for len(p.History()) < 4 {
		c, _ := g.At(g.Sides()[0]/2-2+source.Below(5), g.Sides()[1]/2-2+source.Below(5))
		_ = p.Play(lines.Move{Cell: c, Mark: g.MarkAt(len(p.History()))}) // a taken cell is drawn again
	}
	for len(p.History()) < 8+int(seed%18) {
		if p.PlayAll(player.Choose(p, 2, source.Next())) != nil || p.Winner() != lines.Undecided {
			return nil
		}
	}
	return p
}

// longWins returns positions in which the player to move wins with threes, by a long line.
func longWins(g *lines.Game) (positions []*lines.Position) {
	for _, seed := range []uint64{1002, 1004, 1012, 1016, 1048, 1082, 1093, 1104, 1128, 1129, 1154, 1160, 1162, 1222,
		1224, 1256, 1280, 1284, 1293, 1358} {
		positions = append(positions, selfPlay(g, seed))
	}
	return positions
}
