package heap

import (
	"runtime"
	"testing"
)

func TestABufferIsEmptyAndHasRoom(t *testing.T) {
	for _, size := range []int{0, 1, bookSize, 2 * largePage, 2*largePage + 1} {
		if buffer := Buffer(size); len(buffer) != 0 || cap(buffer) < size {
			t.Errorf("the buffer for %d bytes has the length %d and room for %d", size, len(buffer), cap(buffer))
		}
	}
}

var garbage []byte

func TestGarbageIsCollectedLateButInTime(t *testing.T) {
	CollectLate()
	Buffer(bookSize)
	collectionsFor := func(bytes int) uint32 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for range bytes / smallPage {
			garbage = make([]byte, smallPage)
		}
		runtime.ReadMemStats(&after)
		return after.NumGC - before.NumGC
	}
	if n := collectionsFor(lateHeap / 4); n != 0 {
		t.Errorf("a small heap was collected %d times", n)
	}
	if collectionsFor(2*lateHeap) == 0 {
		t.Error("a large heap was never collected")
	}
}
