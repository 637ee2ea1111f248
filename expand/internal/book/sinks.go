package book

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/grammar"
)

// An OpenBoard is a goban that has not ended. It is a host.Picture.
type OpenBoard struct {
	Builder *diagram.Builder

	book *Book
	name string
	// opener is the \begin{goban}.
	opener *host.Call
}

// NewBoard returns the sink of a goban that is beginning. name may be empty.
func (b *Book) NewBoard(c *host.Call, builder *diagram.Builder, name string) *OpenBoard {
	return &OpenBoard{Builder: builder, book: b, name: name, opener: c}
}

// Code adds the author's own TikZ.
func (o *OpenBoard) Code(code host.Code) {
	o.Builder.Code(&board.Code{Parts: partsOf(code.Parts), Draws: code.WholePaths}, code.Inert)
}

// OpenWrapper starts a wrapper. One that moves its content has points of its own.
func (o *OpenBoard) OpenWrapper(w host.Wrapper) {
	o.Builder.Open(&board.Wrapper{Transforms: w.Transforms, Unbounded: w.Unbounded})
	size := o.Builder.Frame.Size
	if w.Displaces && o.opener.Spend(size.Columns*size.Rows/5) {
		o.Builder.Displace()
	}
}

// CloseWrapper ends the innermost wrapper.
func (o *OpenBoard) CloseWrapper() { o.Builder.Close() }

// End finishes the board, and puts it in the text or in the open layout.
func (o *OpenBoard) End(c *host.Call, end grammar.Span) {
	finished := o.Builder.Finish(end)
	o.book.Count = o.Builder.Count
	o.book.Add(c, Finished{Builder: o.Builder, Board: finished, Name: o.name})
	if layout, ok := c.Sink().(*OpenLayout); ok {
		layout.Add(board.Figure{Before: partsOf(c.LoopVariables()), Board: finished})
	} else {
		Emit(c, finished)
	}
}

// An OpenLayout is a pgfgolayout that has not ended. It is a host.Sink.
type OpenLayout struct {
	layout board.Layout
	// opener is the \begin{pgfgolayout}.
	opener *host.Call
}

// NewLayout returns the sink of a pgfgolayout that is beginning.
func NewLayout(c *host.Call, grid board.LayoutGrid) *OpenLayout {
	return &OpenLayout{layout: board.Layout{Grid: grid}, opener: c}
}

// Add adds figures.
func (o *OpenLayout) Add(figures ...board.Figure) {
	o.layout.Figures = append(o.layout.Figures, figures...)
}

// Code refuses text of the author's, for which a layout has no place.
func (o *OpenLayout) Code(code host.Code) {
	if !code.Inert {
		o.opener.Report(grammar.LayoutContent.At(code.Place(), `pgfgolayout holds only gobans, \sgfdiagrams and \sgfproblem`).
			WithFix("move this out of the layout"))
	}
}

// End puts the layout in the text.
func (o *OpenLayout) End(c *host.Call, end grammar.Span) {
	o.layout.End = end
	Emit(c, &o.layout)
}
