package source

import "testing"

func TestReservedOnWindows(t *testing.T) {
	for name, want := range map[string]bool{
		"con": true, "CON": true, "Con.md": true, "nul.tar.gz": true, "aux .txt": true, "prn": true,
		"com1": true, "lpt9": true, "COM0": true, "com²": true, "conin$": true,
		"": false, "com": false, "com10": false, "console": false, "icon.md": false, "my.con": false,
	} {
		if got := ReservedOnWindows(name); got != want {
			t.Errorf("%q: got %v, want %v", name, got, want)
		}
	}
}
