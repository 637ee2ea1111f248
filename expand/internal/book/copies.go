package book

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/page"
)

// This file copies finished work that several runs share. Later commands change a figure's labels
// and notes, and a board's legend, so each run needs its own. All else stays shared.

// Copy returns one run's own form of a board that has not been added to the book.
func (f *Finished) Copy() *Finished {
	copied := *f
	if f.versions != nil || mayChange(f.Board, f.Builder) {
		copied.Board = copyOfBoard(f.Board)
	}
	copied.versions = slices.Clone(f.versions)
	for i, v := range f.versions {
		copied.versions[i].board = copyOfBoard(v.board)
		if v.builder == f.Builder {
			copied.Board.Legend = copied.versions[i].board.Legend
		}
	}
	return &copied
}

// CopyPages returns one run's own form of some pages, and of the parts that hold their figures.
func CopyPages(pages chapter.Pages, parts page.Parts) (chapter.Pages, page.Parts) {
	originals := pages.Figures
	pages.Figures = make([]*page.Figure, len(originals))
	for i, f := range originals {
		b := f.Board
		if mayChange(b, pages.Boards[i].Builder) {
			b = copyOfBoard(b)
		}
		pages.Figures[i] = CopyFigure(f, b)
	}
	if parts == nil {
		return pages, nil
	}
	copies := make(map[*page.Figure]*page.Figure, len(originals))
	for i, f := range originals {
		copies[f] = pages.Figures[i]
	}
	return pages, page.WithFigures(parts, copies)
}

// CopyFigure returns one with another board.
func CopyFigure(original *page.Figure, b *board.Board) *page.Figure {
	f := *original
	f.Board, f.Labels, f.Before, f.Notes = b, slices.Clip(f.Labels), slices.Clip(f.Before), slices.Clip(f.Notes)
	return &f
}

// mayChange reports whether a later command can change a board: by quoting its legend, or by making it a frame and no page.
func mayChange(b *board.Board, builder *diagram.Builder) bool {
	return b.Legend != nil || len(b.Slides) > 0 || builder.Settings.Pages
}

func copyOfBoard(original *board.Board) *board.Board {
	b := *original
	b.Traces, b.Slides = slices.Clip(b.Traces), slices.Clone(b.Slides)
	if b.Legend != nil {
		b.Legend = new(*b.Legend)
	}
	for i, slide := range b.Slides {
		b.Slides[i] = copyOfBoard(slide)
	}
	return &b
}
