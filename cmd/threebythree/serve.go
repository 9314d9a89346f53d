package main

import (
	"fmt"
	"net"
	"time"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
)

// previewAhead is short so that a new site's preview starts in seconds.
const previewAhead = 1

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [DIR]",
		Short: "Preview the site in DIR, and reload it on each change",
		Long: `Serve the site to this machine alone. Each saved change under DIR/content
reloads the browser. A mistake is shown over the last good site. The preview
stores nothing: the days that it shows are those that a build would pick.

The editor's desk, at /.desk/, shows the coming four weeks and the past days.
There you can play, reject or pin a puzzle, write a note, and build the site.`,
		Example: `  threebythree serve
  threebythree serve mysite --port 9000`,
	}
	options := addSiteFlags(cmd, previewAhead)
	port := addNumberFlag(cmd, "port", 8333, 0, 65535, "listen on port `N`; 0 picks a free one")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", *port))
		if err != nil {
			return fmt.Errorf("%w; choose another port with --port", err)
		}
		log := cmd.ErrOrStderr()
		fmt.Fprintf(log, "Preview at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
		fmt.Fprintf(log, "The editor's desk is at http://%s/.desk/\n", listener.Addr())
		return site.Serve(cmd.Context(), options(args), listener, func(summary site.Summary, err error) {
			now := time.Now().Format(time.TimeOnly)
			if err != nil {
				fmt.Fprintf(log, "%s The build failed:\n%v\n", now, err)
				return
			}
			fmt.Fprintf(log, "%s Built %d files.\n", now, summary.Files)
			printNotes(log, summary.Notes)
		})
	}
	return cmd
}
