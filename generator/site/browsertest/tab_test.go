package browsertest

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patienceOfTests lets a whole deal be played on a busy machine. Only a failing test waits this long.
const patienceOfTests = 90 * time.Second

// A host serves the test site under /repo/.
type host struct {
	*httptest.Server
	// intercept may answer a request itself, in which case it returns true.
	intercept atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
	// hasWorker serves the service worker. Its offline copy costs a fifth of a test's time, and enginetest plays with it throughout.
	hasWorker atomic.Bool
}

func newHost(t testing.TB) *host { return hostOf(t, publicDir) }

func hostOf(t testing.TB, dir string) *host {
	h := &host{}
	files := http.StripPrefix("/repo", http.FileServer(http.Dir(dir)))
	h.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept := h.intercept.Load(); intercept != nil && (*intercept)(w, r) {
			return
		}
		if !strings.HasPrefix(r.URL.Path, "/repo/") {
			t.Errorf("the page asked for %s, outside the site", r.URL)
		}
		if strings.HasSuffix(r.URL.Path, "/sw.js") && !h.hasWorker.Load() {
			http.NotFound(w, r)
			return
		}
		files.ServeHTTP(w, r)
	}))
	h.Listener.Close()
	h.Listener = listen(t)
	h.Start()
	t.Cleanup(h.Close)
	return h
}

// A tab is one page of the browser. It fails its test on an uncaught exception
// or a breach of the Content-Security-Policy.
type tab struct {
	t       testing.TB
	ctx     context.Context
	host    *host
	profile cdp.BrowserContextID
}

// newTab opens a tab with empty storage, a phone's screen, and the clock at noon on the day of the build.
func newTab(t testing.TB) *tab {
	return newTabOn(t, newHost(t))
}

// newTabOn is newTab for a site that a test has built for itself.
func newTabOn(t testing.TB, h *host) *tab { return openTab(t, h, borrowProfile(t)) }

func openTab(t testing.TB, h *host, profile cdp.BrowserContextID) *tab {
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithExistingBrowserContext(profile))
	b := &tab{t, ctx, h, profile}
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	messages, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleException || strings.Contains(message.Text, "Content Security Policy") {
				t.Errorf("in the page: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() { cancel(); <-drained })
	// chromedp would have the browser report every style sheet, node and request, which no test reads.
	call(b, css.Disable, cdp.Empty{})
	call(b, dom.Disable, cdp.Empty{})
	call(b, network.Disable, cdp.Empty{})
	b.resize(390, 700)
	b.setMotion("reduce") // animations cost a third of the time; enginetest plays with them
	b.onEveryPage(`{
		const RealDate = Date;
		let skew = 0;
		window.setClock = (time) => { skew = RealDate.parse(time) - RealDate.now(); };
		window.Date = class extends RealDate {
			constructor(...args) { super(...(args.length ? args : [RealDate.now() + skew])); }
			static now() { return RealDate.now() + skew; }
		};
		// Unless a test says otherwise, the reader has met every line game, so no picture of it opens.
		const { getItem } = Storage.prototype;
		Storage.prototype.getItem = function (key) {
			return key.includes(":setting:met:") && !window.newcomer ? "yes" : getItem.call(this, key);
		};
		window.plain = (text) => text; // the pseudo-language replaces this
		window.$ = (selector) => document.querySelector(selector);
		window.$$ = (selector) => [...document.querySelectorAll(selector)];
	}`)
	b.setZone("UTC")
	b.setClock(buildDay + "T12:00:00Z")
	return b
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, command, params); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patienceOfTests)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) onEveryPage(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *tab) resize(width, height int64) {
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateTouch))
}

func (b *tab) setMotion(preference string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: preference}}})
}

func (b *tab) setZone(zone string) {
	call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
}

// setClock sets the time on this page and on those that follow.
func (b *tab) setClock(instant string) {
	script := fmt.Sprintf("window.setClock?.(%q)", instant)
	b.onEveryPage(script)
	b.run(script)
}

func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.host.URL + "/repo/" + path))
}

func (b *tab) reload() { b.t.Helper(); b.do(chromedp.Reload()) }

func evaluate[T any](b *tab, script string) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patienceOfTests)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// get returns the value of a JavaScript expression, as a string.
func (b *tab) get(expression string) string {
	b.t.Helper()
	value, err := evaluate[string](b, "(async () => String(await ("+expression+")))()")
	if err != nil {
		b.t.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

func (b *tab) run(script string) { b.t.Helper(); b.get("(async () => {" + script + "})()") }

// await waits until a JavaScript expression is true.
func (b *tab) await(format string, args ...any) {
	b.t.Helper()
	b.awaitText("Boolean(await (" + fmt.Sprintf(format, args...) + `)) ? "true" : ""`)
}

// awaitText waits until a JavaScript expression gives a string other than "", and returns it.
// It asks less and less often, so as not to take the processor from the page that it waits for.
func (b *tab) awaitText(expression string) string {
	b.t.Helper()
	deadline := time.Now().Add(patienceOfTests)
	for pause := 10 * time.Millisecond; time.Now().Before(deadline); pause = min(pause*3/2, 200*time.Millisecond) {
		if text, _ := evaluate[string](b, "(async () => "+expression+")()"); text != "" {
			return text
		}
		time.Sleep(pause)
	}
	page := b.get(`document.body.innerText.replace(/\s+/g, " ")`)
	b.t.Fatalf("never true: %s\nthe page reads:\n%.700s", expression, page)
	return ""
}

// see waits until an element shows some text.
func (b *tab) see(selector, text string) {
	b.t.Helper()
	b.await("$$(%q).some((node) => node.checkVisibility() && plain(node.innerText).includes(%q))", selector, text)
}

// centre scrolls to the first visible element that holds the text, and returns its middle.
func (b *tab) centre(selector, text string) (x, y float64) {
	b.t.Helper()
	find := fmt.Sprintf("$$(%q).find((node) => node.checkVisibility() && plain(node.textContent).includes(%q))", selector, text)
	fmt.Sscan(b.awaitText(`((node) => {
		if (!node || document.readyState !== "complete") return ""; // before that, no script is listening
		node.scrollIntoView({block: "nearest"});
		const box = node.getBoundingClientRect();
		return (box.x + box.width / 2) + " " + (box.y + box.height / 2);
	})(`+find+")"), &x, &y)
	return x, y
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.centre(selector, "")))
}
func (b *tab) tap(selector string) { b.t.Helper(); b.do(chromedp.TapXY(b.centre(selector, ""))) }

// press clicks the button or link with this label.
func (b *tab) press(label string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.centre("dialog[open] :is(button, a), body:not(:has(dialog[open])) :is(button, a, summary)", label)))
}

func (b *tab) keys(keys string) { b.t.Helper(); b.do(chromedp.KeyEvent(keys)) }

func control(move string) string { return `[data-move="` + move + `"]` }

// play clicks the moves of a patience game.
func (b *tab) play(moves string) {
	b.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		b.click(control(move))
	}
}

// awaitCard waits until a card lies on a square, or with "" until it is empty.
func (b *tab) awaitCard(square, card string) {
	b.t.Helper()
	b.await(`$(%q) && ($(%q)?.dataset.card ?? "") === %q`, control(square), control(square)+" .card", card)
}
