package board

// A Legend is the notes of a board, as they are printed under it.
type Legend struct {
	Entries []LegendEntry
	// Separator and Font are TeX.
	Separator, Font string
	// IsQuoted says that the text around the board has the notes, so that only a picture on its own needs them.
	IsQuoted bool
}

// A LegendEntry is one note, such as "7 at 1".
type LegendEntry struct {
	Pieces []LegendPiece
	// Cue, unless 0, says that it is printed only if TeX has come to that part of the board's code.
	Cue Cue
}

// A LegendPiece is some words, which are TeX, or else the picture of a single stone.
type LegendPiece struct {
	Text  string
	Stone *Board
}

// A Cue marks a place in the code of a board.
type Cue int

// Unreached is the Cue of an entry that only holds the room for a note of a later slide.
const Unreached Cue = -1

// PrintsLegend reports whether the board has notes that nothing else on the page gives.
func (b *Board) PrintsLegend() bool { return b.Legend != nil && !b.Legend.IsQuoted }

// WithoutQuotedLegend returns a copy of the board for a picture that stands in its text, where that may give the notes.
func (b *Board) WithoutQuotedLegend() *Board {
	drawn := *b
	if !b.PrintsLegend() {
		drawn.Legend = nil
	}
	return &drawn
}
