package bridge

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestJSONReadsBack(t *testing.T) {
	answer := Object{"a\"": List{nil, true, -3, 1e-9, "♥\\\n,", List{}, Object{}}}
	want := Object{"a\"": List{nil, true, -3.0, 1e-9, "♥\\\n,", List{}, Object{}}}
	var got Object
	if err := json.Unmarshal(appendJSON(nil, answer), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("read %v (%v) from %s", got, err, appendJSON(nil, answer))
	}
}
