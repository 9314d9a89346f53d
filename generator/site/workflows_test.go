package site

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

type workflow struct {
	On   map[string]any
	Env  map[string]string
	Jobs map[string]struct {
		If, Uses string
		Steps    []struct {
			Name, Run string
			Folder    string `yaml:"working-directory"`
		}
	}
}

// workflows returns those that GitHub would run, by name.
func (f *fixture) workflows() map[string]workflow {
	f.t.Helper()
	active := map[string]workflow{}
	for name, text := range f.tree(".github/workflows") {
		var w workflow
		if err := yaml.Unmarshal([]byte(text), &w); err != nil {
			f.t.Fatalf("%s: %v", name, err)
		}
		if strings.HasSuffix(name, ".yml") {
			active[name] = w
		}
	}
	return active
}

func (f *fixture) runsOn(want string) {
	f.t.Helper()
	var got []string
	for name, w := range f.workflows() {
		got = append(got, name+": "+strings.Join(slices.Sorted(maps.Keys(w.On)), " "))
	}
	if slices.Sort(got); strings.Join(got, "; ") != want {
		f.t.Errorf("the workflows are %q, want %q", got, want)
	}
}

const (
	publishEvents = "publish.yml: push schedule workflow_dispatch"
	pagesEvents   = "pages.yml: push workflow_call workflow_dispatch"
	dailyEvents   = "daily.yml: schedule workflow_dispatch"
)

func TestANewSiteBuildsEveryDayWithThisProgram(t *testing.T) {
	f := &fixture{t, Options{Dir: t.TempDir()}}
	if err := Init(f.Dir, "2026-12-30", "en"); err != nil {
		t.Fatal(err)
	}
	f.upgrade()
	f.runsOn(publishEvents)
	holds(t, f.read(".gitignore"), "/public/\n", listsName) // the workflow builds them
	holds(t, f.read(publishWorkflow), `THREEBYTHREE_VERSION: "`+ownCommit()+`"`)
}

func TestASiteOfRelease1GoesOnBuildingEveryDay(t *testing.T) {
	f := siteOfRelease1(t)
	for range 2 {
		f.upgrade()
		f.runsOn(dailyEvents + "; " + pagesEvents)
	}
	// As in release 1, a site that GitHub does not build has no failing run each night.
	job := f.workflows()["daily.yml"].Jobs["pages"]
	if job.If != "vars.THREEBYTHREE_SOURCE != ''" || job.Uses != "./"+pagesWorkflow {
		t.Errorf("the daily job is %+v", job)
	}

	f = siteOfRelease1(t)
	f.write(dailyWorkflow, "on: {issues: {}}\n")
	holds(t, f.upgrade(), "held "+pagesWorkflow, "edited "+dailyWorkflow)
	f.runsOn("daily.yml: issues; pages.yml: push schedule workflow_dispatch")
}

func TestASiteOfRelease2PublishesAsItDidUntilItIsMoved(t *testing.T) {
	const pages, daily = "on: {push: {}, workflow_call: {}}", "on: {schedule: []}"
	events := map[string]string{dailyExample: pagesEvents, dailyWorkflow: dailyEvents + "; " + pagesEvents}
	for dailyName, want := range events {
		f := newSite(t, "")
		f.write(copiedName, listOfCopies(map[string]string{pagesWorkflow: pages, dailyExample: daily}).String())
		f.write(pagesWorkflow, pages)
		f.write(dailyName, daily)
		holds(t, f.upgrade(), "refreshed "+pagesWorkflow, "refreshed "+dailyName+" ", "added "+publishExample)
		f.runsOn(want)

		f.write(publishWorkflow, f.read(publishExample))
		for _, name := range []string{publishExample, pagesWorkflow, dailyName} {
			f.remove(name)
		}
		holds(t, f.upgrade(), "current "+publishWorkflow)
		f.runsOn(publishEvents)
	}
}

// asRelease makes the program one that the release workflow made, or with no address one from a checkout.
func asRelease(t *testing.T, address, tag string) {
	releasesURL, releaseTag = address, tag
	t.Cleanup(func() { releasesURL, releaseTag = "", "" })
}

func TestAReleasePinsItselfAndUpgradeMovesThePin(t *testing.T) {
	const address = "https://example.com/releases/download"
	f := &fixture{t, Options{Dir: t.TempDir()}}
	pins := func(tag string) {
		t.Helper()
		env := f.workflows()["publish.yml"].Env
		if env["THREEBYTHREE_RELEASES"] != address || env["THREEBYTHREE_VERSION"] != tag {
			t.Errorf("the workflow has %v, want %s", env, tag)
		}
	}
	asRelease(t, address, "v3")
	if err := Init(f.Dir, "2026-12-30", "en"); err != nil {
		t.Fatal(err)
	}
	pins("v3")

	asRelease(t, address, "v4")
	holds(t, f.upgrade(), "refreshed "+publishWorkflow)
	pins("v4")

	asRelease(t, "", "")
	holds(t, f.upgrade(), "current "+publishWorkflow+" it still builds with v4")
	pins("v4")

	asRelease(t, address, "v5")
	f.write(publishWorkflow, f.read(publishWorkflow)+"# Mine.\n")
	holds(t, f.upgrade(), "edited "+publishWorkflow+" to build with this program, set", `THREEBYTHREE_VERSION: "v5"`)
	pins("v4")
}

func TestAProgramFromACheckoutMovesOnlyAPinToACommit(t *testing.T) {
	own := pin{version: "new"}
	for old, want := range map[pin]pin{{version: "old"}: own, {"url", "v3"}: {"url", "v3"}} {
		text, _ := keepBetterPin(own.writeInto(starterPublish), old.writeInto(starterPublish))
		if got := pinOf(text); got != want {
			t.Errorf("%v became %v, want %v", old, got, want)
		}
	}
}
