package bridge

import "strconv"

// appendJSON writes an answer for the browser's JSON.parse. js.ValueOf crosses into JavaScript
// for every value, which takes three times as long for a replay, and encoding/json is too large.
func appendJSON(text []byte, value any) []byte {
	switch value := value.(type) {
	case nil:
		return append(text, "null"...)
	case bool:
		return strconv.AppendBool(text, value)
	case int:
		return strconv.AppendInt(text, int64(value), 10)
	case float64:
		return strconv.AppendFloat(text, value, 'g', -1, 64)
	case string:
		return appendString(text, value)
	case List:
		text = append(text, '[')
		for _, item := range value {
			text = append(appendJSON(text, item), ',')
		}
		return closed(text, ']')
	case Object:
		text = append(text, '{')
		for key, item := range value {
			text = append(appendJSON(append(appendString(text, key), ':'), item), ',')
		}
		return closed(text, '}')
	}
	panic("bridge: an answer holds a type that Object does not allow")
}

// closed ends a list or object, in place of its last comma.
func closed(text []byte, bracket byte) []byte {
	if text[len(text)-1] == ',' {
		text = text[:len(text)-1]
	}
	return append(text, bracket)
}

func appendString(text []byte, s string) []byte {
	const hex = "0123456789abcdef"
	text = append(text, '"')
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == '"' || c == '\\' {
			text = append(text, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		} else {
			text = append(text, c)
		}
	}
	return append(text, '"')
}
