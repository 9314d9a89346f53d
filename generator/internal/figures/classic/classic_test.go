package classic

import (
	"testing"

	"threebythree/verify/lines"
)

func TestNeitherStrategyLoses(t *testing.T) {
	if got, want := PlayOut(lines.First, Crosses), (Tally{Won: 208, Drawn: 16}); got != want {
		t.Errorf("crosses: got %+v, want %+v", got, want)
	}
	if got, want := PlayOut(lines.Second, Noughts), (Tally{Won: 816, Drawn: 664}); got != want {
		t.Errorf("noughts: got %+v, want %+v", got, want)
	}
}

func TestPlayingAnywhereCoversEveryGame(t *testing.T) {
	if got, want := PlayOut(lines.Second,
		(*lines.Position).Moves), (Tally{Won: 77904, Drawn: 46080, Lost: 131184}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
