package live

import (
	"context"
	"sync"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/image"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// An Analysis is a book at one moment. It does not change.
type Analysis struct {
	Main string
	// Problems are those of the text as it is.
	Problems []grammar.Diagnostic
	// Result may be that of a mended text, so its spans must go through Place before they are shown.
	// It is nil if the book has been closed.
	*expand.Result

	book    book
	mending *mending
	asked   *askedFiles

	drawing  sync.Mutex
	renderer *image.Renderer
}

// IsOurs reports whether the book has anything to do with boards.
func (a *Analysis) IsOurs() bool {
	return a.Result != nil && (a.Index.IsLoaded || len(a.Index.Commands) > 0)
}

// Buffer returns that of a file, if it was open.
func (a *Analysis) Buffer(path string) (Buffer, bool) {
	buffer, isOpen := a.book.buffers[path]
	return buffer, isOpen
}

// Place returns where a span stands in the author's files. It has no Source if that is nowhere.
func (a *Analysis) Place(span grammar.Span) grammar.Span {
	span = span.Written()
	if span.Source == nil || span.Source.Name == "" {
		return grammar.Span{}
	}
	if m := a.mending; m != nil && span.Source.Name == m.source.Name && len(span.Source.Text) > len(m.source.Text) {
		span.Source, span.Start, span.End = m.source, m.back(span.Start), m.back(span.End)
	}
	return span
}

// A Cursor is a place in a file of the Result.
type Cursor struct {
	Path   string
	Offset int
}

// Cursor returns that for an offset into the author's text.
func (a *Analysis) Cursor(path string, offset int) Cursor {
	if m := a.mending; m != nil && m.source.Name == path {
		offset = m.forward(offset)
	}
	return Cursor{path, offset}
}

// Touches reports whether the cursor is in a span, or at one of its ends.
func (c Cursor) Touches(span grammar.Span) bool {
	return span.Source != nil && span.Start <= c.Offset && c.Offset <= span.End && span.Source.Name == c.Path
}

// BoardAt returns the index of the board that a cursor is in, or else of the last one
// before it in its file, or else of the first after it. It returns -1 if the file has none.
func (a *Analysis) BoardAt(c Cursor) int {
	found, foundAt := -1, -1
	for i, b := range a.Boards {
		extent := b.Extent()
		switch {
		case extent.Source == nil || extent.Source.Name != c.Path:
		case extent.Start <= c.Offset && extent.Start > foundAt:
			found, foundAt = i, extent.Start
		case found < 0:
			found = i
		}
	}
	return found
}

// Draw returns the picture of a board, or nil if it cannot have one, and what is left out of it.
func (a *Analysis) Draw(b *board.Board) (*image.Picture, []grammar.Diagnostic) {
	a.drawing.Lock()
	defer a.drawing.Unlock()
	if a.renderer == nil {
		a.renderer = image.NewRenderer()
	}
	graph := a.GraphIn(b)
	if graph != nil {
		return a.renderer.DrawGraph(graph)
	}
	return a.renderer.Draw(b)
}

// GraphIn returns the graph whose frame a board is, or nil.
func (a *Analysis) GraphIn(b *board.Board) *page.Graph {
	for _, graph := range a.Graphs {
		if graph.Frame == b {
			return graph
		}
	}
	return nil
}

// With expands the book again, with another text in one file. It returns nil if that is cancelled.
func (a *Analysis) With(ctx context.Context, path, text string) *expand.Result {
	return a.book.with(path, text).expand(ctx, nil)
}

// WrittenOut returns the changes that free each command of the book of its game record. It returns nil if that is cancelled.
func (a *Analysis) WrittenOut(ctx context.Context) []source.Change {
	b := a.book
	b.writesOut = true
	result := b.expand(ctx, nil)
	if result == nil {
		return nil
	}
	return result.WrittenOut
}
