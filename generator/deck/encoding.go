//go:build !js

package deck

import "threebythree/generator/charset"

func decode(raw string) string {
	text, _ := charset.Decode(raw)
	return text
}
