//go:build !js

package deck

import "threebythree/generator/charset"

func decode(raw string) (string, error) { return charset.Decode(raw) }
