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
			return nil, fact.Refuse("taken", "by", fact.New("cards", "count", 2))
		},
	}
	for name, want := range map[string]Object{
		"echo": {"text": "♥"},
		"refuse": {"error": Object{"key": "taken",
			"args": Object{"by": Object{"key": "cards", "args": Object{"count": 2}}}}},
		"missing": {"error": Object{"key": "error.unexpected", "args": Object{"detail": "unknown call missing"}}},
	} {
		if got := calls.Answer(name, func(string) string { return "♥" }); !reflect.DeepEqual(got, want) {
			t.Errorf("%s answered %v, want %v", name, got, want)
		}
	}
}

func TestAPanicIsAnswered(t *testing.T) {
	calls := Calls{
		"index": func(args Args) (Object, error) { return Object{"first": int(args("text")[0])}, nil },
		"text":  func(Args) (Object, error) { panic("no move") },
	}
	for name, want := range map[string]string{"index": "index: runtime error: index out of range [0] with length 0",
		"text": "text: no move"} {
		if got := calls.Answer(name, func(string) string { return "" }); !reflect.DeepEqual(got,
			Object{"panic": want}) {
			t.Errorf("%s answered %v, want the panic %q", name, got, want)
		}
	}
}
