//go:build unix

package bot

import (
	"os/exec"
	"strconv"
	"syscall"
)

// startGroup starts cmd in a process group of its own, and returns a function that kills the group.
// Ctrl-C then reaches only the survey, which cannot mistake it for a crash of the bot.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	dismiss := watchGroup(cmd.Process.Pid)
	return func() {
		// Either fails only if there is nothing left to kill. The second is for a bot that left its group.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
		dismiss()
	}, nil
}

// watchGroup has a group killed if this program ends first. No signal handler can do that after SIGKILL or a crash,
// so a shell waits for its input to close, which the system does for us however we end.
func watchGroup(group int) (dismiss func()) {
	watcher := exec.Command("/bin/sh", "-c", "read -r line; kill -s KILL -- -"+strconv.Itoa(group))
	watcher.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // out of reach of the signal that ends us
	if _, err := watcher.StdinPipe(); err != nil || watcher.Start() != nil {
		return func() {} // on a system with no shell, the bot still plays
	}
	return func() {
		_ = watcher.Process.Kill()
		_ = watcher.Wait()
	}
}
