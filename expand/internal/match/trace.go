package match

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/game"
)

// This file finds the points that a match rests on. A search does not keep them, which
// would slow it, so the query runs again on the one position.

// Tested returns the box around the points that the query tested for a match of a game.
func (m *Matcher) Tested(g *game.Game, found Match) board.Window {
	if m.tracer == nil {
		m.tracer = New(m.query, m.text, m.useI)
		m.tracer.Variations, m.tracer.Shapes, m.tracer.tested = m.Variations, m.Shapes, &board.Window{}
	}
	tracer := m.tracer
	*tracer.tested = board.Window{}
	tracer.prepare(g)
	tracer.program.root(found.cursor)
	return *tracer.tested
}

// traced makes a filter forget the points that it tested if it fails. Under a negation, failing is what counts.
func (c *compiler) traced(test filter) filter {
	m := c.Matcher
	if m.tested == nil || c.negated {
		return test
	}
	return func(i int32) result {
		before := *m.tested
		r := test(i)
		if !r.holds {
			*m.tested = before
		}
		return r
	}
}

// tracedSet notes the points of its narrowest factor whenever a set is asked.
func (m *Matcher) tracedSet(whole, narrowest set) set {
	if m.tested == nil {
		return whole
	}
	note := func(i int32) {
		for _, p := range narrowest.points(i) {
			*m.tested = m.tested.Union(board.Between(p, p))
		}
	}
	return set{
		size: whole.size,
		has: func(i int32, p board.Point) bool {
			note(i)
			return whole.has(i, p)
		},
		points: func(i int32) []board.Point {
			note(i)
			return whole.points(i)
		},
	}
}
