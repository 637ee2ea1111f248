package match

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/rules"
	"gobantex/grammar"
	"gobantex/grammar/query"
)

// A set is some points of the board at each cursor. A move filter asks about one
// point and a count lists a small set, so neither looks at the whole board.
type set struct {
	// has is asked only about points of the board.
	has func(cursor int32, p board.Point) bool
	// points returns a slice that its next call reuses.
	points func(cursor int32) []board.Point
	// size is roughly how many points it has.
	size int
}

func (c *compiler) set(q *query.Set, v view) set {
	var factors []set
	for i := range q.Factors {
		factors = append(factors, c.factor(&q.Factors[i], v))
	}
	if len(factors) == 1 {
		return c.tracedSet(factors[0], factors[0])
	}
	slices.SortStableFunc(factors, func(a, b set) int { return a.size - b.size })
	inAll := func(sets []set, i int32, p board.Point) bool {
		return !slices.ContainsFunc(sets, func(s set) bool { return !s.has(i, p) })
	}
	var buffer []board.Point
	whole := set{
		size: factors[0].size,
		has:  func(i int32, p board.Point) bool { return inAll(factors, i, p) },
		points: func(i int32) []board.Point {
			buffer = buffer[:0]
			for _, p := range factors[0].points(i) {
				if inAll(factors[1:], i, p) {
					buffer = append(buffer, p)
				}
			}
			return buffer
		},
	}
	return c.tracedSet(whole, factors[0])
}

func (c *compiler) factor(f *query.Factor, v view) set {
	m := c.Matcher
	switch {
	case f.List != "":
		return c.listed(f, v)
	case f.Direction != "":
		return c.shifted(f, v)
	case f.Word == "last":
		return single(func(i int32) board.Point { return m.cursors[i].arrived.At })
	case f.Word == "last2":
		return single(func(i int32) board.Point { return m.cursors[i].last2 })
	}
	c.program.readsStones = true
	player := v.player(board.Player(slices.Index([]string{"empty", "black", "white"}, f.Word)))
	size := c.size
	var buffer []board.Point
	has := func(i int32, p board.Point) bool { return m.stones[int(m.cursors[i].stones)+index(p, size)] == player }
	return set{has: has, size: size.Columns * size.Rows, points: func(i int32) []board.Point {
		buffer = buffer[:0]
		for p := range rules.Points(size.Whole()) {
			if has(i, p) {
				buffer = append(buffer, p)
			}
		}
		return buffer
	}}
}

func index(p board.Point, size board.Size) int { return (p.Row-1)*size.Columns + p.Column - 1 }

func single(point func(int32) board.Point) set {
	var buffer [1]board.Point
	return set{size: 1, has: func(i int32, p board.Point) bool { return point(i) == p }, points: func(i int32) []board.Point {
		buffer[0] = point(i)
		if buffer[0].IsZero() {
			return nil
		}
		return buffer[:]
	}}
}

func (c *compiler) listed(f *query.Factor, v view) set {
	size := c.size
	frame := points.Frame{Size: size, UseI: c.useI}
	report := c.report
	if v.transposed {
		frame.Size, report = board.Size{Columns: size.Rows, Rows: size.Columns}, func(grammar.Diagnostic) {}
	}
	frame.Window = frame.Size.Whole()
	var listed []board.Point
	member := make([]bool, size.Columns*size.Rows)
	for _, e := range frame.Resolve(points.Request{List: c.lists.Parse(f.Coordinates(c.text))}, report) {
		if p := v.point(e.At, size); frame.Size.Contains(e.At) {
			listed, member[index(p, size)] = append(listed, p), true
		}
	}
	return set{
		size:   len(listed),
		has:    func(_ int32, p board.Point) bool { return member[index(p, size)] },
		points: func(int32) []board.Point { return listed },
	}
}

var directions = map[string][]board.Point{
	"right": rules.Steps[0:1], "up": rules.Steps[1:2], "left": rules.Steps[2:3], "down": rules.Steps[3:4], "orthogonal": rules.Steps[:],
	"diagonal": {{Column: 1, Row: 1}, {Column: -1, Row: 1}, {Column: -1, Row: -1}, {Column: 1, Row: -1}},
}

func (c *compiler) shifted(f *query.Factor, v view) set {
	m, size, inner := c.Matcher, c.size, c.factor(f.Of, v)
	low, high := c.bounds(f.Distance)
	var offsets []board.Point
	for distance := int(low); distance <= min(int(high), max(size.Columns, size.Rows)); distance++ {
		for _, d := range directions[f.Direction] {
			offsets = append(offsets, v.direction(board.Point{Column: d.Column * distance, Row: d.Row * distance}))
		}
	}
	var buffer []board.Point
	member := make([]bool, size.Columns*size.Rows)
	var run uint32
	var listedAt int32
	list := func(i int32) []board.Point {
		if run == m.run && listedAt == i {
			return buffer
		}
		for _, p := range buffer {
			member[index(p, size)] = false
		}
		run, listedAt, buffer = m.run, i, buffer[:0]
		for _, from := range inner.points(i) {
			for _, offset := range offsets {
				if p := from.Plus(offset); size.Contains(p) && !member[index(p, size)] {
					buffer, member[index(p, size)] = append(buffer, p), true
				}
			}
		}
		return buffer
	}
	s := set{size: min(inner.size*len(offsets), len(member)), points: list}
	s.has = func(i int32, p board.Point) bool {
		for _, offset := range offsets {
			if from := (board.Point{Column: p.Column - offset.Column, Row: p.Row - offset.Row}); size.Contains(from) && inner.has(i, from) {
				return true
			}
		}
		return false
	}
	if f.Of.Direction != "" { // asking point by point would multiply the offsets at each level
		s.has = func(i int32, p board.Point) bool {
			list(i)
			return member[index(p, size)]
		}
	}
	return s
}
