// Package process tells what a killed run has left behind from what a run is still using.
package process

import (
	"os"
	"strconv"
)

// ID is this process's number, for the names of its scratch files.
func ID() string { return strconv.Itoa(os.Getpid()) }

// IsAnotherRun reports whether an ID is that of a running process other than this one.
// In a container, each run may get the number of the one before.
func IsAnotherRun(id string) bool {
	pid, err := strconv.ParseInt(id, 10, 32)
	return err == nil && pid > 0 && id != ID() && isRunning(int(pid))
}
