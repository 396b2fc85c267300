//go:build unix

package protocol

import (
	"os/exec"
	"syscall"
)

// isolate gives a command a process group, so that kill reaches what a script has started.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(cmd *exec.Cmd) { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) } // it may be gone
