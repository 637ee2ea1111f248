package pgfgo

import (
	"cmp"
	"fmt"

	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// beginGoban carries out \begin{goban}[options].
func (p *Package) beginGoban(c *host.Call) {
	written := c.Optional()
	patch := compile(p, c, p.reader.Board, written)
	defaults := style.Board{Settings: *settingsAt(c)}
	options := patch.On(defaults)
	if p.options.Dialect.IsMemory(options.Name) && p.options.Dialect.IsMemory(options.Resume.Name) {
		options.Resume.Name = "" // "new remember" empties the memory first
	}
	resumed := p.boardToResume(c, options.Resume)
	if resumed != nil { // its size and captures replace the defaults, but not the board's own keys
		defaults.Goban.Size = resumed.Builder.Frame.Size
		defaults.Goban.Captures = resumed.Builder.Settings.Goban.Captures
		options = patch.On(defaults)
	}
	p.sizeFromRecord(c, &options)
	p.noteEncoding(c) // for the description of a picture
	p.Book.NotesAround = defaults.Goban.Notes

	context := p.contextAt(c)
	context.Settings = &options.Settings
	builder := diagram.New(context, c.Report)
	builder.Dialect = p.options.Dialect
	if p.options.Dialect.CountRunsOn() {
		builder.Count = p.Book.Count
	}
	if resumed != nil {
		resumed.ResumeInto(builder, resumed.Builder, options.Resume)
	}
	if options.Prisoners != nil {
		builder.SetPrisoners(*options.Prisoners)
	}
	open := p.Book.NewBoard(c, builder, cmp.Or(p.importing.name, options.Name))
	if options.Export != "" && !p.Book.Importing {
		open.Ended = func(c *host.Call, f *book.Finished) { p.export(c, f, options.Export) }
	}
	open.FigureOf, open.LegendOf = p.figureOf, p.legendOf
	c.Open(open, settings{context.Settings})
	// These assumptions belong to the new board.
	if !p.Book.Importing {
		p.relyOnBoardSettings(c, written)
	}
	if latest := p.Book.InRole(book.Last); latest != nil && p.options.Dialect.CountRunsOn() {
		book.RelyOnVersion(c, latest, func(b *diagram.Builder, _ *board.Board) string { return countOf(b) })
	}
	if resumed != nil {
		p.Book.RelyOn(c, resumed, book.Named(resumed.Name), whatResumes(context, options.Resume))
	}
}

func countOf(b *diagram.Builder) string { return fmt.Sprint(b.Count.Number, b.Count.Turn) }

// whatResumes returns what a new board takes from the one that it resumes.
func whatResumes(context diagram.Context, r style.Resume) book.Answer {
	context.Shared = nil
	return func(earlier *diagram.Builder, _ *board.Board) string {
		probe := diagram.New(context, func(grammar.Diagnostic) {})
		probe.Resume(earlier, r, diagram.AllItems)
		return earlier.Frame.Size.String() + countOf(probe) + book.Contents(probe.Finish(context.At))
	}
}

// boardToResume returns the board that the key resume names, or nil.
func (p *Package) boardToResume(c *host.Call, r style.Resume) *book.Finished {
	if r.Name == "" {
		return nil
	}
	earlier := p.Book.Repeat(c, r.Name, r.At)
	// In the old release, "remember" on the first board resumes nothing.
	if earlier == nil && !p.options.Dialect.IsMemory(r.Name) {
		c.Report(grammar.UnknownView.At(r.At, "no earlier board has the name "+grammar.Quote(r.Name)).
			Suggesting(r.Name, p.Book.Names()))
	}
	return earlier
}

// openBoard returns the builder of the goban that a call stands in, or nil.
func openBoard(c *host.Call) *diagram.Builder {
	if open, ok := c.Sink().(*book.OpenBoard); ok {
		return open.Builder
	}
	return nil
}

// beginLayout carries out \begin{pgfgolayout}[options].
func (p *Package) beginLayout(c *host.Call) {
	grid := layoutGrid(c, compile(p, c, p.reader.Layout, c.Optional()))
	if c.Sink() != nil {
		c.Report(grammar.LayoutContent.At(c.At, "a pgfgolayout cannot stand inside a goban or another layout"))
	}
	c.Open(p.Book.NewLayout(c, grid), c.Settings())
	c.RelyOnSettings(textTopic)
}

func layoutGrid(c *host.Call, options style.Patch[page.Grid]) page.Grid {
	grid := options.On(settingsAt(c).Layout)
	if grid.Fit && (grid.Columns == 0 || grid.Width == "") {
		c.Report(grammar.BadValue.At(c.At, "fit needs cells of a known width").
			WithFix("give a number of columns, and a width other than natural"))
	}
	if grid.PerFrame > 0 && c.AtTopLevel() {
		c.Report(grammar.BadValue.At(c.At, "per frame stands outside a frame, where its figures would vanish").
			WithFix(`put it between \begin{frame} and \end{frame}, or write per page`))
	}
	return grid
}
