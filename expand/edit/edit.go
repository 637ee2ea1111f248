// Package edit changes the source of a board as its author would. Each change is tried
// out: the book is expanded again, and must show what was asked for and nothing else.
// So the package need not know what a command means. It touches no file: the caller
// expands the book, and applies the changes.
package edit

import (
	"fmt"
	"path"

	"gobantex/expand"
	"gobantex/grammar"
)

// An Edit is changes to one file. They are in order, and do not overlap.
type Edit struct {
	Source  *grammar.Source
	Changes []Change
}

// A Change puts a text in place of the bytes from Start up to End.
type Change struct {
	Start, End int
	Text       string
}

// An Expander expands the book with another text in one file, and with an Index that has all commands of the board.
// It returns nil if it is cancelled.
type Expander func(path, text string) *expand.Result

// placeOf names the line of the first of some spans that stands in a file.
func placeOf(spans ...grammar.Span) string {
	for _, s := range spans {
		if position := s.Position(); position.File != "" {
			return fmt.Sprint("line ", position.Line, " of ", path.Base(position.File))
		}
	}
	return "its source"
}

func insertionAt(offset int, text string) Change {
	return Change{Start: offset, End: offset, Text: text}
}

// Written returns the stretch of a file that a text stands in, if no part of it comes from elsewhere.
func Written(text grammar.Text) (grammar.Span, bool) {
	var pieces []grammar.Span
	for _, piece := range text {
		if piece.Use == nil || piece.Start < piece.End {
			pieces = append(pieces, piece)
		}
	}
	if len(pieces) == 0 {
		return grammar.Span{}, false
	}
	whole := pieces[0]
	for _, piece := range pieces[1:] {
		followsInFile := piece.Use == nil && piece.Source == whole.Source && piece.Start >= whole.End
		if !followsInFile {
			return whole, false
		}
		whole.End = piece.End
	}
	return whole, whole.Use == nil && whole.Source != nil
}
