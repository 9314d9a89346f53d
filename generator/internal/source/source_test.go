package source

import (
	"strings"
	"sync"
	"testing"
)

func TestNotesFromManyThreadsAreKeptOnce(t *testing.T) {
	var notes Notes
	var threads sync.WaitGroup
	for range 4 {
		threads.Go(func() {
			for i := range 1000 {
				notes.Add("note %d", i)
			}
		})
	}
	threads.Wait()
	if list := notes.List(); len(list) != 1000 || list[999] != "note 999" {
		t.Errorf("got %d notes", len(list))
	}
}

func TestVersionsUpToTheReadersOwnAreRead(t *testing.T) {
	for text, ok := range map[string]bool{"0": false, "1": true, "2": true, "3": false} {
		v, _ := ParseYAML(text, Place{}, nil)
		if err := Version(2)(v); (err == nil) != ok {
			t.Errorf("version %s: got %v", text, err)
		}
	}
}

func TestAliasesHaveALimit(t *testing.T) {
	large := "a: &big {" + strings.Repeat("key: value, ", 1000) + "}\n"
	for name, c := range map[string]struct{ text, want string }{
		"a few": {large + "b: [*big, *big]", ""},
		"many": {large + "b: [" + strings.Repeat("*big, ", 2000) + "]",
			"f:2: the aliases up to *big repeat more than the limit of 64 KB"},
		"a circle": {"a: &self [*self]", "f:1: "},
	} {
		_, err := ParseYAML(c.text, Place{File: "f"}, nil)
		if (err == nil) != (c.want == "") || err != nil && !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
