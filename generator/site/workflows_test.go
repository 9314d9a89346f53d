package site

import (
	"maps"
	"os"
	"os/exec"
	"runtime"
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
	if err := Init(f.Dir, "2026-12-30"); err != nil {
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

// A runner runs the shell steps of publish.yml in a folder, as GitHub would.
type runner struct {
	*fixture
	workflow workflow
}

func newRunner(t *testing.T) runner {
	if _, err := exec.LookPath("git"); err != nil || runtime.GOOS != "linux" {
		t.Skip("the workflow runs on Linux, with git")
	}
	r := runner{fixture: &fixture{t, Options{Dir: t.TempDir()}}}
	if err := yaml.Unmarshal([]byte(starterPublish), &r.workflow); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r runner) try(folder, script string, env ...string) (string, error) {
	cmd := exec.CommandContext(r.t.Context(), "bash", "-e", "-c", script)
	cmd.Dir, cmd.Env = r.path(folder), append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + r.Dir}, env...)
	for name, value := range r.workflow.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (r runner) shell(folder, script string) string {
	r.t.Helper()
	output, err := r.try(folder, script)
	if err != nil {
		r.t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return output
}

func (r runner) step(name string) (folder, script string) {
	for _, step := range r.workflow.Jobs["publish"].Steps {
		if step.Name == name {
			return step.Folder, step.Run
		}
	}
	r.t.Fatalf("no step is named %q", name)
	return "", ""
}

func TestTheWorkflowSaysWhichSettingIsWrong(t *testing.T) {
	r := newRunner(t)
	right := []string{
		"IS_PRIVATE=true", "HAS_KEY=true", "GITHUB_REPOSITORY=ann/site", "PAGES_REPOSITORY=ann/puzzles", "SOURCE=url",
	}
	folder, script := r.step("Check the settings")
	for change, want := range map[string]string{
		"IS_PRIVATE=true":           "",
		"IS_PRIVATE=false":          "Make this repository private.",
		"HAS_KEY=false":             "Add the secret PAGES_KEY.",
		"PAGES_REPOSITORY=":         "Add the variable PAGES_REPOSITORY.",
		"PAGES_REPOSITORY=Ann/Site": "must name another repository.",
		"SOURCE=":                   "Add the variable THREEBYTHREE_SOURCE.",
	} {
		output, err := r.try(folder, script, append(slices.Clone(right), change)...)
		if (err == nil) != (want == "") || !strings.Contains(output, want) {
			t.Errorf("%s gave %q, %v; want %q", change, output, err, want)
		}
	}
}

func TestTheWorkflowKeepsTheCalendarPrivateAndPublishesOnlyTheBuiltSite(t *testing.T) {
	r := newRunner(t)
	r.write("site/content/site.yaml", smallConfig)
	r.write("site/content/articles/plan.md", "---\ndraft: true\n---\nHush-hush.\n")
	r.write("pages/README.md", "# Puzzles\n")
	r.write("pages/CNAME", "puzzles.example.com\n")
	for _, name := range []string{"site", "pages"} {
		r.shell(name, `git init -q -b main; git add .; git commit -qm Start
			git init -q -b main --bare "$PWD.git"; git remote add origin "$PWD.git"; git push -qu origin main`)
	}
	site := &fixture{t, Options{Dir: r.path("site"), Today: "2026-12-31", Ahead: 1, picks: &sharedPicks}}
	for range 2 { // the second run has nothing to commit
		site.build()
		r.shell(r.step("Keep the calendar"))
		r.shell(r.step("Publish the built site"))
	}

	private := r.shell("site.git", "git ls-tree -r --name-only main")
	holds(t, private, "content/calendar/2026-12.txt")
	lacks(t, private, "public/")
	r.shell(".", "git clone -q pages.git seen; rm -rf seen/.git")
	want := site.tree("public")
	want["CNAME"], want[".nojekyll"] = "puzzles.example.com\n", ""
	r.same(want, "seen")
	if history := r.shell("pages.git", "git log --format=%s main"); history != "Publish the site\nStart\n" {
		t.Errorf("the public history is %q", history)
	}
}
