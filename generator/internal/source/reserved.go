package source

import (
	"regexp"
	"strings"
)

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])$`)

// ReservedOnWindows reports whether Windows keeps a name for a device, so that no file or folder
// there can have it. Case and any extension make no difference: "Con.tar.gz" is reserved.
func ReservedOnWindows(name string) bool {
	stem, _, _ := strings.Cut(name, ".")
	return windowsDevice.MatchString(strings.TrimRight(stem, " "))
}
