package match

import (
	"cmp"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/shape"
	"gobantex/grammar/query"
)

// This file has the filter "shape": it follows a shape's moves, and tells where the shape lies.

// A sought shape is one filter's, as one view sees it.
type sought struct {
	*scanner
	folder shape.Folder
	// shown is false under a negation, where a shape is no part of the match.
	shown bool
	// firstAt is, for each cursor, one more than the index of its first appearance, or 0.
	firstAt []int32
}

type soughtKey struct {
	filter *query.Shape
	view   view
}

// turnsOf returns those under which a shape counts. What the filter does not vary itself is as the view has it.
func turnsOf(f *query.Shape, v view) []shape.Turn {
	symmetries, swaps := points.Symmetries(), []bool{false, true}
	if f.NoFlip {
		size, sample := board.Size{Columns: 4, Rows: 4}, board.Point{Column: 1, Row: 2} // each symmetry takes it elsewhere
		symmetries = slices.DeleteFunc(symmetries, func(s points.Symmetry) bool { return s.Point(sample, size) != v.point(sample, size) })
	}
	if f.NoFlipColor {
		swaps = []bool{v.swapped}
	}
	var turns []shape.Turn
	for _, swap := range swaps {
		for _, symmetry := range symmetries {
			turns = append(turns, shape.Turn{Symmetry: symmetry, Swaps: swap})
		}
	}
	return turns
}

func (c *compiler) shape(f *query.Shape, v view) filter {
	drawn := c.Shapes(f)
	if drawn == nil {
		return func(int32) result { return result{} }
	}
	if !f.NoFlip {
		v = view{swapped: v.swapped}
	}
	v.swapped = v.swapped && f.NoFlipColor
	s := c.program.sought[soughtKey{f, v}]
	if s == nil {
		s = &sought{scanner: newScanner(drawn.Variants(turnsOf(f, v)), c.size), shown: !c.negated}
		s.folder = drawn.Folder(turnsOf(f, view{}))
		c.program.sought[soughtKey{f, v}] = s
		c.program.shapes = append(c.program.shapes, s)
	}
	m := c.Matcher
	return func(i int32) result {
		if s.firstAt[i] == 0 {
			return result{}
		}
		here := s.at(i)
		r := m.arrival(i, true, int32(len(here)))
		r.first = cmp.Or(here[0].firstMove, r.first)
		if m.tested != nil && s.shown {
			*m.tested = m.tested.Union(m.placementOf(s, here[0]).Window)
		}
		return r
	}
}

// at returns the appearances at a cursor.
func (s *sought) at(cursor int32) []appearance {
	if s.firstAt[cursor] == 0 {
		return nil
	}
	rest := s.found[s.firstAt[cursor]-1:]
	n := 1
	for n < len(rest) && rest[n].cursor == cursor {
		n++
	}
	return rest[:n]
}

// settle makes the appearances ready for the filter, after the replay.
func (m *Matcher) settle(s *sought) {
	if s.hasMoves {
		starts := len(s.found)
		for _, start := range s.found[:starts] {
			m.follow(s, start)
		}
		s.found = slices.Delete(s.found, 0, starts)
		s.tidy(0)
	}
	s.firstAt = slices.Grow(s.firstAt[:0], len(m.cursors))[:len(m.cursors)]
	clear(s.firstAt)
	for i, a := range slices.Backward(s.found) {
		s.firstAt[a.cursor] = int32(i + 1)
	}
}

// A progress is a cursor at which some of a shape's moves have been played.
type progress struct {
	cursor int32
	played int
}

// follow adds an appearance wherever the shape's moves are completed after a start. Between them
// there may be moves elsewhere, but nothing else may change a point that matters.
func (m *Matcher) follow(s *sought, start appearance) {
	v := &s.variants[start.variant]
	window := m.placementOf(s, start).Window
	matters := func(p board.Point) bool { return window.Contains(p) && v.At(shape.Into(window, p)) != shape.Anything }
	start.firstMove = m.cursors[start.cursor].number + 1
	for m.progress = append(m.progress[:0], progress{start.cursor, 0}); len(m.progress) > 0; {
		p := m.progress[len(m.progress)-1]
		m.progress = m.progress[:len(m.progress)-1]
		if p.played == len(v.Moves) {
			start.cursor = p.cursor
			s.found = append(s.found, start)
			continue
		}
		from, next := &m.cursors[p.cursor], v.Moves[p.played]
		isNext := from.leaves == board.Move{At: shape.OutOf(window, next.At), Player: next.Player}
		if isNext {
			p.played++
		} else if matters(from.leaves.At) {
			continue
		}
		for p.cursor = from.next; p.cursor < from.end; p.cursor++ {
			if !m.isDisturbed(p.cursor, isNext, matters) {
				m.progress = append(m.progress, p)
			}
		}
	}
}

// isDisturbed reports whether a point that matters changed on the way to a cursor. A move of the shape may capture.
func (m *Matcher) isDisturbed(cursor int32, byOwnMove bool, matters func(board.Point) bool) bool {
	for i := m.cursors[cursor].latestChange; i > 0; i = m.changes[i].earlier {
		if change := m.changes[i]; (change.isSetup || !byOwnMove) && matters(m.position.Point(int(change.cell))) {
			return true
		}
	}
	return false
}

func (m *Matcher) placementOf(s *sought, a appearance) shape.Placement {
	v := &s.variants[a.variant]
	last := m.cursors[a.cursor].number
	return shape.Placement{Window: v.WindowAt(m.position.Point(int(a.corner))), Turn: v.Turn, First: int(cmp.Or(a.firstMove, last)), Last: int(last)}
}

// placementNear returns that of a shape at a cursor, or else at one of a result's moves. It is zero if there is none.
func (m *Matcher) placementNear(cursor int32, r result) shape.Placement {
	at := func(i int32) shape.Placement {
		for _, s := range m.program.shapes {
			if here := s.at(i); s.shown && len(here) > 0 {
				return m.placementOf(s, here[0])
			}
		}
		return shape.Placement{}
	}
	found := at(cursor)
	for i := max(cursor, r.deepest); found == (shape.Placement{}) && i >= 0 && r.first != 0 && m.cursors[i].number >= r.first; i = m.cursors[i].previous {
		found = at(i)
	}
	return found
}
