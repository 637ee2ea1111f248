package points

import "gobantex/expand/board"

// A Symmetry mirrors a board and then turns it. The zero value leaves it as it is.
type Symmetry struct {
	// LeftForRight and TopForBottom are the mirrors.
	LeftForRight, TopForBottom bool
	// Quarters counts quarter turns, anticlockwise, from 0 to 3.
	Quarters int
}

// Symmetries returns the eight of a board, those that change least first.
func Symmetries() []Symmetry {
	return []Symmetry{
		{}, {LeftForRight: true}, {TopForBottom: true}, {Quarters: 2},
		{Quarters: 1}, {Quarters: 3}, {LeftForRight: true, Quarters: 1}, {LeftForRight: true, Quarters: 3},
	}
}

// Reflects reports whether left turns become right turns.
func (s Symmetry) Reflects() bool { return s.LeftForRight != s.TopForBottom }

// Size returns that of a board afterwards.
func (s Symmetry) Size(size board.Size) board.Size {
	if s.Quarters%2 == 1 {
		return board.Size{Columns: size.Rows, Rows: size.Columns}
	}
	return size
}

// Point returns where a point of a board of some size lands. The zero Point, a pass, stays.
func (s Symmetry) Point(p board.Point, size board.Size) board.Point {
	if p.IsZero() {
		return p
	}
	if s.LeftForRight {
		p.Column = size.Columns + 1 - p.Column
	}
	if s.TopForBottom {
		p.Row = size.Rows + 1 - p.Row
	}
	for range s.Quarters {
		p = board.Point{Column: size.Rows + 1 - p.Row, Row: p.Column}
		size.Columns, size.Rows = size.Rows, size.Columns
	}
	return p
}

// Window returns where a window lands.
func (s Symmetry) Window(w board.Window, size board.Size) board.Window {
	return board.Between(s.Point(w.Min, size), s.Point(w.Max, size))
}

// Inverse returns the symmetry that undoes s.
func (s Symmetry) Inverse() Symmetry {
	if !s.Reflects() { // a reflection undoes itself
		s.Quarters = (4 - s.Quarters) % 4
	}
	return s
}
