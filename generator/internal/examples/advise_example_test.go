package examples_test

import (
	"fmt"
	"log"

	"threebythree/generator/deck"
	"threebythree/verify/patience/coach"
)

func Example_advise() {
	// The grid runs from a1 to c3, bottom row first. The first card to come is face up.
	game, err := deck.ParseGame("classic", "JD . .  . 4D 9C  . . .", "8C AH 3S")
	if err != nil {
		log.Fatal(err)
	}
	var c coach.Coach
	best := c.Best(game.View())
	fmt.Printf("%s wins %.0f%% (exact: %t)\n", best.Move, 100*best.Chance, coach.IsExact(game.View()))
	// Output:
	// c1 wins 100% (exact: true)
}
