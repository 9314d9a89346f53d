package review

import (
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/explain"
)

// A Ranked is a legal move and the chance of winning after it.
type Ranked struct {
	coach.Advice
	Exact bool // the chance is that of perfect play, and not the coach's estimate
	// Drawback sets a move that costs a point or more beside the coach's. It is nil for a
	// sound move, for one that loses at once, and where no simple fact tells the two apart.
	Drawback *explain.Comparison
}

// Rank lists every legal move, best first, with the coach's chances. It is empty when the game is over.
func (r *Reviewer) Rank(game patience.Game) []Ranked {
	return r.rank(game, r.Coach.Advise(game.View()), coach.IsExact(game.View()))
}

// RankPerfect is [Reviewer.Rank] with the chances of perfect play, as [coach.Perfect] or odds.Advise gave them.
func (r *Reviewer) RankPerfect(game patience.Game, perfect []coach.Advice) []Ranked {
	return r.rank(game, perfect, true)
}

func (r *Reviewer) rank(game patience.Game, advice []coach.Advice, exact bool) []Ranked {
	// A comparison speaks of the coach's move, which perfect play may not put first.
	coachMove := r.Coach.Best(game.View()).Move
	var coachChance float64
	for _, each := range advice {
		if each.Move == coachMove {
			coachChance = each.Chance
		}
	}
	ranked := make([]Ranked, len(advice))
	for i, each := range advice {
		ranked[i] = Ranked{Advice: each, Exact: exact}
		if after, _ := game.Play(each.Move); after.Result() == patience.Lost {
			ranked[i].Chance, ranked[i].Exact = 0, true
		} else if coachChance-each.Chance >= soundCost {
			if compared := explain.Compare(&r.Coach, game, each.Move, coachMove); compared.Found {
				ranked[i].Drawback = &compared
			}
		}
	}
	return ranked
}
