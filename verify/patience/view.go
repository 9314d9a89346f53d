package patience

// A View is all that a person at the table can know. It holds no pointer, slice
// or seed, so a player that is given only a View cannot learn the deck's order.
type View struct {
	Variant  Variant
	Grid     Grid
	Card     Card      // the face-up card, or NoCard once the deck is out
	Unseen   [10]uint8 // Unseen[n-1] counts the face-down cards worth n
	MayClear bool      // the variant allows clears at this moment
}

// View returns what the player can see and count.
func (g Game) View() View {
	g.variant.MustBeValid()
	view := View{Variant: g.variant, Grid: g.grid, Card: g.Card(), MayClear: g.MayClear()}
	for _, card := range g.deck[min(1, len(g.deck)):] {
		view.Unseen[card.Value()-1]++
	}
	return view
}
