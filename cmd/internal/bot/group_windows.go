package bot

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// startGroup starts cmd in a job of its own, and returns a function that kills the job.
// The new process group ignores Ctrl-C, so the survey cannot mistake that for a crash of the bot.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	// If the bot cannot join the job, it is still killed by itself.
	_ = cmd.Process.WithHandle(func(process uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	return func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
		_ = cmd.Process.Kill()
	}, nil
}
