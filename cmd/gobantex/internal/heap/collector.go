// Package heap tunes the memory of a short run, which makes many values and then ends.
package heap

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

// lateHeap is the size of the heap up to which no garbage is collected.
const lateHeap = 96 << 20

// collectsLate says that CollectLate has been called.
var collectsLate atomic.Bool

// CollectLate turns the garbage collector off until the heap is large. Most runs end before that.
// It acts once: a second call would take our own limit for the one to go back to.
var CollectLate = sync.OnceFunc(func() {
	collectsLate.Store(true)
	debug.SetGCPercent(-1)
	tightenOnceFull(debug.SetMemoryLimit(lateHeap))
})

// tightenOnceFull waits for a collection that leaves half of lateHeap in use. From then on
// the heap is kept close to what is in use, under the given limit.
func tightenOnceFull(limit int64) {
	runtime.AddCleanup(new(*int), func(struct{}) {
		inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(inUse)
		if inUse[0].Value.Uint64() < lateHeap/2 {
			tightenOnceFull(limit)
			return
		}
		debug.SetGCPercent(25)
		debug.SetMemoryLimit(limit)
	}, struct{}{})
}
