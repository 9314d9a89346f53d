package site

import (
	_ "embed"
	"regexp"
	"strings"
)

// A new site has one workflow, which builds in a private repository and publishes to a public one.
// A site of release 1 or 2 publishes from its own repository, and an upgrade keeps it that way.
const (
	publishWorkflow = ".github/workflows/publish.yml"
	pagesWorkflow   = ".github/workflows/pages.yml"
	dailyWorkflow   = ".github/workflows/daily.yml"

	exampleEnding  = ".example" // GitHub runs such a file once it is renamed
	publishExample = publishWorkflow + exampleEnding
	dailyExample   = dailyWorkflow + exampleEnding
)

var (
	//go:embed starter/publish.yml
	starterPublish string
	//go:embed starter/pages.yml
	starterPages string
	//go:embed starter/daily.yml
	starterDaily string
)

// pinned makes a workflow build with the commit of this program.
func pinned(workflow string) string {
	return strings.Replace(workflow, `"COMMIT"`, `"`+ownCommit()+`"`, 1)
}

// releasedWorkflows returns the workflows of a site that began with release 1 or 2, by their paths in it.
func releasedWorkflows() map[string]string {
	return map[string]string{
		pagesWorkflow:  pinned(starterPages),
		dailyExample:   starterDaily,
		publishExample: pinned(starterPublish),
	}
}

var versionLine = regexp.MustCompile(`THREEBYTHREE_VERSION: ".*"`)

// keepVersion carries the pinned version over, for a program that does not know its own commit.
func keepVersion(workflow, old string) string {
	if line := versionLine.FindString(old); line != "" {
		return versionLine.ReplaceAllLiteralString(workflow, line)
	}
	return workflow
}

// settleWorkflows sees that a site of release 1 or 2 goes on publishing as it did, and as often.
func settleWorkflows(copies map[string]*starterCopy) {
	pages, daily, publish := copies[pagesWorkflow], copies[dailyExample], copies[publishExample]
	if pages == nil {
		return
	}
	if pages.changes() && strings.Contains(pages.old, "cron:") { // release 1 kept the schedule here
		switch {
		case daily.Status == "added":
			daily.Path, daily.Note = dailyWorkflow, "it takes over the daily build from pages.yml"
		case daily.Path != dailyWorkflow || daily.Status == "edited":
			pages.Status, pages.Note = "held", "it has the daily schedule, which its new text lacks"
		}
	}
	if daily.Status == "added" && !pages.changes() && !strings.Contains(pages.old, "workflow_call") {
		daily.Status, daily.Note = "held", "it needs this release's pages.yml"
	}
	if publish.Status == "added" && pages.Status == "deleted" {
		delete(copies, publishExample) // the site is hosted some other way
	} else if publish.Status == "added" {
		publish.Note = "a public repository shows your drafts and coming puzzles; this workflow keeps them private"
	}
}
