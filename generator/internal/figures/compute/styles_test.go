package main

import (
	"testing"

	"threebythree/verify/patience"
)

func TestAStoredStyleIsWhatTheCodeGivesToday(t *testing.T) {
	want := stored(t, "hard/habits/live")
	tally, err := styles["live"].survey(t.Context(), patience.Variant{Divisor: 10}, want.Of)
	if err != nil || tally.Won != want.Won {
		t.Errorf("it now wins %d (%v), but %d is stored; run \"make figures\"", tally.Won, err, want.Won)
	}
}

func TestThePerfectPlayGuidesVerdictsHold(t *testing.T) {
	gain := func(preset, habit string) float64 {
		return stored(t, preset+"/habits/"+habit).Value - stored(t, preset+"/habits/baseline").Value
	}
	for _, preset := range []string{"classic", "tens", "hard"} {
		// The baseline is the outs player, written a second time.
		low, high := stored(t, preset+"/habits/baseline").Interval()
		if outsLow, outsHigh := stored(t, preset+"/outs").Interval(); low > outsHigh || high < outsLow {
			t.Errorf("%s: the baseline is not level with the outs player", preset)
		}
		for _, habit := range []string{"threes", "threes-late", "homes", "look", "live"} {
			if better, _ := stored(t, preset+"/habits/"+habit).Interval(); better <= high ||
				gain(preset, habit) >= gain(preset, "all") {
				t.Errorf("%s: %s is not between the baseline and all four; revise the guide", preset, habit)
			}
		}
	}
	if gap := stored(t, "classic/perfect").Value - stored(t, "classic/habits/baseline").Value; gain("classic",
		"all") < gap/2 {
		t.Error("the guide says that the habits close most of the gap in Classic")
	}
	if gain("classic", "live") >= min(gain("tens", "live"), gain("hard", "live")) {
		t.Error("the guide says that the fourth habit matters most in Tens and Hard")
	}
}
