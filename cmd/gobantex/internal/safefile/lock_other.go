//go:build !unix

package safefile

// LockFolder does nothing, since this system cannot lock a folder.
func LockFolder(string) (unlock func()) { return func() {} }
