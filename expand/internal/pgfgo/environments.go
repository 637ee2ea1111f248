package pgfgo

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// beginGoban carries out \begin{goban}[options].
func (p *Package) beginGoban(c *host.Call) {
	patch := compile(p, c, p.reader.Board, c.Optional())
	defaults := style.Board{Settings: *settingsAt(c)}
	options := patch.On(defaults)
	resumed := p.boardToResume(c, options.Resume)
	if resumed != nil { // its size and captures replace the defaults, but not the board's own keys
		defaults.Goban.Size = resumed.Frame.Size
		defaults.Goban.Captures = resumed.Settings.Goban.Captures
		options = patch.On(defaults)
	}
	p.sizeFromRecord(c, &options)
	p.Book.NotesAround = defaults.Goban.Notes

	context := p.contextAt(c)
	context.Settings = &options.Settings
	builder := diagram.New(context, c.Report)
	if p.options.Dialect.CountRunsOn() {
		builder.Count = p.Book.Count
	}
	if resumed != nil {
		builder.Resume(resumed, options.Resume)
	}
	c.Open(p.Book.NewBoard(c, builder, options.Name), settings{context.Settings})
}

// boardToResume returns the board that the key resume names, or nil.
func (p *Package) boardToResume(c *host.Call, r style.Resume) *diagram.Builder {
	if r.Name == "" {
		return nil
	}
	earlier := p.Book.Repeat(c, r.Name, r.At)
	// In the old release, "remember" on the first board resumes nothing.
	mayLack := r.Name == dialect.Remembered && p.options.Dialect == dialect.Old
	if earlier == nil && !mayLack {
		c.Report(grammar.UnknownView.At(r.At, "no earlier board has the name "+grammar.Quote(r.Name)).
			WithFix(p.Book.SuggestName(r.Name)))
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
	c.Open(book.NewLayout(c, grid), c.Settings())
}

func layoutGrid(c *host.Call, options style.Patch[board.LayoutGrid]) board.LayoutGrid {
	grid := options.On(settingsAt(c).Layout)
	if grid.Fit && (grid.Columns == 0 || grid.Width == "") {
		c.Report(grammar.BadValue.At(c.At, "fit needs cells of a known width").
			WithFix("give a number of columns, and a width other than natural"))
	}
	return grid
}
