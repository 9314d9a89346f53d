package bridge

import (
	"reflect"
	"testing"

	"threebythree/verify/fact"
)

func TestAnswers(t *testing.T) {
	calls := Calls{
		"echo": func(args Args) (Object, error) { return Object{"text": args("text")}, nil },
		"refuse": func(Args) (Object, error) {
			return nil, fact.Refuse("no", "taken", "by", fact.New("cards", "count", 2))
		},
	}
	for name, want := range map[string]Object{
		"echo":    {"text": "♥"},
		"refuse":  {"error": Object{"key": "taken", "args": Object{"by": Object{"key": "cards", "args": Object{"count": 2}}}}},
		"missing": {"error": Object{"key": "error.unexpected", "args": Object{"detail": "unknown call missing"}}},
	} {
		if got := calls.Answer(name, func(string) string { return "♥" }); !reflect.DeepEqual(got, want) {
			t.Errorf("%s answered %v, want %v", name, got, want)
		}
	}
}
