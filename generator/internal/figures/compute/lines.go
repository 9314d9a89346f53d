package main

import (
	"context"
	"fmt"
	"strings"

	"threebythree/generator/internal/figures"
	strategies "threebythree/generator/internal/figures/classic"
	"threebythree/verify/lines"
	"threebythree/verify/lines/count"
	"threebythree/verify/lines/solve"
)

// A lineStudy works out some figures for each of some line games.
type lineStudy struct {
	measure func(*lines.Game) (figures.Set, error)
	games   string
	slow    bool // so the tests do not repeat it
}

var lineStudies = []lineStudy{
	{measure: classicStrategies, games: "3x3-k3"},
	{measure: everyGame, games: "3x3-k3"},
	{measure: treeSize, games: "3x3-k3 3x3+d2-k3 3x4-k3"},
	{measure: treeSize, games: "4x4-k4", slow: true},
	{measure: verdict, games: "3x3-k3 3x3+d1-k3 3x3+d2-k3 3x3+d4-k3 3x4-k3 4x4-k4 6x5-k4 3x3x3-k3 " +
		"3x3-k3-torus 4x4-k3-cylinder 3x3-k3-projective 3x3-k3-wild 3x3-k3-maker 3x3-k3-swap 3x3-k3-most"},
	{measure: verdict, games: "5x5-k4 4x4-k4-silverman", slow: true},
	{measure: boardSize, games: "3x3-k3 3x3-k3-torus 3x3-k3-projective 4x4-k4 3x3x3-k3 4x4x4-k4 5x5x5-k5 3x3x3x3-k3 " +
		"4x4x4x4-k4 15x15-k5"},
}

// lineGames computes the figures named lines/GAME/WHAT.
func lineGames(_ context.Context, set figures.Set) error {
	for _, study := range lineStudies {
		if err := study.addTo(set); err != nil {
			return err
		}
	}
	return nil
}

func (s lineStudy) addTo(set figures.Set) error {
	for _, game := range strings.Fields(s.games) {
		g, err := lines.ParseGame(game)
		if err != nil {
			return err
		}
		measured, err := s.measure(g)
		if err != nil {
			return err
		}
		for name, figure := range measured {
			set["lines/"+game+"/"+name] = figure
		}
	}
	return nil
}

// verdict solves the empty board. The result is the winner and the plies as one phrase.
func verdict(g *lines.Game) (figures.Set, error) {
	answer := new(solve.Solver).Solve(g.Start(), 0, solve.DefaultBudget)
	if answer.Winner == lines.Undecided || !answer.Exact {
		return nil, fmt.Errorf("%s was not solved within the budget", g)
	}
	set := figures.Set{"winner": {Text: answer.Winner.String()}, "result": {Text: "draw"}}
	if answer.Winner != lines.None {
		set["plies"] = figures.Number(answer.Plies)
		set["result"] = figures.Figure{Text: fmt.Sprintf("%s player, on ply %d", answer.Winner, answer.Plies)}
	}
	return set, nil
}

// boardSize counts the cells and lines, and the cells that lie on the most lines.
func boardSize(g *lines.Game) (figures.Set, error) {
	most, fewest, cellsOn := 0, len(g.Lines()), map[int]int{}
	for _, cell := range g.Cells() {
		through := len(g.LinesThrough(cell))
		most, fewest = max(most, through), min(fewest, through)
		cellsOn[through]++
	}
	return figures.Set{
		"cells": figures.Number(len(g.Cells())), "lines": figures.Number(len(g.Lines())),
		"most-lines": figures.Number(most), "fewest-lines": figures.Number(fewest),
		"richest-cells": figures.Number(cellsOn[most]),
	}, nil
}

func treeSize(g *lines.Game) (figures.Set, error) {
	tree, err := count.Tree(g)
	return figures.Set{
		"games": figures.Number(tree.Games()), "nodes": figures.Number(tree.Nodes),
		"positions": figures.Number(tree.Positions), "up-to-symmetry": figures.Number(tree.UpToSymmetry),
		"games/first":  figures.Counted(tree.First, tree.Games()),
		"games/second": figures.Counted(tree.Second, tree.Games()),
		"games/none":   figures.Counted(tree.Drawn, tree.Games()),
	}, err
}

// everyGame plays every game to its end, for their lengths and the odds of random play.
func everyGame(g *lines.Game) (figures.Set, error) {
	orders := 1
	for i := range g.Cells() {
		orders *= i + 1
	}
	p, byLength, byWinner := g.Start(), map[int]int{}, map[lines.Winner]int{}
	// A game's share is the number of orders of all the cells that begin with it.
	var play func(share int) error
	play = func(share int) error {
		if p.Winner() != lines.Undecided {
			byLength[len(p.History())]++
			byWinner[p.Winner()] += share
		}
		moves := p.Moves()
		for _, m := range moves {
			if err := p.Play(m); err != nil {
				return err
			}
			if err := play(share / len(moves)); err != nil {
				return err
			}
			p.Undo()
		}
		return nil
	}
	err := play(orders)
	set := figures.Set{"orders": figures.Number(orders)}
	for plies, games := range byLength {
		set[fmt.Sprint("games/ply-", plies)] = figures.Number(games)
	}
	for winner, share := range byWinner {
		set["random/"+winner.String()] = figures.Figure{Value: float64(share) / float64(orders)}
	}
	return set, err
}

func classicStrategies(*lines.Game) (figures.Set, error) {
	set := figures.Set{}
	for name, tally := range map[string]strategies.Tally{
		"crosses": strategies.PlayOut(lines.First, strategies.Crosses),
		"noughts": strategies.PlayOut(lines.Second, strategies.Noughts),
	} {
		set[name+"/games"] = figures.Number(tally.Won + tally.Drawn + tally.Lost)
		set[name+"/won"], set[name+"/drawn"], set[name+"/lost"] = figures.Number(tally.Won),
			figures.Number(tally.Drawn), figures.Number(tally.Lost)
	}
	return set, nil
}
