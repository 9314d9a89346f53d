package config

import "fmt"

// parseLayout reports whether a layout is the compact one.
func parseLayout(text string) (compact bool, err error) {
	if text != "full" && text != "compact" {
		return false, fmt.Errorf("%.40q is not a layout; write full or compact", text)
	}
	return text == "compact", nil
}
