//go:build !linux

package safefile

func allocate(size int) []byte { return make([]byte, 0, size) }
