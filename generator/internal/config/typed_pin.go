package config

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"threebythree/generator/internal/date"
	"threebythree/verify/input"
)

const maxTypedPinBytes = 4 << 10

// A TypedPin is a pin that is yet to be written into site.yaml.
type TypedPin struct {
	Date   date.Date
	Series string
	fields []string // the others, each as "key: value"
}

var (
	pinOpening = regexp.MustCompile(`(?i)^\s*(pins\s*:)?\s*(-\s+)?[\[{\s]*`)
	pinClosing = regexp.MustCompile(`\}[\],\s]*(#.*)?\s*$`)
	pinKey     = regexp.MustCompile(`(?:^|[\s,;])"?([A-Za-z_]{3,})"?\s*:`)
	plainValue = regexp.MustCompile(`^[\w.][\w ./-]*$`)
)

// ReadTypedPin reads a seed alone, or keys and values, or a whole item of "pins", whose own date and series then hold.
// It is not YAML, in which # would start a comment and a comma would end a seed or a list of stones.
func ReadTypedPin(text string, on date.Date, series string) (pin TypedPin, err error) {
	if len(text) > maxTypedPinBytes {
		return pin, fmt.Errorf("the pin is longer than the limit of %d KB", maxTypedPinBytes>>10)
	}
	pin = TypedPin{Date: on, Series: series}
	text = pinOpening.ReplaceAllString(pinClosing.ReplaceAllString(strings.ReplaceAll(text, "\u00a0", " "), ""), "")
	if !pinKey.MatchString(text) {
		if strings.ContainsFunc(text, unicode.IsLetter) {
			return pin, errors.New(`type a seed such as 42, or a position with its keys, such as "moves: d2 e1 c3"`)
		}
		text = "seed: " + text
	}
	values := pinKey.Split(text, -1)
	if values[0] != "" {
		return pin, fmt.Errorf("%.40q needs a key before it, such as \"seed:\" or \"moves:\"", values[0])
	}
	for i, match := range pinKey.FindAllStringSubmatch(text, -1) {
		key, value := strings.ToLower(match[1]), strings.Trim(values[i+1], " \t\r\n,;\"'“”[]")
		switch key {
		case "date":
			pin.Date, err = date.Parse(value)
		case "series", "preset":
			pin.Series = strings.ToLower(value)
		case "seed":
			var seed uint64
			seed, err = input.Seed(value)
			pin.fields = append(pin.fields, fmt.Sprint("seed: ", seed))
		default:
			pin.fields = append(pin.fields, key+": "+scalar(value))
		}
		if err != nil {
			return pin, err
		}
	}
	return pin, nil
}

// String writes the pin as one item of "pins".
func (p TypedPin) String() string {
	fields := append([]string{"date: " + p.Date.String(), "series: " + scalar(p.Series)}, p.fields...)
	return "{" + strings.Join(fields, ", ") + "}"
}

func scalar(text string) string {
	if plainValue.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
