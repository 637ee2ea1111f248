//go:build !linux

package heap

func preferLargePages([]byte) {}

func fillAhead() {}
