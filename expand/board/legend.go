package board

// A Legend is the notes of a board, as they are printed under it.
type Legend struct {
	Entries []LegendEntry
	// Separator and Font are TeX.
	Separator, Font string
	// IsQuoted says that the text around the board has the notes, so that only a picture on its own needs them.
	IsQuoted bool
}

// A LegendEntry is one note, such as "7 at 1". Its parts are TeX, and the boards of single stones.
type LegendEntry struct {
	Parts []Part
	// Cue, unless 0, says that it is printed only if TeX has come to that part of the board's code.
	Cue Cue
}

// A Cue is a Part that marks a place in the code of a board.
type Cue int

// Unreached is the Cue of an entry that only holds the room for a note of a later slide.
const Unreached Cue = -1

func (Cue) isPart() {}

// Text returns the legend as running text.
func (l *Legend) Text() []Part {
	if l == nil {
		return nil
	}
	var parts []Part
	for i, entry := range l.Entries {
		if i > 0 {
			parts = append(parts, TeX(l.Separator))
		}
		parts = append(parts, entry.Parts...)
	}
	if l.Font == "" {
		return parts
	}
	return append(append([]Part{TeX("{" + l.Font + "{}")}, parts...), TeX("}"))
}

// PrintsLegend reports whether the board has notes that nothing else on the page gives.
func (b *Board) PrintsLegend() bool { return b.Legend != nil && !b.Legend.IsQuoted }
