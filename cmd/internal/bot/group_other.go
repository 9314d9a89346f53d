//go:build !unix && !windows

package bot

import "os/exec"

// startGroup starts cmd, and returns a function that kills it. There are no groups here to hold its children.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	return func() { _ = cmd.Process.Kill() }, cmd.Start()
}
