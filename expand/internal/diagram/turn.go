package diagram

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
)

// This file turns a finished board and swaps its colours. The builder itself stays as the
// author wrote it, so that another board resumes from the same coordinates.

// Shown returns the player that the page shows for one in the source.
func (c Context) Shown(p board.Player) board.Player {
	if c.SwapsColors {
		return p.Opponent()
	}
	return p
}

// byShownPlayer reorders counts that are indexed by player.
func byShownPlayer[T any](c Context, counts [3]T) [3]T {
	return [3]T{counts[board.Neutral], counts[c.Shown(board.Black)], counts[c.Shown(board.White)]}
}

// ShownTally is Tally for the colours that the page shows.
func (b *Builder) ShownTally() Tally {
	t := b.Tally()
	t.Territory = byShownPlayer(b.Context, t.Territory)
	t.Dead = byShownPlayer(b.Context, t.Dead)
	t.Prisoners = byShownPlayer(b.Context, t.Prisoners)
	return t
}

// Landing returns where a point is drawn.
func (b *Builder) Landing(p board.Point) board.Point { return b.goban().Turn.Point(p, b.Frame.Size) }

func (b *Builder) landings(written []board.Point) []board.Point {
	landed := slices.Clone(written)
	for i, p := range written {
		landed[i] = b.Landing(p)
	}
	return landed
}

func (f *finisher) turn(finished *board.Board) {
	symmetry := f.goban().Turn
	if symmetry == (points.Symmetry{}) && !f.SwapsColors {
		return
	}
	finished.Window = symmetry.Window(finished.Window, finished.Size)
	finished.Size = symmetry.Size(finished.Size)
	finished.Hoshi = f.landings(finished.Hoshi)
	finished.Blank = f.landings(finished.Blank)
	finished.Prisoners = byShownPlayer(f.Context, finished.Prisoners)
	finished.Next.Player = f.Shown(finished.Next.Player)
	finished.History = slices.Clone(finished.History)
	for i, event := range finished.History {
		finished.History[i].Move = board.Move{At: f.Landing(event.At), Player: f.Shown(event.Player)}
		finished.History[i].Captured = f.landings(event.Captured)
	}
	for i := range f.stones { // the items and the notes point into these
		f.turnStone(&f.stones[i])
	}
	for i := range finished.Notes {
		f.turnStone(&finished.Notes[i].Move)
	}
	for i := range finished.Elsewhere {
		f.turnStone(&finished.Elsewhere[i].Move)
	}
	for item := range board.Walk(finished.Items) {
		f.turnItem(item)
	}
}

func (f *finisher) turnStone(s *board.Stone) { s.At, s.Player = f.Landing(s.At), f.Shown(s.Player) }

func (f *finisher) turnItem(item board.Item) {
	switch item := item.(type) {
	case *board.Mark:
		item.At = f.Landing(item.At)
	case *board.Arrow:
		item.From, item.To = f.Landing(item.From), f.Landing(item.To)
		if f.goban().Turn.Reflects() {
			item.Style.Bend = -item.Style.Bend
		}
	case *board.Region:
		item.Player, item.Points = f.Shown(item.Player), f.landings(item.Points)
		for i, contour := range item.Contours {
			item.Contours[i] = f.landings(contour)
		}
	}
}
