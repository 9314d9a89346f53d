// Command mkwasm refreshes the compressed WASM modules under templates/wasm, and the
// notices that a site owes for them.
//
// They are committed because "go install" cannot run generators. A module is
// rebuilt only when the hash of its sources differs from the one stored beside
// it, so another Go version alone does not churn the history. With -check it
// changes nothing and fails if a module is stale. Run it from the project's root.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"threebythree/cmd/internal/notices"
)

const (
	outDir      = "templates/wasm"
	noticesFile = "templates/static/third-party-notices.txt"
)

// The page fetches the coach's weights for the variant in play, so the module leaves them out.
const tags = "-tags=fetchweights"

// Go's older garbage collector is 12 KB smaller, and as quick on a module's one thread.
var buildEnv = []string{"GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=nogreenteagc"}

// Inlining is kept for the searches alone; elsewhere it adds size and gains nothing.
// The last pattern that matches a package counts, and -l turns inlining off.
var buildFlags = []string{
	tags, "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
	"-gcflags=all=-l",
	"-gcflags=cmp=", // for slices.Sort
	"-gcflags=threebythree/verify/...=",
	"-gcflags=threebythree/verify/fact=-l",
	"-gcflags=threebythree/verify/input=-l",
	"-gcflags=threebythree/verify/patience/explain=-l",
	"-gcflags=threebythree/verify/lines/...=-l",
	"-gcflags=threebythree/verify/lines/internal/exact=",
	"-gcflags=threebythree/verify/lines/internal/threat=",
}

func main() {
	log.SetFlags(0)
	check := flag.Bool("check", false, "fail if a module is stale, and change nothing")
	flag.Parse()
	if err := refresh(*check); err != nil {
		log.Fatal("mkwasm: ", err)
	}
}

func refresh(check bool) error {
	packages, err := filepath.Glob("cmd/*-wasm")
	if err != nil || len(packages) == 0 {
		return fmt.Errorf("found no cmd/*-wasm; run this from the project's root")
	}
	if err := refreshNotices(check); err != nil {
		return err
	}
	sum, err := hashSources(packages)
	if err != nil {
		return err
	}
	sumFile := filepath.Join(outDir, "sources.sha256")
	if stored, _ := os.ReadFile(sumFile); string(stored) == sum {
		return nil
	}
	if check {
		return fmt.Errorf("%s is stale; run \"make generate\" and commit the result", outDir)
	}
	// The modules share one loader, so they are always rebuilt together.
	for _, pkg := range packages {
		if err := build(pkg); err != nil {
			return err
		}
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(root), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(outDir, "wasm_exec.js"), loader, 0o666); err != nil {
		return err
	}
	return os.WriteFile(sumFile, []byte(sum), 0o666)
}

func refreshNotices(check bool) error {
	text, err := notices.ForSite()
	if stored, _ := os.ReadFile(noticesFile); err != nil || bytes.Equal(stored, text) {
		return err
	}
	if check {
		return fmt.Errorf("%s is stale; run \"make generate\" and commit the result", noticesFile)
	}
	return os.WriteFile(noticesFile, text, 0o666)
}

func goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), buildEnv...)
	command.Stderr = os.Stderr
	out, err := command.Output()
	return string(out), err
}

// hashSources covers the build flags and every project file in the modules.
func hashSources(packages []string) (string, error) {
	const files = `{{if .Module}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}` +
		`{{range .EmbedFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	args := []string{"list", tags, "-deps", "-f", files}
	for _, pkg := range packages {
		args = append(args, "./"+pkg)
	}
	list, err := goTool(args...)
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	fmt.Fprintln(hash, buildEnv, buildFlags)
	for _, path := range strings.FieldsFunc(list, func(r rune) bool { return r == '\n' }) {
		data, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(hash, "%s %d\n%s", filepath.Base(path), len(data), data)
	}
	return fmt.Sprintf("%x\n", hash.Sum(nil)), nil
}

func build(pkg string) error {
	dir, err := os.MkdirTemp("", "mkwasm")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	built := filepath.Join(dir, "module.wasm")
	if _, err := goTool(append(append([]string{"build", "-o", built}, buildFlags...), "./"+pkg)...); err != nil {
		return err
	}
	module, err := os.ReadFile(built)
	if err != nil {
		return err
	}
	if module, err = joinSegments(module); err != nil {
		return err
	}
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // fails only on a bad level
	writer.Write(module)
	writer.Close()
	target := filepath.Join(outDir, strings.TrimSuffix(filepath.Base(pkg), "-wasm")+".wasm.gz")
	log.Printf("%s: %d KB", target, packed.Len()/1000)
	return os.WriteFile(target, packed.Bytes(), 0o666)
}
