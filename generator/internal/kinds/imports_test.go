package kinds

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// Every other package of templates and generator/internal is shared, so a new one is checked too.
var (
	ofAGame      = regexp.MustCompile(`/(patience|endgame|lines|kinds)(/|$)`)
	usesTheGames = regexp.MustCompile(`/figures/|/mkstock$`) // the commands that make the stored data
)

func TestTheSharedPackagesDependOnNoGame(t *testing.T) {
	listed, err := exec.Command("go", "list", "-deps", "-f", "{{.ImportPath}} {{join .Deps ` `}}",
		"threebythree/templates/...", "threebythree/generator/internal/...").Output()
	if err != nil || !strings.Contains(string(listed), "\nthreebythree/generator/internal/pages ") {
		t.Fatalf("go list gave %.200s: %v", listed, err)
	}
	isShared := regexp.MustCompile(`^threebythree/(templates|generator/internal)`).MatchString
	for line := range strings.Lines(string(listed)) {
		name, deps, _ := strings.Cut(line, " ")
		if !isShared(name) || ofAGame.MatchString(name) || usesTheGames.MatchString(name) {
			continue
		}
		for dep := range strings.FieldsSeq(deps) {
			if ofAGame.MatchString(dep) {
				t.Errorf("%s depends on %s", name, dep)
			}
		}
	}
}
