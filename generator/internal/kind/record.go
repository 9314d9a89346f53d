package kind

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// A Record is a puzzle as the calendar stores it: RULES key=value ... : BODY.
type Record struct {
	Rules  string   // one word that spells out the game, so that no setting is needed to read the rest
	Fields []string // each key=value, with no spaces
	Body   string
}

func (r Record) String() string { return r.Rules + " " + strings.Join(r.Fields, " ") + " : " + r.Body }

// Values returns the record's values, which must have exactly these keys.
func (r Record) Values(keys ...string) ([]string, error) {
	if len(r.Fields) != len(keys) {
		return nil, fmt.Errorf("expected the fields %s", strings.Join(keys, ", "))
	}
	values := make([]string, len(keys))
	for i, key := range keys {
		var ok bool
		if values[i], ok = strings.CutPrefix(r.Fields[i], key+"="); !ok {
			return nil, fmt.Errorf("expected %s= in place of %.40q", key, r.Fields[i])
		}
	}
	return values, nil
}

// Digest stands for a long text in a few characters, after a word that says what it is.
func Digest(noun, text string) string {
	return fmt.Sprintf("%s %.10x", noun, sha256.Sum256([]byte(text)))
}
