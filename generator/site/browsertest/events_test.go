package browsertest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"threebythree/generator/site"
)

// fromManual returns the matches of a pattern in the manual's page on embedding and counting.
func fromManual(t *testing.T, pattern string) [][]string {
	manual, err := os.ReadFile("../../../docs/publishing/sharing.md")
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(pattern).FindAllStringSubmatch(string(manual), -1)
}

// elsewhere serves another origin, and returns it.
func elsewhere(t *testing.T, handle http.HandlerFunc) string {
	server := httptest.NewUnstartedServer(handle)
	server.Listener.Close()
	server.Listener = listen(t)
	server.Start()
	t.Cleanup(server.Close)
	return server.URL
}

func TestAGameReportsEachEventOnce(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.onEveryPage(`window.heard = () => JSON.parse(sessionStorage.heard ?? "[]");
		navigator.share = navigator.clipboard.writeText = async () => {};
		document.addEventListener("threebythree", ({detail}) => {
			sessionStorage.heard = JSON.stringify([...heard(), detail]);
		});`)
	lose := func() {
		b.await(`$(".player[data-result=open]")`)
		b.await(`$(".player[data-result=lost]") || $$("[data-move]").forEach((each) => each.click())`)
		b.see("dialog h2", "Not this time")
		b.press("Try again")
		b.await(`$(".player[data-result=open]")`)
	}
	b.open("?series=classic")
	b.play("a1")
	b.askForMove()
	b.reload()
	b.askForMove()
	lose()
	lose()
	b.finish(deal(buildDay, "classic").Solution)
	b.await(`$("dialog [data-score]")`)
	score := b.get(`$("dialog [data-score]").dataset.score`)
	b.press("Share")
	b.await(`heard().at(-1).type === "share"`)
	b.reload()
	b.await(`$(".player[data-result=won]")`)
	b.press("Restart")
	b.await(`$(".player[data-result=open]")`)
	b.finish(deal(buildDay, "classic").Solution)
	b.await(`$("dialog [data-score]")`)

	var want []string
	for _, kind := range []string{"start", "hint", "loss", "win", "share"} {
		more := map[string]string{"win": `,"unaided":false,"score":` + score}[kind]
		want = append(want, fmt.Sprintf(`{"source":"threebythree","type":%q,"name":"classic-%[1]s",`+
			`"date":%q,"series":"classic","kind":"patience"%s}`, kind, buildDay, more))
	}
	if got := b.get("sessionStorage.heard"); got != "["+strings.Join(want, ",")+"]" {
		t.Errorf("the events are\n%s\nwant\n%s", got, want)
	}
}

func TestAnEmbedSharesItsHostPage(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	tag := strings.Replace(fromManual(t, `<script async .*</script>`)[0][0], "https://example.com/puzzles/", "/repo/", 1)
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/repo/blog" {
			return false
		}
		fmt.Fprint(w, `<!DOCTYPE html><link rel="icon" href="data:,"><link rel="canonical" href="blog?post=7"><p>`,
			strings.Replace(tag, "async", `async data-date="`+firstDay+`" data-series="classic"`, 1))
		return true
	})
	b.open("blog?post=7&subscriber=ann")
	b.await(`frames[0].$(".table")`)
	b.run(fmt.Sprintf(`for (const move of %q.split(" ")) frames[0].$('[data-move="' + move + '"]').click()`,
		deal(firstDay, "classic").Solution))
	shared := b.awaitText(`frames[0].$("dialog textarea").value.split("\n").at(-1)`)
	if want := b.host.URL + "/repo/blog?post=7&puzzle=" + firstDay + "&beat=classic-won-"; !strings.HasPrefix(shared, want) {
		t.Fatalf("it shares %s, want %s...", shared, want)
	}
	b.do(chromedp.Navigate(shared))
	b.await(`frames[0].$(".player > .notice") && frames[0].$(".day-bar time").dateTime === %q`, firstDay)
}

// counters are stand-ins for the services' scripts, by their addresses. Each takes the settings
// and the call that its makers document, and reports to where they say that it does.
var counters = map[string]string{
	"https://plausible.io/js/script.js": `{
		const {src, dataset} = document.currentScript;
		window.plausible = (name) =>
			fetch(new URL("/api/event", src), {method: "POST", mode: "no-cors", body: dataset.domain + " " + name});
	}`,
	"https://gc.zgo.at/count.js": `{
		const {dataset} = document.querySelector("script[data-goatcounter]");
		const counted = top === window || JSON.parse(dataset.goatcounterSettings ?? "{}").allow_frame;
		window.goatcounter = {
			count: ({path, event}) => counted && navigator.sendBeacon(dataset.goatcounter, path + " " + event),
		};
	}`,
	"https://cloud.umami.is/script.js": `{
		const {websiteId} = document.currentScript.dataset;
		window.umami = {track: (name, data) => fetch("https://gateway.umami.is/api/send",
			{method: "POST", mode: "no-cors", body: [websiteId, name, data.date].join(" ")})};
	}`,
}

func TestTheDocumentedCountersHearOfAGame(t *testing.T) {
	t.Parallel()
	var origins, toLocal []string
	var head string
	var local *strings.Replacer
	var counted sync.Map
	for _, snippet := range fromManual(t, "(?s)`origins: \\[(.*?)\\]`.*?```html\n(.*?)```") {
		origins, head = append(origins, strings.Split(snippet[1], ", ")...), head+snippet[2]
	}
	for _, origin := range origins {
		toLocal = append(toLocal, origin, elsewhere(t, func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			counted.Store(origin+r.URL.Path+" "+string(body), true)
			w.Header().Set("Content-Type", "text/javascript")
			io.WriteString(w, local.Replace(counters[origin+r.URL.Path]))
		}))
	}
	local = strings.NewReplacer(toLocal...)

	dir := t.TempDir()
	content := filepath.Join(dir, "content")
	settings := "title: 3x3\nsalt: browser tests\nstart: " + firstDay + "\norigins: [" + strings.Join(origins, ", ") + "]\n"
	if err := errors.Join(
		os.CopyFS(filepath.Join(content, "calendar"), os.DirFS("testdata/calendar")),
		os.WriteFile(filepath.Join(content, "site.yaml"), []byte(local.Replace(settings)), 0o666),
		os.WriteFile(filepath.Join(content, "head.html"), []byte(local.Replace(head)), 0o666),
	); err != nil {
		t.Fatal(err)
	}
	summary, err := site.Build(context.Background(), site.Options{Dir: dir, Today: buildDay})
	if err != nil {
		t.Fatal(err)
	}
	b := newTabOn(t, hostOf(t, summary.Out))
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		_, isCounted := counted.Load(r.URL.Query().Get("count"))
		if r.URL.Path == "/repo/blog" {
			fmt.Fprint(w, `<!DOCTYPE html><link rel="icon" href="data:,"><iframe src="embed/?series=classic"></iframe>`)
		} else if r.URL.Path == "/repo/counted" {
			fmt.Fprint(w, isCounted)
		}
		return r.URL.Path == "/repo/blog" || r.URL.Path == "/repo/counted"
	})
	b.open("blog")
	b.await(`frames[0].$('[data-move="a1"]')`)
	b.run(`frames[0].$('[data-move="a1"]').click()`)
	for _, count := range []string{
		"https://plausible.io/api/event example.com classic-start",
		"https://mycode.goatcounter.com/count classic-start/" + buildDay + " true",
		"https://gateway.umami.is/api/send my-id classic-start " + buildDay,
	} {
		b.await(`(await fetch("counted?" + new URLSearchParams({count: %q}))).json()`, count)
	}
}
