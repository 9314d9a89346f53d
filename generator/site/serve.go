package site

import (
	"context"
	"net"
	"net/http"
	"time"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/pages"
	"threebythree/generator/internal/preview"
)

// Serve previews the site on a listener until the context ends. It rebuilds on
// every change to the content, and tells report how each build went. It shows
// the puzzles that a build would pick, and writes no file unless the editor asks
// for it at the desk, which is at /.desk/.
func Serve(ctx context.Context, o Options, listener net.Listener, report func(Summary, error)) error {
	o.BaseURL = "http://" + listener.Addr().String() + "/"
	shown, picks := preview.NewServer(), new(calendar.Memory)
	desk := newDesk(o, picks)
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
		var summary Summary
		err := withFiles(ctx, o, picks, &summary, func(_ pages.Content, files []output.File) error {
			shown.Update(files, nil)
			return nil
		})
		if err != nil {
			shown.Update(nil, err)
		}
		filling, stop := context.WithCancel(ctx)
		stopFilling = stop
		go desk.fill(filling)
		if ctx.Err() == nil {
			report(summary, err)
		}
	})
}
