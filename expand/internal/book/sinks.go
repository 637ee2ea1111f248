package book

import (
	"gobantex/expand/board"
	"gobantex/expand/check"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// An OpenBoard is a goban that has not ended. It is a host.Picture.
type OpenBoard struct {
	Builder *diagram.Builder
	// Continues is the figure that it resumes, or nil.
	Continues *Finished
	// Number gives the finished board its Figure, if it has a number or any text. Caption then reads that text.
	Number, Caption func(*host.Call, *Finished)
	// Take, if set, gets the figure in place of the document.
	Take func(*page.Figure)
	// LegendOf puts the notes of a board in words.
	LegendOf func(*host.Call, *diagram.Builder, *board.Board) *board.Legend
	// Finished, if set, is told of the board before the book has it, and Ended afterwards.
	Finished, Ended func(*host.Call, *Finished)
	// Recalled, if set, is the board as an earlier run has finished it. It then gets no commands.
	Recalled *Finished
	// PassageFrom is that of the settings around it.
	PassageFrom int

	book        *Book
	name        string
	environment board.Environment
	// opener is the \begin{goban}.
	opener *host.Call
}

// NewBoard returns the sink of a goban that is beginning. name may be empty.
func (b *Book) NewBoard(c *host.Call, builder *diagram.Builder, name string) *OpenBoard {
	open := &OpenBoard{Builder: builder, book: b, name: name, opener: c}
	if run, known := c.Hooks(); known {
		open.environment = board.HookedGoban
	} else if run {
		open.environment = board.Goban
	}
	return open
}

// Code adds the author's own TikZ.
func (o *OpenBoard) Code(code host.Code) {
	if o.Recalled != nil {
		return
	}
	o.Builder.Code(&board.Code{Content: partsOf(code.Parts), Draws: code.WholePaths}, code.Inert)
}

// Check adds facts for TeX.
func (o *OpenBoard) Check(facts []check.Fact) {
	if o.Recalled == nil {
		o.Builder.Check(facts)
	}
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
func (o *OpenBoard) End(c *host.Call, end grammar.Span, versions *host.Version) {
	f := o.Recalled
	if f == nil {
		f = o.finish(c, end, versions)
	}
	if o.Finished != nil {
		o.Finished(c, f)
	}
	f.Continues, f.PassageFrom = o.Continues, o.PassageFrom
	o.Number(c, f)
	o.book.Count = f.Builder.Count
	o.book.Add(c, f)
	if o.Ended != nil {
		o.Ended(c, f)
	}
	if f.Figure != nil {
		o.Caption(c, f)
		o.book.pending.captioned = append(o.book.pending.captioned, f.Figure)
	}
	o.place(c, f)
}

func (o *OpenBoard) finish(c *host.Call, end grammar.Span, versions *host.Version) *Finished {
	var f *Finished
	if versions == nil {
		f = &Finished{Builder: o.Builder, Board: o.Builder.Finish(end), Name: o.name}
	} else {
		f = finishVersions(versions, end)
	}
	f.Board.Environment = o.environment
	o.addLegends(c, f)
	return f
}

// place puts the board where it belongs.
func (o *OpenBoard) place(c *host.Call, f *Finished) {
	figure := f.Figure
	if figure == nil {
		figure = &page.Figure{Board: f.Board}
	}
	layout, inLayout := c.Sink().(*OpenLayout)
	switch {
	case o.Take != nil:
		o.Take(figure)
	case inLayout:
		figure.Before = partsOf(c.LoopVariables())
		layout.Add(figure)
	case StandsAsFigure(c, f) && PlaceInText(c, figure):
	case f.Figure != nil:
		grid := page.Grid{VAlign: page.Top, RowSep: `\medskipamount`}
		o.book.EmitPages(c, &page.Layout{Figures: []*page.Figure{figure}, Grid: grid})
	default:
		Emit(c, page.Picture{Board: f.Board})
	}
}

// StandsAsFigure reports whether a board that is ending gets its place from a passage. A commentary gives one only to those with a number.
func StandsAsFigure(c *host.Call, f *Finished) bool {
	collector, _ := c.Collector()
	_, inPassage := collector.(OpenPassage)
	return inPassage || collector != nil && f.Kind() != ""
}

// addLegends gives each version of a board its notes in words, and each slide the room for those of the last.
func (o *OpenBoard) addLegends(c *host.Call, f *Finished) {
	for builder, form := range f.forms() {
		form.Legend = o.LegendOf(c, builder, form)
		if builder == f.Builder {
			f.Board.Legend = form.Legend
		}
		for _, slide := range form.Slides {
			slide.Legend = withRoomFor(o.LegendOf(c, builder, slide), form.Legend)
		}
	}
}

// withRoomFor keeps a board from jumping on its slides, as its legend grows to the last one.
func withRoomFor(legend, last *board.Legend) *board.Legend {
	if last == nil {
		return legend
	}
	if legend == nil {
		legend = &board.Legend{Separator: last.Separator, Font: last.Font}
	}
	for _, later := range last.Entries[min(len(legend.Entries), len(last.Entries)):] {
		legend.Entries = append(legend.Entries, board.LegendEntry{Pieces: later.Pieces, Cue: board.Unreached})
	}
	return legend
}

// NeedsVersions reports whether the board would be better for being read once for each value of its tests.
func (o *OpenBoard) NeedsVersions() bool { return o.Recalled == nil && o.Builder.LacksDescription() }

// An OpenLayout is a pgfgolayout that has not ended. It is a host.Sink.
type OpenLayout struct {
	// Answering holds for the problems in it.
	Answering style.Answering

	layout page.Layout
	// finish returns what stands for the figures.
	finish func(*host.Call, *page.Layout) page.Part
	// checks wait for the next figure.
	checks page.Check
	// opener is the \begin{pgfgolayout}.
	opener *host.Call
}

// NewLayout returns the sink of a pgfgolayout that is beginning.
func (b *Book) NewLayout(c *host.Call, grid page.Grid, finish func(*host.Call, *page.Layout) page.Part) *OpenLayout {
	b.HasLayouts = true
	return &OpenLayout{layout: page.Layout{Grid: grid}, finish: finish, opener: c}
}

// Grid is its shape.
func (o *OpenLayout) Grid() page.Grid { return o.layout.Grid }

// Add adds figures.
func (o *OpenLayout) Add(figures ...*page.Figure) {
	o.layout.Figures = append(o.layout.Figures, figures...)
	if len(figures) > 0 && len(o.checks) > 0 {
		figures[0].Before = append(figures[0].Before, o.checks)
		o.checks = nil
	}
}

// Check adds facts for TeX.
func (o *OpenLayout) Check(facts []check.Fact) { o.checks = append(o.checks, facts...) }

// Code refuses text of the author's, for which a layout has no place.
func (o *OpenLayout) Code(code host.Code) {
	if !code.Inert {
		o.opener.Report(grammar.LayoutContent.At(code.Place(), `pgfgolayout holds only gobans, \sgfdiagrams, \sgfproblem and \sgfproblems`).
			WithFix("move this out of the layout"))
	}
}

// End puts the layout in the text.
func (o *OpenLayout) End(c *host.Call, _ grammar.Span, _ *host.Version) {
	Emit(c, o.finish(c, &o.layout))
	c.Assume(o.checks...)
}
