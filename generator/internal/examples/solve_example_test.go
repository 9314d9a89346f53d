package examples_test

import (
	"fmt"
	"log"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/solve"
)

func Example_solve() {
	hard, err := patience.ParseVariant("hard")
	if err != nil {
		log.Fatal(err)
	}
	var solver solve.Solver
	for seed := uint64(131); seed <= 132; seed++ {
		game := deck.Game(seed, hard)
		fmt.Println(seed, solver.Solve(game, solve.DefaultBudget).Verdict)
		if reason, found := solver.Why(game, solve.DefaultBudget); found {
			fmt.Println("no play gets past card", reason.Placed)
		}
	}
	// Output:
	// 131 winnable
	// 132 unwinnable
	// no play gets past card 24
}
