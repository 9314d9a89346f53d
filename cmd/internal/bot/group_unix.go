//go:build unix

package bot

import (
	"os/exec"
	"syscall"
)

// startGroup starts cmd in a process group of its own, and returns a function that kills the group.
// Ctrl-C then reaches only the survey, which cannot mistake it for a crash of the bot.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() {
		// Either fails only if there is nothing left to kill. The second is for a bot that left its group.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, cmd.Start()
}
