package site

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

// A runner runs the shell steps of a workflow in a folder, as GitHub would.
type runner struct {
	*fixture
	workflow workflow
}

// needs skips a test that lacks a program. In CI it fails instead.
func needs(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

func newRunner(t *testing.T, text string) runner {
	if runtime.GOOS != "linux" {
		t.Skip("the workflows run on Linux")
	}
	needs(t, "git")
	r := runner{fixture: &fixture{t, Options{Dir: t.TempDir()}}}
	if err := yaml.Unmarshal([]byte(text), &r.workflow); err != nil {
		t.Fatal(err)
	}
	r.write(".gitconfig", "[user]\nname = Ann\nemail = ann@example.com\n")
	r.write("temp/output", "")
	return r
}

// try runs a script. The runner's folder bin comes first on its PATH, and env overrides the workflow's.
func (r runner) try(folder, script string, env ...string) (string, error) {
	cmd := exec.CommandContext(r.t.Context(), "bash", "-e", "-c", script)
	cmd.Dir, cmd.Env = r.path(folder), []string{
		"PATH=" + r.path("bin") + ":" + os.Getenv("PATH"), "HOME=" + r.Dir,
		"RUNNER_TEMP=" + r.path("temp"), "GITHUB_OUTPUT=" + r.path("temp/output"),
	}
	for name, value := range r.workflow.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	cmd.Env = append(cmd.Env, env...)
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (r runner) shell(folder, script string, env ...string) string {
	r.t.Helper()
	output, err := r.try(folder, script, env...)
	if err != nil {
		r.t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return output
}

func (r runner) step(name string) (folder, script string) {
	for _, job := range r.workflow.Jobs {
		for _, step := range job.Steps {
			if step.Name == name {
				return step.Folder, step.Run
			}
		}
	}
	r.t.Fatalf("no step is named %q", name)
	return "", ""
}

func (r runner) run(name string, env ...string) string {
	r.t.Helper()
	folder, script := r.step(name)
	return r.shell(folder, script, env...)
}

// program writes a shell script that stands in for a program.
func (r runner) program(name, script string) {
	r.write(name, "#!/bin/sh\n"+script+"\n")
	r.shell(".", "chmod +x "+name)
}

// push makes a folder a repository, whose origin lies beside it and ends in .git.
func (r runner) push(folder string) {
	r.shell(folder, `git init -q -b main; git add .; git commit -qm Start
		git init -q -b main --bare "$PWD.git"; git remote add origin "$PWD.git"; git push -qu origin main`)
}

// source makes a repository to compile, and returns the settings that pin its first commit.
// Its program prints its arguments and writes two files. The second commit does not compile.
func (r runner) source() []string {
	r.write("source/go.mod", "module threebythree\n")
	r.write("source/cmd/threebythree/main.go", `package main
		import "os"
		func main() {
			for _, arg := range os.Args[1:] { print(arg, ";") }
			os.WriteFile("content/calendar/new.txt", nil, 0o666)
			os.Mkdir("public", 0o777)
			os.WriteFile("public/index.html", nil, 0o666)
		}`)
	r.push("source")
	commit := strings.TrimSpace(r.shell("source", "git rev-parse HEAD"))
	r.shell("source", "git rm -qr cmd; git commit -qm Break; git push -q")
	cache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		r.t.Fatal(err)
	}
	return []string{ // Go's settings are those of this test, so that it finds its packages in the cache
		"SOURCE=file://" + r.path("source.git"), "THREEBYTHREE_VERSION=" + commit,
		"GOCACHE=" + strings.TrimSpace(string(cache)), "GOFLAGS=" + os.Getenv("GOFLAGS"),
	}
}

func TestTheWorkflowSaysWhichSettingIsWrong(t *testing.T) {
	r := newRunner(t, publishText())
	right := []string{
		"IS_PRIVATE=true", "HAS_KEY=true", "GITHUB_REPOSITORY=ann/puzzles-source", "THREEBYTHREE_RELEASES=url",
	}
	folder, script := r.step("Check the settings")
	for change, want := range map[string]string{
		"IS_PRIVATE=false":              "Make this repository private.",
		"HAS_KEY=false":                 "Add the secret PAGES_KEY.",
		"GITHUB_REPOSITORY=ann/puzzles": "its name ends in -source.",
		"THREEBYTHREE_RELEASES=":        "Add the variable THREEBYTHREE_SOURCE.",
	} {
		output, err := r.try(folder, script, append(slices.Clone(right), change)...)
		if err == nil || !strings.Contains(output, want) {
			t.Errorf("%s gave %q, %v; want %q", change, output, err, want)
		}
	}
	r.shell(folder, script, right...)
	r.shell(folder, script, append(right, "THREEBYTHREE_RELEASES=", "SOURCE=url")...)
	if got := r.read("temp/output"); got != strings.Repeat("public=ann/puzzles\n", 2) {
		t.Errorf("the step's outputs are %q", got)
	}
}

func TestTheWorkflowRunsOnlyAReleaseWithTheRightChecksum(t *testing.T) {
	needs(t, "curl")
	const name = "threebythree-v3-linux-amd64"
	for _, c := range []struct{ spoil, want string }{
		{"true", ""},
		{"echo >>" + name + ".tar.gz", "did NOT match"},
		{"sed -i s/linux/darwin/ SHA256SUMS", "no properly formatted"},
		{"rm SHA256SUMS", "404"},
	} {
		r := newRunner(t, publishText())
		r.program("releases/v3/"+name+"/threebythree", `echo "v3 does $*"`)
		r.shell("releases/v3", "tar -czf "+name+".tar.gz "+name+"; sha256sum *.gz >SHA256SUMS; "+c.spoil)
		host := httptest.NewServer(http.FileServer(http.Dir(r.path("releases"))))
		defer host.Close()

		folder, script := r.step("Download threebythree")
		output, err := r.try(folder, script, "THREEBYTHREE_RELEASES="+host.URL, "THREEBYTHREE_VERSION=v3")
		if good := c.want == ""; (err == nil) != good || r.exists("temp/threebythree") != good {
			t.Fatalf("after %q, the download gave %v:\n%s", c.spoil, err, output)
		} else if good {
			r.write("site/content/site.yaml", smallConfig)
			holds(t, r.run("Build"), "v3 does build")
		}
		holds(t, output, c.want)
	}
}

func TestTheWorkflowCompilesThePinnedCommit(t *testing.T) {
	r := newRunner(t, publishText())
	r.write("site/content/site.yaml", smallConfig)
	r.run("Compile threebythree", r.source()...)
	holds(t, r.run("Build"), "build;")
}

func TestTheWorkflowKeepsTheCalendarPrivateAndPublishesOnlyTheBuiltSite(t *testing.T) {
	r := newRunner(t, publishText())
	r.write("site/content/site.yaml", smallConfig)
	r.write("site/content/articles/plan.md", "---\ndraft: true\n---\nHush-hush.\n")
	r.write("pages/README.md", "# Puzzles\n")
	r.push("site")
	r.push("pages")
	site := &fixture{t, Options{Dir: r.path("site"), Today: "2026-12-31", Ahead: 1, picks: &sharedPicks}}
	for range 2 { // the second run has nothing to commit
		site.build()
		r.run("Keep the calendar")
		r.run("Publish the built site")
	}

	private := r.shell("site.git", "git ls-tree -r --name-only main")
	holds(t, private, "content/calendar/2026-12.txt")
	lacks(t, private, "public/")
	r.shell(".", "git clone -q pages.git seen; rm -rf seen/.git")
	want := site.tree("public")
	want[".github/workflows/deploy.yml"] = starterDeploy
	r.same(want, "seen")
	if history := r.shell("pages.git", "git log --format=%s main"); history != "Publish the site\nStart\n" {
		t.Errorf("the public history is %q", history)
	}
}

func TestTheWorkflowOfEarlierReleasesBuildsAndKeepsTheCalendar(t *testing.T) {
	r := newRunner(t, pagesText())
	r.write("site/content/calendar/old.txt", "")
	r.push("site")
	_, check := r.step("Check that there is a site")
	if output, err := r.try("site", check); err == nil {
		t.Errorf("with no site, the check gave %q", output)
	}
	_, build := r.step("Build, and keep the calendar")
	holds(t, r.shell("site", build, append(r.source(), "BASE_URL=url")...), "build;--base-url;url;")
	holds(t, r.shell("site.git", "git ls-tree -r --name-only main"), "content/calendar/new.txt")
	r.shell("site", check)
}

// Stand-ins for go and gh show what the steps ask of them. .ci/install-check makes and downloads a real archive.
func TestTheReleaseWorkflowPublishesWhereItsProgramsWillLook(t *testing.T) {
	text, err := os.ReadFile("../../.github/workflows/release.yml")
	if err != nil {
		t.Fatal(err)
	}
	r := newRunner(t, string(text))
	r.program("bin/go", `echo "$@"; mkdir "$4"; touch "$4/SHA256SUMS" "$4/a.tar.gz"`)
	r.program("bin/gh", `echo "$@"`)
	env := []string{"GITHUB_REF_NAME=v3", "GITHUB_SERVER_URL=https://example.com", "GITHUB_REPOSITORY=ann/tool"}
	holds(t, r.run("Make the archives", env...), "-version v3 -releases https://example.com/ann/tool/releases/download\n")
	holds(t, r.run("Publish them", env...), "release create v3 .dist/SHA256SUMS .dist/a.tar.gz ")
}
