package chapter

import (
	"cmp"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
)

// This file chooses the part of the board that a figure shows.

// crop chooses the window of a stretch: corners beat VW, which beats auto.
func (s *series) crop(g *game.Game, k record.Stretch, auto board.Window) style.Partial {
	if s.options.Partial.Corners != nil {
		return s.options.Partial
	}
	if s.options.View && k.Line[k.Last].View != nil {
		view := viewOf(g, k)
		if view != g.Size.Whole() {
			return style.Partial{Window: view}
		}
	}
	goban := &s.settings(g).Goban
	if s.options.Partial.Auto {
		return style.Partial{Window: diagram.Widen(auto, goban.PartialMargin, g.Size)}
	}
	return goban.Partial
}

// viewOf returns the window that holds each VW of a stretch.
func viewOf(g *game.Game, k record.Stretch) board.Window {
	var view board.Window
	for i := min(k.First, k.Last); i <= k.Last; i++ {
		if i <= k.First || k.Line[i].Get("VW") != nil {
			view = view.Union(cmp.Or(g.View(k.Line, i), g.Size.Whole()))
		}
	}
	return view
}

// bookWindow widens a box to a corner, a side, or half the board or all of it.
func bookWindow(box board.Window, size board.Size) board.Window {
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
