package safefile

import "syscall"

// allocate returns a buffer for a file. For a large one, faulting in small pages
// takes longer than all the reading and scanning, so it asks for large pages.
func allocate(size int) []byte {
	const page, largePage = 4 << 10, 2 << 20
	if size < 2*largePage {
		return make([]byte, 0, size)
	}
	buffer := make([]byte, size/page*page+page)
	_ = syscall.Madvise(buffer, syscall.MADV_HUGEPAGE) // only a hint
	return buffer[:0]
}
