package shape

import (
	"cmp"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/rules"
)

// This file tells which answers to a shape are the same.

// played returns the shape with its moves as stones.
func (s *Shape) played() *Shape {
	after := *s
	after.cells, after.Moves = slices.Clone(s.cells), nil
	for _, m := range s.Moves {
		after.cells[s.index(m.At)] = m.Player
	}
	return &after
}

// squared fills up an oblong corner with empty points. A corner is symmetric or not by its
// stones, however much of each side was drawn.
func (s *Shape) squared() *Shape {
	if s.edges.left == s.edges.right || s.edges.bottom == s.edges.top {
		return s
	}
	lines := max(s.Size.Columns, s.Size.Rows)
	square := &Shape{Size: board.Size{Columns: lines, Rows: lines}, edges: s.edges, cells: make([]board.Player, lines*lines)}
	corner := s.Window.Min
	if s.edges.right {
		corner.Column -= lines - s.Size.Columns
	}
	if s.edges.top {
		corner.Row -= lines - s.Size.Rows
	}
	square.Window = square.WindowAt(corner)
	for p := range rules.Points(s.Window) {
		square.cells[square.index(Into(square.Window, p))] = s.At(Into(s.Window, p))
	}
	return square
}

// A Folder names the moves that follow a shape, and gives those that its symmetries make alike one name.
type Folder struct {
	drawn, symmetric *Shape
	symmetries       []Turn
}

// Folder returns one that uses no other symmetries than some turns.
func (s *Shape) Folder(turns []Turn) Folder {
	f := Folder{drawn: s, symmetric: s.played().squared()}
	for _, turn := range turns {
		if f.symmetric.turned(turn).equals(f.symmetric) {
			f.symmetries = append(f.symmetries, turn)
		}
	}
	return f
}

// Name returns a move of a game as one on the board that the shape was drawn on. One outside the shape has no point.
func (f Folder) Name(m board.Move, found Placement) board.Move {
	name := board.Move{Player: found.Turn.player(m.Player)}
	local := found.Turn.Symmetry.Inverse().Point(Into(found.Window, m.At), found.Turn.Symmetry.Size(f.drawn.Size))
	at := OutOf(f.drawn.Window, local)
	isNear := !m.IsPass() && f.symmetric.Window.Contains(at)
	best := name
	for _, symmetry := range f.symmetries {
		alike := symmetry.move(board.Move{At: Into(f.symmetric.Window, at), Player: name.Player}, f.symmetric.Size)
		alike.At = OutOf(f.symmetric.Window, alike.At)
		if !isNear || !f.drawn.Window.Contains(alike.At) {
			alike.At = board.Point{}
		}
		best = slices.MinFunc([]board.Move{best, alike}, Compare)
	}
	return best
}

// Compare orders moves: Black's first, then as one reads a page, and last those with no point.
func Compare(a, b board.Move) int {
	return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(b.At.Row, a.At.Row), cmp.Compare(a.At.Column, b.At.Column))
}
