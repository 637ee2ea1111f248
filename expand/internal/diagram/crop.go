package diagram

import "gobantex/expand/board"

// This file finds the part of a board that "partial = auto" and "partial = moves" show.

// Widen returns the window of "partial = auto" around a box of points.
func Widen(box board.Window, margin int, size board.Size) board.Window {
	if box == (board.Window{}) {
		return size.Whole()
	}
	widen := func(low, high, lines int) (int, int) {
		low -= margin
		if low <= 3 {
			low = 1
		}
		high += margin
		if high >= lines-2 {
			high = lines
		}
		return low, high
	}
	box.Min.Column, box.Max.Column = widen(box.Min.Column, box.Max.Column, size.Columns)
	box.Min.Row, box.Max.Row = widen(box.Min.Row, box.Max.Row, size.Rows)
	return box
}

func (f *finisher) extent() board.Window {
	var box board.Window
	cover := func(points ...board.Point) {
		for _, p := range points {
			box = box.Union(board.Window{Min: p, Max: p})
		}
	}
	for i := range f.entries {
		switch e := &f.entries[i]; e.kind {
		case stoneEntry, markEntry:
			cover(e.at) // the zero point of a pass adds nothing
		case arrowEntry:
			cover(e.points...)
		case claimEntry:
			cover(f.claims[e.Command]...)
		default:
		}
	}
	return box
}

// extentOfMoves returns the box around the board's own moves and marks.
func (b *Builder) extentOfMoves() board.Window {
	var box board.Window
	for i := b.resumed; i < len(b.entries); i++ {
		switch e := &b.entries[i]; {
		case e.kind == arrowEntry:
			box = box.Union(board.Between(e.points[0], e.points[1]))
		case e.kind == markEntry, e.kind == stoneEntry && (e.numbered || e.StoneOptions(e.player).Mark.On):
			box = box.Union(board.Between(e.at, e.at))
		}
	}
	for _, p := range b.plays {
		if b.Frame.Size.Contains(p.at) {
			box = box.Union(board.Between(p.at, p.at))
		}
	}
	return box
}
