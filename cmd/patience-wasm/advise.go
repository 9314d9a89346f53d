package main

import (
	"runtime"

	"threebythree/cmd/internal/bridge"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/review"
)

// browserReach is the most unseen cards for which a phone has the time and memory to find perfect play.
func browserReach(v patience.Variant) int {
	switch {
	case v.Divisor == 5:
		return 13 // with more, the cards in play may be past coach.PerfectReach
	case !v.Diag:
		return 12
	case v.Migrate:
		return 9
	}
	return 10
}

// onPosition takes a deal and moves or, with no deck, a real table.
func onPosition(call gameCall) func(bridge.Args) (bridge.Object, error) {
	return func(args bridge.Args) (bridge.Object, error) {
		if args("deck") != "" {
			return onGame(call)(args)
		}
		table, err := readTable(args)
		if err != nil {
			return nil, err
		}
		now, err := table.Game()
		if err != nil {
			return nil, err
		}
		return call(game{args: args, start: now, now: now, table: &table})
	}
}

// advise ranks the moves: by perfect play if "exact" is given and that is within reach.
func advise(g game) (bridge.Object, error) {
	if g.now.Result() != patience.Open {
		over, _ := explain.Prompt(g.now)
		return bridge.Object{"moves": bridge.List{}, "over": bridge.Fact(over)}, nil
	}
	answer, view, unseen := bridge.Object{}, g.now.View(), g.now.Left()-1
	inReach := unseen <= browserReach(view.Variant)
	if !inReach {
		answer["pastReach"] = bridge.Fact(fact.New("analysis.past-reach", "most", browserReach(view.Variant),
			"count", unseen))
	}
	var ranked []review.Ranked
	if inReach && g.args("exact") != "" {
		runtime.GC() // a module never gives memory back, so let this search reuse the last one's
		perfect, err := coach.Perfect(view, 1, nil)
		if err != nil {
			return nil, err
		}
		ranked = reviewer.RankPerfect(g.now, perfect)
	} else {
		ranked = reviewer.Rank(g.now)
	}
	answer["moves"] = bridge.Map(ranked, func(r review.Ranked) bridge.Object { return rankedMove(g, r) })
	return answer, nil
}

func rankedMove(g game, r review.Ranked) bridge.Object {
	move := withMove(bridge.Object{"chance": r.Chance, "exact": r.Exact}, g.now, r.Move)
	if r.Drawback != nil {
		move["drawback"] = comparison(*r.Drawback)
	}
	if g.table != nil {
		next, _ := g.table.Play(r.Move) // a ranked move is legal
		move["next"] = typedTable(next)
	}
	return move
}
