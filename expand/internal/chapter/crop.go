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
	if s.options.Partial.IsStated() || s.options.Partial.Moves {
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
