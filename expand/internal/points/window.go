package points

import (
	"strings"

	"gobantex/expand/board"
)

// This file has the parts of a board that books show.

// A Region is a corner or a side of a board, spelt as its option value.
type Region string

// Regions lists them all.
func Regions() []Region {
	return []Region{"top left", "top right", "bottom left", "bottom right", "top", "bottom", "left", "right"}
}

// Window returns that quarter or half of a board. It includes the middle lines.
func (r Region) Window(size board.Size) board.Window {
	window := size.Whole()
	for side := range strings.FieldsSeq(string(r)) {
		switch side {
		case "top":
			window.Min.Row = size.Rows/2 + 1
		case "bottom":
			window.Max.Row = (size.Rows + 1) / 2
		case "left":
			window.Max.Column = (size.Columns + 1) / 2
		case "right":
			window.Min.Column = size.Columns/2 + 1
		}
	}
	return window
}

// BookWindow widens a box to a corner, a side, or half the board or all of it.
func BookWindow(box board.Window, size board.Size) board.Window {
	if box == (board.Window{}) {
		return size.Whole()
	}
	widen := func(low, high, lines int) (int, int) {
		const margin, least = 2, 9
		fromLow, fromHigh := max(high+margin, least), max(lines+1-low+margin, least)
		switch {
		case min(fromLow, fromHigh) > lines*3/4:
			return 1, lines
		case fromLow <= fromHigh:
			return 1, fromLow
		}
		return lines + 1 - fromHigh, lines
	}
	box.Min.Column, box.Max.Column = widen(box.Min.Column, box.Max.Column, size.Columns)
	box.Min.Row, box.Max.Row = widen(box.Min.Row, box.Max.Row, size.Rows)
	return box
}
