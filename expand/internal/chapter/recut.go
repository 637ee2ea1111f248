package chapter

import (
	"slices"

	"gobantex/expand/internal/record"
)

// This file moves the cuts between the figures of a game, as far as their letters allow.

// recut returns figures that hold the moves which their comments name, and of which none has only a few.
// Two that are joined have at most so many moves.
func (c cutter) recut(passages []passage, most int) []passage {
	for i := 0; i+1 < len(passages); i++ {
		pair := c.aroundMentions(passages[i], passages[i+1])
		passages = slices.Replace(passages, i, i+2, pair...)
	}
	for i := 0; i < len(passages); i++ {
		for _, first := range []int{i - 1, i} {
			if first < 0 || first+1 >= len(passages) || !c.isShort(passages[i]) {
				continue
			}
			pair := c.evened(passages[first], passages[first+1], most)
			passages = slices.Replace(passages, first, first+2, pair...)
			if len(pair) == 1 {
				i = first - 1
				break
			}
		}
	}
	return passages
}

// fewest returns the moves of the shortest figure that is worth its board.
func (c cutter) fewest() int { return c.lengths[len(c.lengths)-1] / 5 }

func (c cutter) isShort(p passage) bool { return p.Last-p.First+1 < c.fewest() }

// aroundMentions returns two neighbours so that no comment of the first names a move of the second.
func (c cutter) aroundMentions(a, b passage) []passage {
	i := slices.IndexFunc(a.remarks, func(r remark) bool { return r.reach > a.Last })
	if i < 0 {
		return []passage{a, b}
	}
	furthest := slices.MaxFunc(a.remarks, func(x, y remark) int { return x.reach - y.reach }).reach
	return c.firstFit(a, b, []int{min(furthest, b.Last), a.remarks[i].step - 1})
}

// evened returns two neighbours as one figure, or else as two of which neither is short.
func (c cutter) evened(a, b passage, most int) []passage {
	var ends []int
	if b.Last-a.First < most {
		ends = append(ends, b.Last)
	}
	few := c.fewest()
	var later []int
	for end := a.First + few - 1; end <= b.Last-few; end++ {
		later = append(later, end)
	}
	// The cut moves as little as it can, and stands after a comment if it can.
	all := slices.Concat(a.remarks, b.remarks)
	cost := func(end int) int {
		distance := max(end-a.Last, a.Last-end)
		if slices.ContainsFunc(all, func(r remark) bool { return r.step == end }) {
			return distance
		}
		return distance + few
	}
	slices.SortStableFunc(later, func(x, y int) int { return cost(x) - cost(y) })
	return c.firstFit(a, b, append(ends, later...))
}

// firstFit returns two neighbours with the first of some ends for the first one that leads to no clash. If there is none, they stay.
func (c cutter) firstFit(a, b passage, ends []int) []passage {
	whole := record.Stretch{Line: a.Line, First: a.First, Last: b.Last}
	c.lengths = []int{len(a.Line)}
	if a.before != nil || b.before != nil || c.longest(whole, 0) < b.Last {
		return []passage{a, b} // the author or the record has put this cut
	}
	remarks := slices.Concat(a.remarks, b.remarks)
	for _, end := range ends {
		if end < a.First {
			continue
		}
		head, tail := whole, whole
		head.Last, tail.First = end, end+1
		first := c.first(head, remarks)
		rest := remarks[len(first.remarks):]
		namesTail := slices.ContainsFunc(first.remarks, func(r remark) bool { return r.reach > end && end < b.Last })
		if first.Last < end || len(rest) > 0 && rest[0].step <= end || namesTail {
			continue
		}
		if end == b.Last {
			return []passage{first}
		}
		second := c.first(tail, rest)
		if second.Last == b.Last && len(second.remarks) == len(rest) && end < a.Line.LastStone() {
			return []passage{first, second}
		}
	}
	return []passage{a, b}
}
