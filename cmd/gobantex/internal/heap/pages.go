package heap

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// This file asks the system for large pages. Faulting in small ones takes a fifth of the time for a book,
// and for a large file longer than all the reading and scanning.

const (
	smallPage = 4 << 10
	largePage = 2 << 20
	// bookSize is the input from which large pages are worth the collection that they cost.
	bookSize = 32 << 10
)

// inputSize counts the bytes of all buffers so far.
var inputSize atomic.Int64

// Buffer returns an empty one for a file that is about to be read.
func Buffer(size int) []byte {
	if size >= 2*largePage {
		buffer := make([]byte, size/smallPage*smallPage+smallPage)
		preferLargePages(buffer)
		return buffer[:0]
	}
	if inputSize.Add(int64(size)) >= bookSize && collectsLate.Load() {
		growInLargePages()
	}
	return make([]byte, 0, size)
}

// growInLargePages marks a stretch of the heap and frees it, so that later values come to lie there.
// The stretch takes no memory until they do.
var growInLargePages = sync.OnceFunc(func() {
	if hasLargePages {
		preferLargePages(make([]byte, lateHeap*3/4))
		runtime.GC()
	}
})
