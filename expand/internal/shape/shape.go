// Package shape holds the patterns that a search looks for: it reads them, turns
// them, and draws them with the moves that followed.
package shape

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/rules"
)

// Anything stands on a point whose content does not matter.
const Anything board.Player = 3

// A Shape is a rectangle of points, which count from its own lower left corner.
type Shape struct {
	Size  board.Size
	edges edges
	// Moves are played on it in this order.
	Moves []board.Move
	// Board and Window say where it was drawn.
	Board  board.Size
	Window board.Window

	// cells are what stands before the moves, row after row.
	cells []board.Player
}

// edges says which sides of a shape lie on the edge of the board.
type edges struct{ left, right, bottom, top bool }

// At returns what stands on a point before the moves.
func (s *Shape) At(p board.Point) board.Player { return s.cells[s.index(p)] }

func (s *Shape) index(p board.Point) int { return (p.Row-1)*s.Size.Columns + p.Column - 1 }

// Into returns a point of the board as one of a shape that lies in a window.
func Into(w board.Window, p board.Point) board.Point {
	return board.Point{Column: p.Column - w.Min.Column + 1, Row: p.Row - w.Min.Row + 1}
}

// OutOf undoes Into.
func OutOf(w board.Window, p board.Point) board.Point {
	return board.Point{Column: p.Column + w.Min.Column - 1, Row: p.Row + w.Min.Row - 1}
}

// Fits reports whether the shape may have its lower left corner on a point of a board.
func (s *Shape) Fits(corner board.Point, size board.Size) bool {
	far := s.WindowAt(corner).Max
	touched := edgesOf(board.Window{Min: corner, Max: far}, size)
	return size.Contains(far) &&
		(touched.left || !s.edges.left) && (touched.right || !s.edges.right) &&
		(touched.bottom || !s.edges.bottom) && (touched.top || !s.edges.top)
}

// WindowAt returns the points that the shape covers from a lower left corner.
func (s *Shape) WindowAt(corner board.Point) board.Window {
	return board.Window{Min: corner, Max: corner.Plus(board.Point{Column: s.Size.Columns - 1, Row: s.Size.Rows - 1})}
}

func edgesOf(w board.Window, size board.Size) edges {
	return edges{w.Min.Column == 1, w.Max.Column == size.Columns, w.Min.Row == 1, w.Max.Row == size.Rows}
}

// A Turn is a symmetry of the board, perhaps with the colours swapped.
type Turn struct {
	Symmetry points.Symmetry
	Swaps    bool
}

// player returns the colour that the turn makes of one.
func (t Turn) player(p board.Player) board.Player {
	if t.Swaps && (p == board.Black || p == board.White) {
		return p.Opponent()
	}
	return p
}

// Inverse returns the turn that undoes t.
func (t Turn) Inverse() Turn { return Turn{t.Symmetry.Inverse(), t.Swaps} }

// move turns one on a shape of some size.
func (t Turn) move(m board.Move, size board.Size) board.Move {
	return board.Move{At: t.Symmetry.Point(m.At, size), Player: t.player(m.Player)}
}

// A Variant is a shape after a turn.
type Variant struct {
	*Shape
	Turn Turn
}

// Variants returns what some turns make of the shape, each result once.
func (s *Shape) Variants(turns []Turn) []Variant {
	var variants []Variant
	for _, turn := range turns {
		turned := s.turned(turn)
		if !slices.ContainsFunc(variants, func(v Variant) bool { return v.equals(turned) }) {
			variants = append(variants, Variant{turned, turn})
		}
	}
	return variants
}

func (s *Shape) turned(turn Turn) *Shape {
	t := &Shape{Size: turn.Symmetry.Size(s.Size), cells: make([]board.Player, len(s.cells))}
	for p := range rules.Points(s.Size.Whole()) {
		t.cells[t.index(turn.Symmetry.Point(p, s.Size))] = turn.player(s.At(p))
	}
	for _, m := range s.Moves {
		t.Moves = append(t.Moves, turn.move(m, s.Size))
	}
	// An edge goes where a point just beyond it goes.
	carry := func(isEdge bool, column, row int) {
		if !isEdge {
			return
		}
		beyond := turn.Symmetry.Point(board.Point{Column: column, Row: row}, s.Size)
		t.edges.left = t.edges.left || beyond.Column < 1
		t.edges.right = t.edges.right || beyond.Column > t.Size.Columns
		t.edges.bottom = t.edges.bottom || beyond.Row < 1
		t.edges.top = t.edges.top || beyond.Row > t.Size.Rows
	}
	carry(s.edges.left, 0, 1)
	carry(s.edges.right, s.Size.Columns+1, 1)
	carry(s.edges.bottom, 1, 0)
	carry(s.edges.top, 1, s.Size.Rows+1)
	return t
}

func (s *Shape) equals(t *Shape) bool {
	return s.Size == t.Size && s.edges == t.edges && slices.Equal(s.cells, t.cells) && slices.Equal(s.Moves, t.Moves)
}

// A Placement is where a shape was found, and the turn that led from the drawing to what stands there.
type Placement struct {
	Window board.Window
	Turn   Turn
	// First and Last are the moves of the game that played its moves, or both the one that made it.
	First, Last int
}
