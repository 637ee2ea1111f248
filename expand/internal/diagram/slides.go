package diagram

import (
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// This file keeps the earlier states of a board whose moves come one to a slide.

// A snapshot is a board before one such move.
type snapshot struct {
	entries []entry
	cells   []cell
	notes   int
}

// MaxSlides bounds those of one board, and the frames of an animation.
const MaxSlides = 1000

// NextSlide says that the move about to be played starts a slide.
func (b *Builder) NextSlide() {
	if len(b.snapshots) == MaxSlides {
		b.report(grammar.Limit.At(b.At, fmt.Sprintf("this board has more than %d slides", MaxSlides)))
		return
	}
	cells := b.cells
	if len(b.outer) > 0 {
		cells = b.outer[0].cells
	}
	b.snapshots = append(b.snapshots, snapshot{slices.Clone(b.entries), slices.Clone(cells), len(b.notes)})
}

// slides finishes each snapshot in the window of the whole board. The author's later code is on all, so that it stays balanced.
func (b *Builder) slides(window board.Window, end grammar.Span) []*board.Board {
	if len(b.snapshots) == 0 {
		return nil
	}
	nothing := entry{kind: codeEntry, Command: &Command{item: &board.Code{Draws: true}}}
	var slides []*board.Board
	for _, s := range b.snapshots {
		earlier := b.variant(window)
		earlier.entries, earlier.cells, earlier.notes = slices.Clone(s.entries), s.cells, b.notes[:s.notes]
		for _, later := range b.entries[len(s.entries):] {
			if later.kind <= claimEntry {
				later = nothing
			}
			earlier.entries = append(earlier.entries, later)
		}
		slides = append(slides, earlier.Finish(end))
	}
	return slides
}

// variant returns a copy of the builder that can be changed and finished, in the window of the whole board.
func (b *Builder) variant(window board.Window) *Builder {
	copied := b.quiet()
	copied.Settings = new(*b.Settings)
	copied.Settings.Goban.Partial = style.Partial{}
	copied.Frame.Window, copied.proof, copied.snapshots = window, nil, nil
	return copied
}

// quiet returns the same builder, which can be finished again without any report.
func (b *Builder) quiet() *Builder {
	quiet := *b
	quiet.report = func(grammar.Diagnostic) {}
	return &quiet
}
