package memory

import (
	"sort"

	"gobantex/grammar"
)

// This file follows the places of a file through its edits.

// An edit is what has changed in a file from one run to the next: the bytes from start up
// to oldEnd have become those up to newEnd.
type edit struct{ start, oldEnd, newEnd int }

// editBetween returns the shortest one that turns a text into another.
func editBetween(before, after string) edit {
	const chunk = 1024 // whole strings compare much faster than their bytes
	shorter := min(len(before), len(after))
	head := 0
	for _, step := range []int{chunk, 1} {
		for head+step <= shorter && before[head:head+step] == after[head:head+step] {
			head += step
		}
	}
	e := edit{start: head, oldEnd: len(before), newEnd: len(after)}
	for _, step := range []int{chunk, 1} {
		for min(e.oldEnd, e.newEnd)-step >= head && before[e.oldEnd-step:e.oldEnd] == after[e.newEnd-step:e.newEnd] {
			e.oldEnd -= step
			e.newEnd -= step
		}
	}
	return e
}

// touches reports whether a span of the new text overlaps the edit, or ends at it.
func (e edit) touches(s grammar.Span) bool { return s.Start <= e.newEnd && e.start <= s.End }

// back returns where an offset of the new text stood before. It must lie outside the edit.
func (e edit) back(offset int) int {
	if offset < e.start {
		return offset
	}
	return offset - e.newEnd + e.oldEnd
}

// A drift is the stretches of an older text that the present one still has, in order.
type drift []stretch

// A stretch has its start and end in the older text. They are now shift further on.
type stretch struct{ start, end, shift int }

// after returns the drift once the present text has had another edit.
func (d drift) after(e edit) drift {
	var kept drift
	for _, s := range d {
		if head := min(s.end, e.start-s.shift); s.start < head {
			kept = append(kept, stretch{s.start, head, s.shift})
		}
		if tail := max(s.start, e.oldEnd-s.shift); tail < s.end {
			kept = append(kept, stretch{tail, s.end, s.shift + e.newEnd - e.oldEnd})
		}
	}
	return kept
}

// follow returns where some older bytes stand now. Those that are gone have an empty place.
func (d drift) follow(start, end int) (int, int) {
	first := sort.Search(len(d), func(i int) bool { return d[i].end > start })
	last := sort.Search(len(d), func(i int) bool { return d[i].start >= end }) - 1
	switch {
	case first <= last:
		return max(start, d[first].start) + d[first].shift, min(end, d[last].end) + d[last].shift
	case last >= 0:
		gap := min(end, d[last].end) + d[last].shift
		return gap, gap
	}
	return 0, 0
}
