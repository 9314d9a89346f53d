package site

import (
	"fmt"
	"regexp"
	"runtime/debug"
)

// The release workflow has mkdist set these with the linker. Other builds leave them empty.
var releasesURL, releaseTag string

// A pin says which program a workflow builds the site with: a release to download,
// or, if there is no address of releases, a commit to compile.
type pin struct{ releases, version string }

var (
	releasesLine = regexp.MustCompile(`THREEBYTHREE_RELEASES: "(.*)"`)
	versionLine  = regexp.MustCompile(`THREEBYTHREE_VERSION: "(.*)"`)
)

func ownPin() pin {
	if releasesURL != "" {
		return pin{releasesURL, releaseTag}
	}
	return pin{version: ownCommit()}
}

// ownCommit returns the commit that this program was built from, or "" if Go did not record it.
func ownCommit() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == "threebythree" {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return setting.Value
			}
		}
	}
	return ""
}

// pinOf reads a workflow's pin. Any other text has an empty one.
func pinOf(workflow string) (p pin) {
	if match := releasesLine.FindStringSubmatch(workflow); match != nil {
		p.releases = match[1]
	}
	if match := versionLine.FindStringSubmatch(workflow); match != nil {
		p.version = match[1]
	}
	return p
}

func (p pin) lines() (releases, version string) {
	return fmt.Sprintf("THREEBYTHREE_RELEASES: %q", p.releases), fmt.Sprintf("THREEBYTHREE_VERSION: %q", p.version)
}

func (p pin) writeInto(workflow string) string {
	releases, version := p.lines()
	return versionLine.ReplaceAllLiteralString(releasesLine.ReplaceAllLiteralString(workflow, releases), version)
}

func (p pin) String() string {
	releases, version := p.lines()
	if p.releases == "" {
		return version
	}
	return releases + " and " + version
}

// keepBetterPin returns a workflow's new text with its old pin, and says so, if the new pin could stop the site:
// one with no version would follow every commit, and one with no release needs a variable that may not be set.
func keepBetterPin(text, old string) (kept, note string) {
	own, had := pinOf(text), pinOf(old)
	switch {
	case own.releases == "" && had.releases != "":
		note = "this program is not from a release"
	case own.version == "" && had.version != "":
		note = "this program does not know its own commit"
	default:
		return text, ""
	}
	return had.writeInto(text), fmt.Sprintf("it still builds with %s, as %s; update THREEBYTHREE_VERSION yourself",
		had.version, note)
}
