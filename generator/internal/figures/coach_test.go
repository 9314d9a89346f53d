package figures

import (
	"testing"

	"threebythree/verify/patience"
)

func TestTheCoachHasOneRateAndNeverBeatsPerfectPlay(t *testing.T) {
	for _, v := range patience.Variants() {
		coach, _ := Find(v.String() + "/coach")
		steadied, err := Find(v.String() + "/steadied")
		low, high := coach.Interval()
		if err != nil || coach.Value != steadied.Value || low >= coach.Value || high <= coach.Value || coach.Of == 0 {
			t.Errorf("%v: the coach has %+v, and %v with luck taken out (%v)", v, coach, steadied.Value, err)
		}
		if perfect, err := Find(v.String() + "/perfect"); err == nil && high > perfect.Value {
			t.Errorf("%v: the coach reaches %v, and perfect play %v", v, high, perfect.Value)
		}
	}
}
