// Command mkdist builds release archives for Linux, macOS and Windows, with a
// file of checksums. It needs only Go. Run it from the project's root.
//
// GoReleaser would be no simpler: each archive needs the notices of its own system, which
// takes a program like this one anyway, and "make dist" would need a second tool.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"threebythree/cmd/internal/notices"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", ".dist", "the folder for the archives")
	targets := flag.String("targets", "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64",
		"the systems to build for")
	version := flag.String("version", describe(), "the name of this release")
	releases := flag.String("releases", "", "the `URL` under which VERSION/ARCHIVE will be, for sites to download")
	flag.Parse()
	if err := release(*out, strings.Fields(*targets), *version, *releases); err != nil {
		log.Fatal("mkdist: ", err)
	}
}

// describe names the checkout by its tag or commit.
func describe() string {
	described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "dev"
	}
	return strings.TrimSpace(string(described))
}

// linkerFlags tell the program its version and, if it is to be published, where it can be downloaded.
func linkerFlags(version, releases string) string {
	flags := "-ldflags=-s -w -X main.version=" + version
	if releases != "" {
		const site = " -X threebythree/generator/site."
		flags += site + "releasesURL=" + releases + site + "releaseTag=" + version
	}
	return flags
}

func release(out string, targets []string, version, releases string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := pack(target, version, releases)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o666); err != nil {
			return err
		}
		log.Print(filepath.Join(out, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o666)
}

// pack returns an archive of one folder that holds the binary, the manual and the notices.
func pack(target, version, releases string) (name string, archive []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	name = strings.Join([]string{"threebythree", version, system, arch}, "-")
	stage, err := os.MkdirTemp("", "mkdist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	folder := filepath.Join(stage, name)
	readme, err := os.ReadFile("README.md")
	if err = errors.Join(err, os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs"))); err != nil {
		return "", nil, err
	}
	// The commit is recorded whatever GOFLAGS says, since init pins a site's workflow to it.
	build := exec.Command("go", "build", "-buildvcs=auto", "-trimpath",
		linkerFlags(version, releases),
		"-o", folder, "./cmd/threebythree")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	build.Stderr = os.Stderr
	if err := errors.Join(build.Run(), os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o666)); err != nil {
		return "", nil, err
	}
	owed, err := notices.ForProgram(system, arch)
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "THIRD-PARTY-NOTICES.txt"), owed, 0o666)
	}
	if err != nil {
		return "", nil, err
	}
	if system == "windows" {
		archive, err = zipped(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

func zipped(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	err := errors.Join(w.AddFS(files), w.Close())
	return out.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	w := tar.NewWriter(packer)
	err := errors.Join(w.AddFS(files), w.Close(), packer.Close())
	return out.Bytes(), err
}
