package train

import (
	"math"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/coach/internal/engine"
	"threebythree/verify/patience/internal/induction"
)

// A Meter measures the coach of one variant, for one goroutine.
type Meter struct {
	search *engine.Search
	table  *induction.Table
	asTens bool
}

// NewMeter returns a meter of the built-in coach.
func NewMeter(v patience.Variant) *Meter {
	weights, _ := engine.Decode(coach.Weights(v))
	return &Meter{search: engine.NewSearch(engine.NewNet(engine.NewRules(v), weights))}
}

// Luck estimates how much the card that has just turned up changed the chance of winning,
// in an open game with at least three cards unseen. Its average over the cards that could
// have come is zero, so taking it from a game's result biases nothing, and removes most of the noise.
func (m *Meter) Luck(view patience.View) float64 { return m.search.Luck(&view) }

// SearchAsTens makes the measured coach search as hard as it does in tens and
// hard, so that a variant with an exact table can stand in for them.
func (m *Meter) SearchAsTens() {
	m.search.SearchAsTens()
	m.asTens = true
}

// ExactRegretUpTo is the most unseen cards with which regret is exact for divisor 10.
const ExactRegretUpTo = 10

// A Turn is what the coach gave up between one card turning up and its being placed.
type Turn struct {
	Unseen int
	// Regret is the loss against perfect play. For divisor 10 it is NaN above ExactRegretUpTo.
	Regret float64
	// Seeming is the loss against a deeper and wider search. It is NaN up to ExactRegretUpTo,
	// and for divisor 5 unless the meter searches as in tens.
	Seeming float64
}

// Regrets has the coach play a game, and returns the turns before its play is
// perfect. Their regrets add up, on average, to perfect play's win rate less the coach's.
// With divisor 5 the first call makes the exact table, which takes up to 7 GB.
func (m *Meter) Regrets(game patience.Game) (turns []Turn) {
	v := game.Variant()
	if v.Divisor == 5 && m.table == nil {
		m.table = exactTable(v, wholePack)
	}
	var perfect *engine.Search
	for game.Result() == patience.Open && !coach.IsExact(game.View()) {
		view := game.View()
		options, deck := m.search.Options(&view)
		for game.Left() > deck.Left {
			view = game.View()
			best, _ := m.search.Best(&view)
			game, _ = game.Play(best.Move)
		}
		view = game.View()
		chosen := m.search.GridOf(&view)
		turn := Turn{deck.Left, math.NaN(), math.NaN()}
		if m.table != nil {
			turn.Regret = m.tableRegret(chosen, options, deck)
		} else if deck.Left <= ExactRegretUpTo {
			if perfect == nil {
				perfect = m.search.Roomy()
			}
			turn.Regret = perfect.Regret(chosen, options, deck).Float()
		}
		if deck.Left > ExactRegretUpTo && (m.table == nil || m.asTens) {
			turn.Seeming = m.search.SeemingRegret(chosen, options, deck).Float()
		}
		turns = append(turns, turn)
	}
	return turns
}

func (m *Meter) tableRegret(chosen engine.Grid, options []engine.Grid, deck engine.Deck) (regret float64) {
	positions := []induction.Position{tablePosition(chosen, deck)}
	for _, option := range options {
		positions = append(positions, tablePosition(option, deck))
	}
	values := m.table.Values(positions)
	for _, value := range values {
		regret = max(regret, value-values[0])
	}
	return regret
}
