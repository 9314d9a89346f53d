package main

import (
	"cmp"

	"threebythree/cmd/internal/bridge"
	"threebythree/generator/deck"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
)

// readTable reads the arguments variant, grid, card, gone and cleared.
func readTable(args bridge.Args) (deck.Table, error) {
	v, err := patience.ParseVariant(args("variant"))
	if err != nil {
		return deck.Table{}, err
	}
	table, err := deck.TypedTable{Grid: args("grid"), Card: args("card"), Gone: args("gone")}.Read(v)
	// The page shows its tick box only while it matters, so a tick left from before is no fault.
	table.JustCleared = args("cleared") != "" && table.ClearingIsInDoubt()
	return table, err
}

// realTable describes a table that is being set up, which need not yet be a position.
func realTable(args bridge.Args) (bridge.Object, error) {
	table, err := readTable(args)
	if err != nil {
		return nil, err
	}
	pack := patience.Pack(true)
	if !table.Variant.Jokers {
		pack = pack[:len(pack)-2] // any of the court cards may be the one left out
	}
	answer := bridge.Object{
		"typed": typedTable(table), "layout": controls(table.Variant), "pack": bridge.Map(pack, patience.Card.String),
		"unseen": bridge.Map(table.Unseen(), patience.Card.String), "clearingInDoubt": table.ClearingIsInDoubt(),
	}
	if _, err := table.Game(); err != nil {
		answer["problem"] = bridge.Fact(fact.Of(err))
	}
	return answer, nil
}

func typedTable(table deck.Table) bridge.Object {
	typed := bridge.Object{
		"variant": table.Variant.String(), "grid": endgame.FormatGrid(table.Grid), "card": table.Card.String(),
		"gone": patience.FormatCards(table.Gone), "cleared": "",
	}
	if len(table.Unseen()) == 0 {
		typed["card"] = cmp.Or(table.Card.String(), "none")
	}
	if table.JustCleared {
		typed["cleared"] = "1"
	}
	return typed
}
