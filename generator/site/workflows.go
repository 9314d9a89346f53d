package site

import (
	_ "embed"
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
	//go:embed starter/deploy.yml
	starterDeploy string
	//go:embed starter/pages.yml
	starterPages string
	//go:embed starter/daily.yml
	starterDaily string
)

// publishText returns publish.yml, which holds the workflow that it gives to the public repository.
func publishText() string {
	const newLine = "\n          " // as deep as a step's script
	deploy := strings.ReplaceAll(strings.TrimSpace(starterDeploy), "\n", newLine)
	return ownPin().writeInto(strings.Replace(starterPublish, "DEPLOY_WORKFLOW", deploy, 1))
}

// pagesText returns pages.yml, which always compiles the program.
func pagesText() string { return pin{version: ownCommit()}.writeInto(starterPages) }

// releasedWorkflows returns the workflows of a site that began with release 1 or 2, by their paths in it.
func releasedWorkflows() map[string]string {
	return map[string]string{
		pagesWorkflow:  pagesText(),
		dailyExample:   starterDaily,
		publishExample: publishText(),
	}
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
