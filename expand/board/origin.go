package board

import "gobantex/grammar"

// An Origin is the source range of what made a stone, mark or arrow: an item of a
// coordinate list, or a property of a game record. It is smaller than a
// grammar.Span, since a book has a great many. The zero Origin is no place.
type Origin struct {
	// Text is the list or the record, and Start and End are byte offsets into it.
	Text       *grammar.Text
	Start, End int32
}

// Span returns the range, with the macro calls that brought it there.
func (o Origin) Span() grammar.Span {
	if o.Text == nil {
		return grammar.Span{}
	}
	return o.Text.Slice(int(o.Start), int(o.End)).Place()
}
