package diagram

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/grammar"
	"gobantex/grammar/coord"
)

// A List is the points of one argument, with the items that they were written as.
type List struct {
	Entries []points.Entry

	items []coord.Item
	text  *grammar.Text
}

// NewList pairs a parsed list with its resolved points.
func NewList(written coord.List, entries []points.Entry) List {
	return List{Entries: entries, items: written.Items, text: new(written.Text)}
}

// Origin returns where an entry was written.
func (l List) Origin(e points.Entry) board.Origin {
	if e.IsUnreadable() {
		return board.Origin{}
	}
	item := &l.items[e.Item]
	return board.Origin{Text: l.text, Start: int32(item.Start), End: int32(item.End)}
}

// OriginOf returns the origin that is all of a text.
func OriginOf(text grammar.Text) board.Origin {
	return board.Origin{Text: &text, End: int32(text.Len())}
}
