package heap

import (
	"reflect"
	"syscall"
	"time"
)

// Both requests in this file are only hints. Neither changes what any memory holds.

func preferLargePages(memory []byte) {
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE)
}

// fillAhead has the system supply the pages of the heap before the work reaches them, on another core and many at a time.
// Go maps the heap in pieces of 4 MB, one after another. A request past the last piece fails, and so waits for the next.
func fillAhead() {
	const (
		populateWrite = 23 // MADV_POPULATE_WRITE
		step          = 256 << 10
		pause         = 200 * time.Microsecond
		patience      = 100 // pauses, after which the heap has stopped growing
	)
	start := reflect.ValueOf(new([step]byte)).Pointer() / step * step
	for next, pauses := start+step, 0; next < start+lateHeap && pauses < patience; {
		_, _, failure := syscall.Syscall(syscall.SYS_MADVISE, next, step, populateWrite)
		if failure == 0 {
			next += step
			pauses = 0
		} else {
			time.Sleep(pause)
			pauses++
		}
	}
}
