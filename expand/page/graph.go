package page

import "gobantex/expand/board"

// A Graph is the course of a game's win rate and lead. Its lengths and its font are TeX source.
type Graph struct {
	// Frame is an empty board that stands for it among boards: it has its place, description and declarations.
	Frame *board.Board
	// Width includes the scales, and Height is that of the frame.
	Width, Height, Font string
	// From and To are the positions at its edges.
	From, To int
	// Ticks are the numbered positions, and Marks those with a dashed line.
	Ticks, Marks []int
	// Curves are painted in order.
	Curves []Curve
	Dots   []Dot
}

// A Curve is one of a graph, with its scale.
type Curve struct {
	Samples []Sample
	Line    board.Line
	// Fill is the colour of the area up to the midline, or "none".
	Fill string
	// Scale is TeX for the bottom, the middle and the top.
	Scale   [3]string
	OnRight bool
}

// A Sample is a position's Height in the frame, from 0 to 1.
type Sample struct {
	Position int
	Height   float64
}

// A Dot marks a mistake, with its number.
type Dot struct {
	Sample
	Number int
	Color  string
}

func (*Graph) isPart() {}
