package assist

import (
	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// A List is the coordinate list that the cursor stands in.
type List struct {
	Board *board.Board
	// Points are in their order. IsOrdered says that they are numbered in it.
	Points    []ListedPoint
	IsOrdered bool
	// Item is the part of the list under the cursor. It has no Source between two.
	Item grammar.Span
}

// A ListedPoint is one of a list.
type ListedPoint struct {
	// Name is that in the source, and At is where it is drawn.
	Name     string
	At       board.Point
	IsInItem bool
}

// List returns the one at the cursor, or nil. Of several readings, the first with an item there counts.
func (s *Spot) List() *List {
	var around *List
	for _, c := range s.Index.Commands {
		if c.Goban == nil || c.Goban.Board >= len(s.Boards) {
			continue
		}
		for _, written := range c.Lists {
			item := s.itemIn(c, written)
			if item.Source != nil {
				return s.listOf(c, written, item)
			}
			if _, isAround := s.surrounds(written.Text); isAround && around == nil {
				around = s.listOf(c, written, item)
			}
		}
	}
	return around
}

// itemIn returns that of a list which the cursor touches, or no place.
func (s *Spot) itemIn(c *index.Command, written index.List) grammar.Span {
	for _, p := range written.Points {
		if span := s.originOf(p); s.Caret.Touches(span) && span != c.At.Outermost() {
			return span
		}
	}
	return grammar.Span{}
}

// originOf returns the item that has made a point, or the macro in the list unless the cursor is in its definition.
func (s *Spot) originOf(p index.Point) grammar.Span {
	span := p.Origin.Span()
	if s.Caret.Touches(span) {
		return span
	}
	return span.Outermost()
}

func (s *Spot) listOf(c *index.Command, written index.List, item grammar.Span) *List {
	list := &List{Board: s.Boards[c.Goban.Board], IsOrdered: written.IsOrdered, Item: item}
	for _, p := range written.Points {
		name := source.CompressInOrder([]board.Point{p.At}, list.Board.UseI)[0]
		list.Points = append(list.Points, ListedPoint{name, c.Goban.Landing(p.At), item.Source != nil && s.originOf(p) == item})
	}
	return list
}
