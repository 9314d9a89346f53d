// Package preview serves a site from memory while its publisher edits it.
//
// Pages are rendered when they are asked for, so a rebuild costs only the checks,
// and the server can reach no file that is not part of the site. Each page gets a
// small script that reloads it after a good build, or shows the error over it.
package preview

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"threebythree/generator/internal/output"
)

//go:embed reload.js
var reloadScript []byte

// A state is the last good site, and the error of any failed build since.
type state struct {
	Build string `json:"build"` // names the good site
	Error string `json:"error"`

	files    map[string]output.File
	replaced chan struct{} // closed when a later state takes over
}

// A Server is an http.Handler for the site.
type Server struct {
	// Desk, if it is set, answers under DeskPath.
	Desk http.Handler

	// Today, if it is set, returns the date that a page takes for today, or "" for the browser's own.
	Today func(*http.Request) string

	root  string // the path of the home page
	mu    sync.Mutex
	state state
}

// NewServer returns a server with no pages yet.
func NewServer() *Server { return &Server{root: "/", state: state{replaced: make(chan struct{})}} }

// Update takes the result of a build. After an error, the last good site stays.
func (s *Server) Update(files []output.File, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	close(s.state.replaced)
	s.state.replaced = make(chan struct{})
	if err != nil {
		s.state.Error = err.Error()
		return
	}
	s.state.Build, s.state.Error = fmt.Sprint(time.Now().UnixNano()), ""
	s.state.files = make(map[string]output.File, len(files))
	for _, file := range files {
		s.state.files[s.root+file.Path] = file
	}
}

func (s *Server) current() state {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Another site could point its own name at this machine to read the drafts.
	if !isLoopback(r.Host) {
		http.Error(w, "The preview answers only to localhost.", http.StatusForbidden)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	if s.Desk != nil && strings.HasPrefix(r.URL.Path+"/", DeskPath) {
		s.Desk.ServeHTTP(w, r)
		return
	}
	switch r.URL.Path {
	case "/.preview/events":
		s.sendEvents(w, r)
	case "/.preview/reload.js":
		http.ServeContent(w, r, "reload.js", time.Time{}, bytes.NewReader(reloadScript))
	case s.root + "sw.js": // an offline copy would hide the fact that the preview has stopped
		http.ServeContent(w, r, "sw.js", time.Time{}, strings.NewReader("skipWaiting();"))
	default:
		s.serveFile(w, r)
	}
}

func isLoopback(address string) bool {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		host = address
	}
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	site := s.current()
	name, status := r.URL.Path, http.StatusOK
	if strings.HasSuffix(name, "/") {
		name += "index.html"
	} else if _, isFolder := site.files[name+"/index.html"]; isFolder {
		r.URL.Path += "/"
		http.Redirect(w, r, r.URL.RequestURI(), http.StatusFound)
		return
	}
	if _, found := site.files[name]; !found {
		name, status = s.root+"404.html", http.StatusNotFound
	}
	file, found := site.files[name]
	if !found {
		file = output.Bytes(name, []byte(`<!doctype html><html lang="en"><title>Not built yet</title><p>The site has not been built yet.</p>`))
	}
	contents, err := file.Open(new(bytes.Buffer))
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	defer contents.Close()
	if path.Ext(name) == ".html" {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(status)
		io.Copy(w, contents)
		if s.Today != nil { // js/shell/dates.js reads it
			fmt.Fprintf(w, `<template id="preview-today" data-date="%s"></template>`, html.EscapeString(s.Today(r)))
		}
		if s.root == "/" { // the desk's copy is laid out again and again as it fills
			fmt.Fprintf(w, `<script src="/.preview/reload.js" data-build="%s"></script>`, site.Build)
		} else {
			fmt.Fprintf(w, `<script src="%sstay.js"></script>`, DeskPath)
		}
		return
	}
	if output.LooksHashed(strings.TrimPrefix(name, s.root)) {
		w.Header().Set("Cache-Control", "max-age=3600")
	}
	http.ServeContent(w, r, name, time.Time{}, contents)
}

// sendEvents tells a page of the present state, and of each one after.
func (s *Server) sendEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now := s.current()
		message, _ := json.Marshal(now) // two strings always encode
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", message)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-now.replaced:
		case <-r.Context().Done():
			return
		}
	}
}
