package patience

import (
	"strings"
	"testing"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/verify/patience"
)

var monday, _ = date.Parse("2026-12-07")

func drawOf(series string) kind.Draw {
	return kind.Draw{Salt: "tests", Series: series, Date: monday, Taken: kind.NoneTaken}
}

func TestARecordSaysWhatItsDealWasPickedBy(t *testing.T) {
	classic, draw := newDealer(patience.Presets()[1].Variant), drawOf("classic")
	draw.Date += 6
	sunday, err := classic.Pick(draw)
	if err != nil {
		t.Fatal(err)
	}
	record := sunday.Record()
	if !strings.Contains(record.String(), "/1000 target=55 streak=8 : ") {
		t.Errorf("Sunday's record is %q", record)
	}
	if again, err := read(record); err != nil || again.Record().String() != record.String() {
		t.Errorf("it does not read back: %v", err)
	}
	record.Fields[3] = "streak=-1"
	if _, err := read(record); err == nil || !strings.Contains(err.Error(), "streak: ") {
		t.Errorf("a damaged streak gave %v", err)
	}
	pinned, err := classic.Pin(monday, 1)
	if err != nil || len(pinned.Record().Fields) != 2 {
		t.Errorf("a pin claims to be screened: %v (%v)", pinned, err)
	}
}

func TestASpentSearchNamesTheDayAndWhatCanBeMet(t *testing.T) {
	hopeless := &dealer{variant: patience.Variant{Divisor: 10}, wins: [7]int{100}}
	_, err := hopeless.Pick(drawOf("hard"))
	if err == nil || !strings.Contains(err.Error(), "2026-12-07 hard") ||
		!strings.Contains(err.Error(), "from 40 down to 20") {
		t.Errorf("got %v", err)
	}
}

func TestATakenSeedIsNotUsedAgain(t *testing.T) {
	classic, draw := newDealer(patience.Presets()[1].Variant), drawOf("classic")
	first, _ := classic.Pick(draw)
	draw.Taken = func(z kind.Puzzle) bool { return z.Identity() == first.Identity() }
	if second, err := classic.Pick(draw); err != nil || second.Identity() == first.Identity() {
		t.Errorf("the taken %s was picked again, or none was: %v", first.Identity(), err)
	}
}
