//go:build unix

package safefile

import (
	"os"
	"syscall"
)

// LockFolder waits until no other run holds a folder's lock. Where the file system has no locks, it goes on without.
func LockFolder(name string) (unlock func()) {
	folder, err := os.Open(name)
	if err != nil {
		return func() {}
	}
	_ = syscall.Flock(int(folder.Fd()), syscall.LOCK_EX)
	return func() { _ = folder.Close() } // it was not written
}
