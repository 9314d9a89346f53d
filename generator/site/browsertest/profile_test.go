package browsertest

import (
	"fmt"
	"net"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// idleProfiles holds the browser profiles that no test is using.
var idleProfiles = make(chan cdp.BrowserContextID, 100)

// borrowProfile lends a test a profile, and with it the process that runs the profile's pages.
// The test has it alone, because a time zone holds for a whole process.
func borrowProfile(t testing.TB) (profile cdp.BrowserContextID) {
	if isBenchmark(t) {
		return newProfile(t)
	}
	select {
	case profile = <-idleProfiles:
	default:
		profile = newProfile(t)
		keepModulesCompiled(t, profile)
	}
	t.Cleanup(func() { idleProfiles <- profile })
	return profile
}

func isBenchmark(t testing.TB) bool {
	_, is := t.(*testing.B)
	return is
}

func newProfile(t testing.TB) cdp.BrowserContextID {
	devTools := chromedp.FromContext(browser).Browser
	made, err := cdp.Call(browser, devTools, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	if err != nil {
		t.Fatal(err)
	}
	return made.BrowserContextID
}

// keepModulesCompiled opens a page that holds the WASM modules until the browser ends. A process
// shares a module's machine code while any page holds it, so no later page has to compile it again.
func keepModulesCompiled(t testing.TB, profile cdp.BrowserContextID) {
	ctx, _ := chromedp.NewContext(browser, chromedp.WithExistingBrowserContext(profile))
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	keeper := &tab{t, ctx, newHost(t), profile}
	keeper.open("robots.txt")
	modules, _ := filepath.Glob(filepath.Join(publicDir, "assets", "*.wasm")) // the pattern is sound
	for _, module := range modules {
		keeper.run(fmt.Sprintf(`const response = await fetch("assets/" + %[1]q);
			window[%[1]q] = await WebAssembly.compile(await response.arrayBuffer());`, filepath.Base(module)))
	}
}

var usedAddresses sync.Map

// listen takes a port that no test has had. A browser keeps storage, caches and workers
// apart for each port, so a site there starts with none, even in a profile that has been used.
func listen(t testing.TB) net.Listener {
	for {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		if _, used := usedAddresses.LoadOrStore(listener.Addr().String(), true); !used {
			return listener
		}
		listener.Close()
	}
}
