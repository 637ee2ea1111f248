package record

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/style"
)

// crop chooses the window of a stretch: corners beat VW, which beats auto.
func (s *Series) crop(g *game.Game, k Stretch, auto board.Window) style.Partial {
	if s.Options.Partial.Corners != nil {
		return s.Options.Partial
	}
	if s.Options.View && k.Line[k.Last].View != nil {
		var view board.Window
		for i := min(k.First, k.Last); i <= k.Last; i++ {
			if i > k.First && k.Line[i].Get("VW") == nil {
				continue
			}
			seen := g.View(k.Line, i)
			if seen == (board.Window{}) {
				seen = g.Size.Whole()
			}
			view = view.Union(seen)
		}
		if view != g.Size.Whole() {
			return style.Partial{Window: view}
		}
	}
	settings := s.settings(g)
	if s.Options.Partial.Auto {
		return style.Partial{Window: diagram.Widen(auto, settings.Goban.PartialMargin, g.Size)}
	}
	return settings.Goban.Partial
}
