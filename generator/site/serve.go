package site

import (
	"context"
	"net"
	"net/http"
	"time"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/preview"
)

// Serve previews the site on a listener until the context ends. It rebuilds on
// every change to the content, and tells report how each build went. It shows
// the puzzles that a build would pick, and writes no file unless the editor asks
// for it at the desk, which is at /.desk/.
func Serve(ctx context.Context, o Options, listener net.Listener, report func(Summary, error)) error {
	origin := "http://" + listener.Addr().String()
	shown, picks := preview.NewServer(), new(calendar.Memory)
	desk := newDesk(ctx, o, origin, picks)
	o.BaseURL = origin + "/"
	shown.Desk = desk
	if today, err := date.Parse(o.Today); err == nil { // the build reports a bad one
		shown.Today = func(*http.Request) string { return today.String() }
	}
	server := &http.Server{Handler: shown, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	go server.Serve(listener)
	stopFilling := func() {}
	defer func() { stopFilling() }()
	return preview.Watch(ctx, contentDir(o.Dir), func() {
		stopFilling() // today comes first
		files, summary, err := previewFiles(ctx, o, picks)
		shown.Update(files, err)
		filling, stop := context.WithCancel(ctx)
		stopFilling = stop
		go desk.fill(filling)
		if ctx.Err() == nil {
			report(summary, err)
		}
	})
}

// previewFiles lays the site out as it now stands, and stores nothing.
func previewFiles(ctx context.Context, o Options, picks *calendar.Memory) ([]output.File, Summary, error) {
	s, err := open(o)
	if err != nil {
		return nil, Summary{}, err
	}
	text, err := s.readText()
	if err != nil {
		return nil, Summary{Notes: s.notes.List()}, err
	}
	site, err := s.layOut(ctx, text, s.previewRequest(picks))
	if err != nil {
		return nil, Summary{Notes: s.notes.List()}, err
	}
	summary := site.summary()
	summary.Notes = s.notes.List()
	return site.Files, summary, nil
}
