//go:build unix

package enginetest

import (
	"bytes"
	_ "embed"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

//go:embed testdata/prelude.js
var prelude string

//go:embed testdata/faults.js
var faults string

// A host serves the site under /repo/, and lets a browser reuse nothing without asking.
type host struct {
	*builtSite
	url   string
	older bool

	offline, failing, deployed, withoutWorker, faulty atomic.Bool
	days                                              sync.RWMutex // while it is locked, the days' data waits

	mu    sync.Mutex
	asked []string
}

func newHost(t *testing.T, built *builtSite, older bool) *host {
	h := &host{builtSite: built, older: older}
	server := httptest.NewServer(http.StripPrefix("/repo/", h))
	t.Cleanup(server.Close)
	h.url = server.URL + "/repo/"
	return h
}

var (
	release   = regexp.MustCompile(`"[0-9a-f]{12}"`)
	assetPath = regexp.MustCompile(`assets/(\w)`)
)

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	if strings.HasPrefix(name, "api/") {
		h.days.RLock()
		defer h.days.RUnlock()
	}
	data, found := h.read(name)
	w.Header().Set("Cache-Control", "max-age=0, must-revalidate")
	switch {
	case h.offline.Load():
		panic(http.ErrAbortHandler)
	case h.failing.Load():
		http.Error(w, "down for maintenance", http.StatusServiceUnavailable)
	case !found || name == "sw.js" && h.withoutWorker.Load():
		http.NotFound(w, r)
	default:
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.asked = append(h.asked, name)
}

// read returns a file. A deploy moves every asset and changes the service worker, as a new release would.
func (h *host) read(name string) (data []byte, found bool) {
	isAsset, deployed := strings.HasPrefix(name, "assets/"), h.deployed.Load()
	if isAsset && deployed != strings.HasPrefix(name, "assets/next/") {
		return nil, false
	}
	name = strings.Replace(name, "assets/next/", "assets/", 1)
	data, err := os.ReadFile(filepath.Join(h.dir, name))
	isDay := strings.HasPrefix(name, "api/") // its seeds could pass for a release
	if deployed && !isDay && (!isAsset || bytes.Contains(data, []byte("THREEBYTHREE="))) {
		data = assetPath.ReplaceAll(release.ReplaceAll(data, []byte(`"next"`)), []byte("assets/next/$1"))
	}
	if strings.HasPrefix(name, "assets/theme-") {
		data = append([]byte(strings.NewReplacer("TODAY", `"`+today+`"`, "OLDER", fmt.Sprint(h.older)).Replace(prelude)), data...)
	}
	if h.faulty.Load() && strings.Contains(name, "-worker-") {
		data = append([]byte(faults), data...)
	}
	if h.older && strings.HasSuffix(name, ".css") { // no engine has a switch for it
		data = bytes.ReplaceAll(data, []byte("light-dark("), []byte("unknown("))
	}
	return data, err == nil
}

// count returns how many requests it has answered for paths that hold the text.
func (h *host) count(text string) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return strings.Count(strings.Join(h.asked, "\n"), text)
}
