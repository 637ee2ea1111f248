package record

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/style"
	"gobantex/grammar/sgf"
)

// crop chooses the window of a stretch: corners beat VW, which beats auto.
func (s *Series) crop(g *Game, k Stretch, auto board.Window) style.Partial {
	if s.Options.Partial.Corners != nil {
		return s.Options.Partial
	}
	if s.Options.View && k.Line[k.Last].view != nil {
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

func (g *Game) extentOfSteps(steps []Step) board.Window {
	var box board.Window
	for _, step := range steps {
		box = box.Union(g.extent(step.Nodes))
	}
	return box
}

// extent returns the box around all that some nodes place.
func (g *Game) extent(nodes []*sgf.Node) board.Window {
	var box board.Window
	for _, n := range nodes {
		for _, p := range n.Properties {
			if _, isShape := shapes[p.Name]; !isShape && !slices.Contains([]string{"B", "W", "AB", "AW", "LB", "L", "AR", "LN", "TB", "TW"}, p.Name) {
				continue
			}
			for _, value := range p.Values {
				for i, end := range strings.SplitN(value, ":", 2) {
					if at, ok := g.point(end); ok && (i == 0 || p.Name != "LB") {
						box = box.Union(board.Between(at, at))
					}
				}
			}
		}
	}
	return box
}
