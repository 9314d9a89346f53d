package site

import (
	"context"
	"net"
	"net/http"
	"time"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/preview"
)

// Serve previews the site on a listener until the context ends. It rebuilds on
// every change to the content, and tells report how each build went. It shows
// the puzzles that a build would pick, but writes no file at all.
func Serve(ctx context.Context, o Options, listener net.Listener, report func(Summary, error)) error {
	o.BaseURL = "http://" + listener.Addr().String() + "/"
	pages, picks := preview.NewServer(), new(calendar.Memory)
	server := &http.Server{Handler: pages, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	go server.Serve(listener)
	return preview.Watch(ctx, contentDir(o.Dir), func() {
		var summary Summary
		err := withFiles(ctx, o, picks, &summary, func(files []output.File) error {
			pages.Update(files, nil)
			return nil
		})
		if err != nil {
			pages.Update(nil, err)
		}
		if ctx.Err() == nil {
			report(summary, err)
		}
	})
}
