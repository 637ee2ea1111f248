package board

import "strconv"

// A Point is an intersection. A1, at the bottom left, is {1, 1}.
type Point struct{ Column, Row int }

// Name spells p as an author would. Unless useI is set the letters skip I.
func (p Point) Name(useI bool) string { return ColumnName(p.Column, useI) + strconv.Itoa(p.Row) }

// IsZero reports whether p is the zero Point, which is on no board.
func (p Point) IsZero() bool { return p == Point{} }

// Plus returns p moved right and up by d.
func (p Point) Plus(d Point) Point { return Point{p.Column + d.Column, p.Row + d.Row} }

// ColumnName returns the letters of a column.
func ColumnName(column int, useI bool) string {
	if !useI && column >= 9 {
		column++
	}
	name := ""
	for ; column > 0; column = (column - 1) / 26 {
		name = string(rune('A'+(column-1)%26)) + name
	}
	return name
}

// Size is the number of lines of a board.
type Size struct{ Columns, Rows int }

// MaxLines is the most lines that a board has on a side.
const MaxLines = 99

// Contains reports whether p is on the board.
func (s Size) Contains(p Point) bool { return s.Whole().Contains(p) }

// Whole returns the window that shows the whole board.
func (s Size) Whole() Window { return Window{Point{1, 1}, Point{s.Columns, s.Rows}} }

func (s Size) String() string { return strconv.Itoa(s.Columns) + "x" + strconv.Itoa(s.Rows) }

// A Window is a rectangle of points, both corners included. The zero Window
// holds no point of any board.
type Window struct{ Min, Max Point }

// Between returns the window with two opposite corners.
func Between(a, b Point) Window {
	return Window{
		Point{min(a.Column, b.Column), min(a.Row, b.Row)},
		Point{max(a.Column, b.Column), max(a.Row, b.Row)},
	}
}

// Contains reports whether p is in w.
func (w Window) Contains(p Point) bool {
	return w.Min.Column <= p.Column && p.Column <= w.Max.Column && w.Min.Row <= p.Row && p.Row <= w.Max.Row
}

// Union returns the smallest window that holds w and v.
func (w Window) Union(v Window) Window {
	switch {
	case w == Window{}:
		return v
	case v == Window{}:
		return w
	}
	return Window{Between(w.Min, v.Min).Min, Between(w.Max, v.Max).Max}
}

// Clamp moves the corners of w onto a board.
func (w Window) Clamp(s Size) Window {
	clamp := func(p Point) Point { return Point{min(max(p.Column, 1), s.Columns), min(max(p.Row, 1), s.Rows)} }
	return Window{clamp(w.Min), clamp(w.Max)}
}

// Size returns the number of lines in w.
func (w Window) Size() Size {
	return Size{Columns: w.Max.Column - w.Min.Column + 1, Rows: w.Max.Row - w.Min.Row + 1}
}

// Name spells w as in "partial = B2:D4".
func (w Window) Name(useI bool) string { return w.Min.Name(useI) + ":" + w.Max.Name(useI) }

// A Player owns stones, marks and territory.
type Player uint8

// The players.
const (
	Neutral Player = iota
	Black
	White
)

// Opponent returns the other side. Neutral has none.
func (p Player) Opponent() Player { return [...]Player{Neutral, White, Black}[p] }

func (p Player) String() string { return [...]string{"neutral", "black", "white"}[p] }
