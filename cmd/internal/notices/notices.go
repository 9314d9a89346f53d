// Package notices gathers the licences of the third-party work in what the project
// ships. It asks the go command what is linked, so no list is kept by hand.
package notices

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	project = "threebythree"
	goFonts = "golang.org/x/image/font/gofont/"
)

var licenceName = regexp.MustCompile(
	`(?i)^(licen[cs]e|copying|notice|patents|unlicense)([-.](md|txt|mit|apache.*|bsd.*))?$`)

// owed maps the name of a work to the files that hold its notices.
type owed map[string][]string

// ForSite returns the notices for the WASM modules and their loader.
func ForSite() ([]byte, error) {
	works := owed{}
	if err := works.addModulesOfSite(); err != nil {
		return nil, err
	}
	return works.text("This site's WebAssembly modules and their loader include the work below.\nThe licence of its " +
		"heading font is in a file beside this one.")
}

// ForProgram returns the notices for the program as built for a system, with all that it embeds.
func ForProgram(system, arch string) ([]byte, error) {
	works := owed{}
	if err := works.addModulesOfSite(); err != nil {
		return nil, err
	}
	if err := works.addLinked(system, arch, project+"/cmd/threebythree"); err != nil {
		return nil, err
	}
	root, err := moduleDir(project + "/templates")
	if err != nil {
		return nil, err
	}
	static := filepath.Join(root, "templates", "static")
	entries, err := os.ReadDir(static)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if name, isLicence := strings.CutSuffix(entry.Name(), "-license.txt"); isLicence {
			works[strings.ToUpper(name[:1])+name[1:]] = []string{filepath.Join(static, entry.Name())}
		}
	}
	return works.text("The threebythree program includes the work below.")
}

func (o owed) addModulesOfSite() error {
	// Some systems' packages of Go leave its licence out of GOROOT. The Go project's
	// own modules carry the same text, and go.sum fixes it.
	dir, err := moduleDir("golang.org/x/text")
	if err != nil {
		return err
	}
	o["Go: its runtime, standard library and wasm_exec.js"] = licencesIn(dir)
	return o.addLinked("js", "wasm", project+"/cmd/...-wasm")
}

func (o owed) addLinked(system, arch, pattern string) error {
	const format = `{{if and .Module (not .Module.Main)}}` +
		`{{.ImportPath}}|{{.Module.Path}} {{.Module.Version}}|{{.Dir}}|{{.Module.Dir}}{{end}}`
	list, err := goList([]string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0"}, "-deps", "-f", format, pattern)
	if err != nil {
		return err
	}
	for line := range strings.Lines(list) {
		fields := strings.Split(strings.TrimSpace(line), "|")
		pkg, module, dir, root := fields[0], fields[1], fields[2], fields[3]
		if strings.HasPrefix(pkg, goFonts) {
			o["The Go fonts, in "+path.Dir(pkg)] = []string{filepath.Join(dir, "..", "ttfs", "README")}
		}
		// A package that was taken from elsewhere keeps its licence in its own folder.
		files := o[module]
		for ; len(dir) >= len(root); dir = filepath.Dir(dir) {
			files = append(files, licencesIn(dir)...)
		}
		slices.Sort(files)
		o[module] = slices.Compact(files)
	}
	return nil
}

func licencesIn(dir string) (files []string) {
	entries, _ := os.ReadDir(dir) // text reports a work that has none
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
	}
	return files
}

func (o owed) text(preface string) ([]byte, error) {
	text, rule := []byte(preface+"\n"), strings.Repeat("=", 78)
	for _, name := range slices.Sorted(maps.Keys(o)) {
		if len(o[name]) == 0 {
			return nil, fmt.Errorf("found no licence file for %s", name)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%[1]s\n", rule, name)
		for _, file := range o[name] {
			licence, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%s\n", bytes.TrimRight(licence, "\r\n"))
		}
	}
	return text, nil
}

// moduleDir returns the folder of the module that holds a package, which it fetches if need be.
func moduleDir(pkg string) (string, error) {
	return goList(nil, "-find", "-f", "{{.Module.Dir}}", pkg)
}

func goList(env []string, args ...string) (string, error) {
	command := exec.Command("go", append([]string{"list"}, args...)...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}
