package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
	"threebythree/verify/patience"
	"threebythree/verify/patience/solve"
)

type solveLine struct {
	dealID
	Verdict solve.Verdict `json:"verdict"`
	Moves   string        `json:"moves"`
	Nodes   int           `json:"nodes"`
	Reason  string        `json:"reason,omitempty"`
	Cause   solve.Cause   `json:"cause,omitempty"`
	StuckAt int           `json:"stuck_at,omitempty"`
}

// A finding is a result, and the reason for it if the deal is unwinnable and one was proved.
type finding struct {
	solve.Result
	reason solve.Reason
}

// A solveFormat writes one deal's results, which run parallel to deals.variants.
type solveFormat func(out *bytes.Buffer, deals dealSet, seed uint64, results []finding)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve {SEED | A..B | --deck FILE}",
		Short: "Decide whether deals can be won with the deck known",
		Long: `Decide each deal with the whole deck known: winnable, unwinnable, or undecided
if the budget runs out. A win comes with its moves, replayed by the checker.
An unwinnable deal comes with a reason, such as the card that no play gets past.

` + variantHelp,
		Example: `  threebythree solve 1
  threebythree solve 132 --variant all
  threebythree solve 1..1000 --variant hard --json
  threebythree solve --deck my-deck.txt`,
	}
	addDeckFlag(cmd, "a seed, a range A..B")
	variant, asJSON := addVariantFlag(cmd, true), addJSONFlag(cmd)
	jobs, budget := addJobsFlag(cmd), addBudgetFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		deals, err := readDeals(cmd, args, variant)
		if err != nil {
			return err
		}
		format := formatSolveText
		if *asJSON {
			format = formatSolveJSON
		} else if variant.isAll() {
			format = formatSolveTable
		}
		return solveDeals(cmd, deals, *jobs, *budget, format)
	}
	return cmd
}

func solveDeals(cmd *cobra.Command, deals dealSet, jobs, budget int, format solveFormat) error {
	// The workers format too, since that costs about as much as solving.
	newWorker := func() func(uint64) []byte {
		var solver solve.Solver
		results := make([]finding, len(deals.variants))
		return func(seed uint64) []byte {
			for i, v := range deals.variants {
				game := deals.game(seed, v)
				if results[i] = (finding{Result: solver.Solve(game, budget)}); results[i].Verdict == solve.Unwinnable {
					results[i].reason, _ = solver.Why(game, budget)
				}
			}
			var text bytes.Buffer
			format(&text, deals, seed, results)
			return text.Bytes()
		}
	}
	return printEach(cmd, deals, jobs, newWorker)
}

func formatSolveJSON(out *bytes.Buffer, deals dealSet, seed uint64, results []finding) {
	encoder := json.NewEncoder(out)
	for i, r := range results {
		// Strings and numbers always encode, and a buffer takes every write.
		_ = encoder.Encode(solveLine{deals.id(seed, deals.variants[i]), r.Verdict, patience.FormatMoves(r.Moves),
			r.Nodes,
			tellReason(r.reason), r.reason.Cause, r.reason.Placed})
	}
}

func formatSolveText(out *bytes.Buffer, deals dealSet, seed uint64, results []finding) {
	fmt.Fprintf(out, "%s, %s: %s", deals.label(seed), variantLabel(deals.variants[0]), results[0].Verdict)
	switch results[0].Verdict {
	case solve.Winnable:
		out.WriteString(": " + patience.FormatMoves(results[0].Moves))
	case solve.Unwinnable:
		if reason := tellReason(results[0].reason); reason != "" {
			out.WriteString(": " + reason)
		}
	case solve.Undecided:
		out.WriteString(": the search ran out of nodes; raise --budget")
	}
	out.WriteByte('\n')
}

// tellReason words why a deal is unwinnable, or returns "" if no reason was proved.
func tellReason(reason solve.Reason) string {
	if reason.Cause == "" {
		return ""
	}
	return site.Words().Tell(reason.Fact())
}

// formatSolveTable keeps the two packs apart, since a seed shuffles each differently.
func formatSolveTable(out *bytes.Buffer, deals dealSet, seed uint64, results []finding) {
	const row = "%-29s %-8s %s\n"
	apart := seed != deals.first
	for _, pack := range []struct {
		jokers bool
		name   string
	}{{false, "without jokers"}, {true, "with jokers, another shuffle,"}} {
		var rows bytes.Buffer
		var reasons []solve.Reason
		variantsWith := map[solve.Reason][]string{}
		counts, total := map[solve.Verdict]int{}, 0
		for i, v := range deals.variants {
			if v.Jokers == pack.jokers {
				fmt.Fprintf(&rows, row, v, v.Preset(), results[i].Verdict)
				counts[results[i].Verdict]++
				total++
				if reason := results[i].reason; reason.Cause != "" {
					if variantsWith[reason] == nil {
						reasons = append(reasons, reason)
					}
					variantsWith[reason] = append(variantsWith[reason], v.String())
				}
			}
		}
		if total == 0 {
			continue
		}
		if apart {
			out.WriteByte('\n')
		}
		apart = true
		fmt.Fprintf(out, row, "VARIANT", "PRESET", "VERDICT")
		out.Write(rows.Bytes())
		for _, reason := range reasons {
			fmt.Fprintf(out, "In %s: %s\n", strings.Join(variantsWith[reason], ", "), tellReason(reason))
		}
		label := deals.label(seed)
		if total < len(results) {
			label += " " + pack.name
		}
		fmt.Fprintf(out, "%s can be won in %d of %d variants", label, counts[solve.Winnable], total)
		if n := counts[solve.Undecided]; n > 0 {
			fmt.Fprintf(out, ", with %d undecided; raise --budget", n)
		}
		out.WriteByte('\n')
	}
}
