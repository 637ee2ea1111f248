package heap

import (
	"sync"
	"sync/atomic"
)

// This file saves page faults. They take a quarter of the time for a book, and for a large file longer than all the reading and scanning.

const (
	smallPage = 4 << 10
	largePage = 2 << 20
	// bookSize is the input from which the heap is sure to grow by some megabytes.
	bookSize = 32 << 10
)

// inputSize counts the bytes of the small buffers so far.
var inputSize atomic.Int64

// Buffer returns an empty one for a file that is about to be read.
func Buffer(size int) []byte {
	if size >= 2*largePage {
		buffer := make([]byte, size/smallPage*smallPage+smallPage)
		preferLargePages(buffer)
		return buffer[:0]
	}
	if inputSize.Add(int64(size)) >= bookSize && collectsLate.Load() {
		startFilling()
	}
	return make([]byte, 0, size)
}

var startFilling = sync.OnceFunc(func() { go fillAhead() })
