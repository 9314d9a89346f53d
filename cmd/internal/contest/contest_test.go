package contest

import (
	"context"
	"errors"
	"io"
	"math"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"threebythree/generator/survey"
	"threebythree/verify/patience"
)

const patient = time.Minute

// contestOf reads a list of players in which BOT stands for this binary.
func contestOf(t *testing.T, list, variant string, last uint64, timeout time.Duration) Contest {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	players, err := ParsePlayers(strings.ReplaceAll(list, "BOT", `exec:"`+self+`" bot`), timeout)
	if err != nil {
		t.Fatal(err)
	}
	v, _ := patience.ParseVariant(variant)
	return Contest{Players: players, Variant: v, First: 1, Last: last}
}

func quietly(uint64) {}

func TestALineTellsABotAllThatABuiltInPlayerKnows(t *testing.T) {
	for _, variant := range []string{"easy", "packed", "10-jokers"} {
		records, err := contestOf(t,
			"outs,BOT outs,BOT windows 'a,b'", variant, 15, patient).Run(t.Context(), 2, quietly)
		if err != nil || records[0].Tally().Deals != 15 || records[0].Tally().Won == 0 || records[1] != records[0] ||
			records[2] != records[0] {
			t.Errorf("%s: got %v, %v", variant, records, err)
		}
	}
}

func TestABotWithAMemoryScoresTheSameForAnyJobs(t *testing.T) {
	c := contestOf(t, "outs,BOT dice", "hard", 2*botDeals+10, patient)
	alone, errAlone := c.Run(t.Context(), 1, quietly)
	many, errMany := c.Run(t.Context(), 3, quietly)
	if gained, dropped := alone[1].Apart(); errAlone != nil || errMany != nil || !slices.Equal(alone, many) ||
		gained+dropped == 0 {
		t.Errorf("got %v, %v and %v, %v", alone, errAlone, many, errMany)
	}
}

func TestEachFaultOfABotIsNamed(t *testing.T) {
	const first = "seed 1, variant 5-diag-migrate, move 1: the bot "
	for kind, want := range map[string]string{
		"crashes":   first + "ended without answering (exit status 3)",
		"tires":     "seed 5, variant 5-diag-migrate, move 1: the bot ended",
		"closes":    first + "closed its output",
		"unflushed": first + "gave no answer within 200ms; it must end each move with a newline and flush",
		"blanks":    first + "gave no answer",
		"chatters":  first + `printed "thinking...", which is not one move; print anything but moves to standard error`,
		"adds":      first + `printed "done" after its move`,
		"floods":    first + "printed 4096 bytes with no newline",
		"repeats":   "move 2: the bot played a1, which is illegal: a1 already holds the five of spades\nits earlier moves: a1\nits last input: {",
		"slides":    "move 101: the bot made 100 slides in a row",
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			timeout := patient
			if strings.Contains(want, "no answer") {
				timeout = 200 * time.Millisecond
			}
			if _, err := contestOf(t, "outs,BOT "+kind, "easy", math.MaxUint64, timeout).Run(t.Context(), 4,
				quietly); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v\nwant %s", err, want)
			}
		})
	}
}

func TestNothingOutlivesTheSurvey(t *testing.T) {
	for kind, want := range map[string]string{"outs": "", "lingers": "", "crashes": "exit status 3",
		"unflushed": context.Canceled.Error()} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				t.Fatal(err)
			}
			defer listener.Close()
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			c := contestOf(t, "BOT parent "+listener.Addr().String()+" "+kind, "hard", 2, patient)
			ended := make(chan error)
			go func() {
				_, err := c.Run(ctx, 1, quietly)
				ended <- err
			}()
			child, err := listener.Accept()
			if err != nil {
				t.Fatal(err)
			}
			defer child.Close()
			if kind == "unflushed" {
				interrupt()
			}
			if err := <-ended; (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
			_ = child.SetDeadline(time.Now().Add(10 * time.Second))
			if _, err := io.Copy(io.Discard, child); errors.Is(err, os.ErrDeadlineExceeded) {
				t.Error("the bot's child is still running")
			}
		})
	}
}

func TestAnInterruptedContestCoversTheSameFirstDealsForAll(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	records, err := contestOf(t, "greedy,BOT outs", "hard", math.MaxUint64, patient).Run(ctx, 2, func(uint64) {
		interrupt()
	})
	whole, _ := contestOf(t, "greedy,outs", "hard", records[0].Tally().Deals, patient).Run(t.Context(), 2, quietly)
	if !errors.Is(err, context.Canceled) || !slices.Equal(records, whole) {
		t.Errorf("got %v, %v; want %v", records, err, whole)
	}
}

// This sums over every result that a survey could have, so it has no sampling error of its own.
func TestTheIntervalHoldsTheTrueDifference(t *testing.T) {
	logFactorial := func(n uint64) float64 { v, _ := math.Lgamma(float64(n + 1)); return v }
	for _, deals := range []uint64{20, 200} {
		for _, p := range [][2]float64{{0.001, 0.001}, {0.03, 0.001}, {0.1, 0.05}, {0.5, 0.04}, {0.3, 0.3}} {
			covered := 0.0
			for gained := range deals + 1 {
				for dropped := range deals - gained + 1 {
					if low, high := pairedInterval(gained, dropped, deals); low <= p[0]-p[1] && p[0]-p[1] <= high {
						level := deals - gained - dropped
						covered += math.Exp(logFactorial(deals) - logFactorial(gained) - logFactorial(dropped) - logFactorial(level) +
							float64(gained)*math.Log(p[0]) + float64(dropped)*math.Log(p[1]) +
							float64(level)*math.Log(1-p[0]-p[1]))
					}
				}
			}
			if wide := deals == 200 && p[1] > 0.01 && covered > 0.965; covered < 0.935 || wide {
				t.Errorf("%d deals, chances %v: the interval holds the truth %.1f%% of the time", deals, p, 100*covered)
			}
		}
	}
}

func TestUndecidedDealsWidenTheInterval(t *testing.T) {
	outcomes := []survey.Outcome{survey.Won, survey.Lost}
	var open Record
	open[survey.Won][survey.Won], open[survey.Undecided][survey.Won], open[survey.Lost][survey.Undecided] = 80, 10, 10
	_, low, high := open.Difference()
	for _, mine := range outcomes {
		for _, firsts := range outcomes {
			var settled Record
			settled[survey.Won][survey.Won] = 80
			settled[mine][survey.Won] += 10
			settled[survey.Lost][firsts] += 10
			if _, l, h := settled.Difference(); l < low || h > high {
				t.Errorf("%v could become %.3f to %.3f, outside %.3f to %.3f", open, l, h, low, high)
			}
		}
	}
}
