package heap

import "syscall"

const hasLargePages = true

func preferLargePages(memory []byte) {
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // only a hint
}
