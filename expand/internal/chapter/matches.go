package chapter

import (
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/shape"
	"gobantex/expand/internal/style"
)

// A Match is a stretch that a query found, and the box around the other points that it tested.
type Match struct {
	record.Stretch
	Tested board.Window
	// Shape, unless zero, is one that the figure is turned to look like.
	Shape shape.Placement
}

func (m Match) hasShape() bool { return m.Shape != shape.Placement{} }

// Matches draws one figure for each stretch that a query found.
func Matches(site Site, g *game.Game, o *style.Game, matches []Match) Pages {
	s := diagrams{series: seriesOfGame(site, o), game: g, own: o}
	stretches := make([]record.Stretch, len(matches))
	for i, m := range matches {
		stretches[i] = m.Stretch
	}
	s.turnAlike(g, stretches...)
	for i, m := range matches {
		if s.isFull {
			break
		}
		d := s.titled(m.Stretch, nil, strconv.Itoa(i+1))
		d.Numbers = record.NumbersFor(m.Line, &o.Playing, nil, m.First, m.First)
		if o.Restart == style.On && o.FirstNumber == nil {
			d.Numbers = record.FromOne(m.First + 1 - o.RestartFrom)
		}
		d.crop = s.crop(g, m.Stretch, m.extent(g))
		// The author's own turn, or corners, are meant for the record as it is.
		isLaidByAuthor := turnOf(&s.settings(g).Goban) != turn{} || d.crop.IsStated()
		if m.hasShape() && !isLaidByAuthor {
			back := m.Shape.Turn.Inverse()
			steps := m.Line[min(m.First, m.Last) : m.Last+1]
			d.turn = new(s.allowedTurn(g, turn{back.Symmetry, back.Swaps}, board.Window{}, steps))
		}
		s.drawInParts(g, d)
	}
	return s.Pages
}

// extent returns the box around all that matters to a match.
func (m Match) extent(g *game.Game) board.Window {
	box := m.Tested
	for move := min(m.First, m.Last); move <= m.Last; move++ {
		// Between the moves of a shape, those elsewhere are beside the point.
		isWithinShape := m.hasShape() && m.Shape.First <= move && move <= m.Shape.Last
		if !isWithinShape {
			box = box.Union(g.ExtentOfSteps(m.Line[move : move+1]))
		}
	}
	return box
}
