package site

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/preview"
)

func TestTheDesk(t *testing.T) {
	f := newSite(t, "-- site.yaml --\nsalt: tests\nstart: 2026-12-31\nlayout: compact\npublish_ahead: 1\nsolutions_after: 1\nseries: [{name: lines, lines: [{game: 5x5-k4, win_in: 2}]}]\n")
	setClock(t, "2026-12-31 00:00:00")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	ended, origin := make(chan error), "http://"+listener.Addr().String()
	go func() { ended <- Serve(ctx, f.Options, listener, func(Summary, error) {}) }()
	defer func() { stop(); <-ended }()

	send := func(method, path, from string, form url.Values, status int) string {
		t.Helper()
		request, _ := http.NewRequest(method, origin+path, strings.NewReader(form.Encode()))
		request.Header.Set("Origin", from)
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		if response.StatusCode != status {
			t.Fatalf("%s gave status %d, want %d: %.500s", path, response.StatusCode, status, body)
		}
		return string(body)
	}
	get := func(path string, status int) string { t.Helper(); return send("GET", path, origin, nil, status) }
	seen := ""
	post := func(action, day, text string, status int) string {
		t.Helper()
		form := url.Values{"date": {day}, "series": {"lines"}, "text": {text}, "seen": {seen}}
		return send("POST", "/.desk/"+action, origin, form, status)
	}
	await := func(text string) string {
		t.Helper()
		for range 1200 {
			if page := get("/.desk/", 200); strings.Contains(page, text) {
				return page
			}
			time.Sleep(50 * time.Millisecond)
		}
		t.Fatalf("the desk never showed %q", text)
		return ""
	}

	page := await("27 January 2027")
	holds(t, page, "5x5-k4, win in 2")
	holds(t, get(regexp.MustCompile(`src="([^"]*\.svg)"`).FindStringSubmatch(page)[1], 200), "<svg")
	holds(t, get("/", 200), `id="preview-today" data-date="2026-12-31"`)
	get("/api/2027-01-05.json", 404)
	holds(t, get("/.desk/site/day/2027-01-05/lines/", 200), `id="preview-today" data-date="2027-01-05"`)
	shown := get("/.desk/site/api/2027-01-05.json", 200)
	holds(t, shown, `"solution":`)

	await("Expected win rate: ")
	holds(t, post("pin", "2027-01-05", "game: tictactoe, moves: a1 b1", 422), "a second solution")
	holds(t, post("reject", "2026-12-31", "", 422), "already published")
	holds(t, post("reject", "2027-01-05", "", 422), "no longer has the puzzle on your screen")
	send("POST", "/.desk/note", "https://other.example", url.Values{"date": {"2027-01-05"}, "text": {"x"}}, 403)
	if f.exists("content/calendar") || f.exists("content/days") {
		t.Fatal("looking or a refused form stored something")
	}

	post("note", "2027-01-05", "Fish & <chips>\r\n", 200)
	await("Fish &amp; &lt;chips&gt;")
	f.write("content/days/2027-01-05.md", "From elsewhere.\n")
	seen = "Fish & <chips>\r\n"
	holds(t, post("note", "2027-01-05", "Mine.", 409), "From elsewhere.")
	post("note", "2027-01-05", "", 409)
	holds(t, f.read("content/days/2027-01-05.md"), "From elsewhere.")

	seen = regexp.MustCompile(`(?s)id="2027-01-05".*?name="seen" value="([^"]+)"`).FindStringSubmatch(page)[1]
	seed := regexp.MustCompile(`"seed":"(\d+)"`).FindStringSubmatch(shown)[1]
	replacement := regexp.MustCompile(`seed \d+`).FindString(post("reject", "2027-01-05", "", 200))
	lacks(t, await(replacement), "seed "+seed)
	post("reject", "2027-01-05", "", 422) // from a row that still has the old board
	if count := strings.Count(f.read("content/calendar/ledger"), "rejected 2027-01-05 lines"); count != 1 {
		t.Errorf("%d puzzles were rejected, want the one that was seen", count)
	}
}

func TestOfNotesSavedAtOnceOneIsStoredAndTheRestAreRefused(t *testing.T) {
	f := newSite(t, "")
	day, _ := date.Parse("2027-01-05")
	desk := newDesk(t.Context(), f.Options, "http://localhost", f.picks)
	var saves sync.WaitGroup
	var saved atomic.Value
	for _, letter := range "abcdefgh" {
		saves.Go(func() {
			text := strings.Repeat(string(letter), 1000)
			_, err := desk.saveNote(t.Context(), preview.Form{Day: day, Text: text})
			if err == nil && saved.Swap(text) != nil {
				t.Error("one note was saved over another")
			}
		})
	}
	saves.Wait()
	if text, _ := saved.Load().(string); f.read("content/days/2027-01-05.md") != text+"\n" {
		t.Error("the file does not hold the note that was saved")
	}
}
