//go:build !linux

package heap

const hasLargePages = false

func preferLargePages([]byte) {}
