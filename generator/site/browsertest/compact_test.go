package browsertest

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threebythree/generator/site"
)

func TestCompactSiteForwardsOldLinks(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	settings := "layout: compact\nsalt: browser tests\nstart: " + firstDay + "\n"
	err := errors.Join(
		os.CopyFS(filepath.Join(dir, "content", "calendar"), os.DirFS("testdata/calendar")),
		os.WriteFile(filepath.Join(dir, "content", "site.yaml"), []byte(settings), 0o666),
	)
	if err != nil {
		t.Fatal(err)
	}
	built, err := site.Build(t.Context(), site.Options{Dir: dir, Today: buildDay, BaseURL: "/repo"})
	if err != nil {
		t.Fatal(err)
	}
	notFound, err := os.ReadFile(filepath.Join(built.Out, "404.html"))
	if err != nil {
		t.Fatal(err)
	}
	show404 := func(w http.ResponseWriter, r *http.Request) bool {
		_, err := os.Stat(filepath.Join(built.Out, strings.TrimPrefix(r.URL.Path, "/repo")))
		if err != nil {
			w.WriteHeader(http.StatusNotFound)
			w.Write(notFound)
		}
		return err != nil
	}
	b := newTab(t)
	b.host = hostOf(t, built.Out)
	b.host.intercept.Store(&show404)

	b.run(`location.href = "` + b.host.URL + "/repo/day/" + firstDay + `/solution/hard/"`)
	b.see(":target h2", "Hard")
	b.click(":target .spoiler > summary")
	b.click(":target [data-step=forward]")
	b.see(":target .message", "1/")

	b.run(`location.href = "../lines/"`)
	b.await(`$(".lines-table") && $(".day-bar time").dateTime === %q`, firstDay)
}
