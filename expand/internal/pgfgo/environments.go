package pgfgo

import (
	"cmp"
	"fmt"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// beginGoban carries out \begin{goban}[options].
func (p *Package) beginGoban(c *host.Call) goban {
	c.AllowVersions()
	written := c.Optional()
	p.noteBegin(c)
	patch := settingsAt(c).EachBoard.Then(compile(p, c, p.reader.Board, written))
	resume := p.resumeOf(c, patch)
	from := p.startOf(c, resume)
	// The old memory is many boards, and under other flags a macro may name another.
	mayResumeOthers := p.options.Dialect.HasMemory() || c.OnTrial() && strings.Contains(written.String(), `\`)
	if from.board != nil && mayResumeOthers {
		c.SpoilTrace()
	}
	opened := p.openGoban(c, patch, from)
	opened.plan.resume = resume
	// These assumptions belong to the new board.
	if !p.Book.Importing {
		p.relyOnBoardSettings(c, written)
	}
	latest := p.Book.InRole(book.Last)
	if latest != nil && p.options.Dialect.CountRunsOn() {
		book.RelyOnVersion(c, latest, func(b *diagram.Builder, _ *board.Board) string { return countOf(b) })
	}
	p.relyOnStart(c, from)
	return opened
}

// resumeOf returns what the options of a goban say that it resumes.
func (p *Package) resumeOf(c *host.Call, patch style.Patch[style.Board]) style.Resume {
	options := &p.spareOptions
	*options = style.Board{Settings: *settingsAt(c)}
	patch.Apply(options)
	if p.options.Dialect.IsMemory(options.Name) && p.options.Dialect.IsMemory(options.Resume.Name) {
		return style.Resume{} // "new remember" empties the memory first
	}
	return options.Resume
}

// A goban is one that has been opened.
type goban struct {
	*book.OpenBoard
	plan gobanPlan
	from start
}

// A gobanPlan is what the options of a goban say, beyond its board.
type gobanPlan struct {
	options      style.Patch[style.Board]
	name, export string
	resume       style.Resume
}

// openGoban opens a board with some options.
func (p *Package) openGoban(c *host.Call, patch style.Patch[style.Board], from start) goban {
	options := style.Board{Settings: *settingsAt(c)}
	options.EachBoard, options.Goban.Comment, options.Goban.Answers = nil, nil, nil
	if from.board != nil { // its size and captures replace the defaults, but not the board's own keys
		options.Goban.Size = from.board.Builder.Frame.Size
		options.Goban.Captures = from.board.Builder.Settings.Goban.Captures
	}
	patch.Apply(&options)
	p.sizeFromRecord(c, &options)
	context := p.contextAt(c)
	context.Settings = &options.Settings
	builder := diagram.New(context, p.reader.Report)
	builder.Dialect = p.options.Dialect
	if p.options.Dialect.CountRunsOn() {
		builder.Count = p.Book.Count
	}
	if from.board != nil {
		from.board.ResumeInto(builder, from.position(), from.Resume)
	}
	if options.Prisoners != nil {
		builder.SetPrisoners(*options.Prisoners)
	}
	if options.Name != "" || options.Goban.Kind == page.FigureKind {
		builder.KeepTimeline()
	}
	plan := gobanPlan{options: patch, name: cmp.Or(p.importing.name, options.Name), export: options.Export}
	return p.openBuilder(c, builder, plan, from, settings{context.Settings})
}

// openBuilder makes a builder the sink of the commands that follow, which have some settings.
func (p *Package) openBuilder(c *host.Call, builder *diagram.Builder, plan gobanPlan, from start, inside host.Settings) goban {
	p.noteEncoding(c) // for the description of a picture
	p.Book.NotesAround = settingsAt(c).Goban.Notes
	open := p.Book.NewBoard(c, builder, plan.name)
	open.PassageFrom = settingsAt(c).PassageFrom
	if plan.export != "" && !p.Book.Importing {
		open.Ended = func(c *host.Call, f *book.Finished) { p.export(c, f, plan.export) }
	}
	if from.board != nil && from.board.Kind() == page.FigureKind {
		open.Continues = from.board
	}
	open.LegendOf, open.Number = p.legendOf, p.number
	open.Caption = func(c *host.Call, f *book.Finished) {
		p.caption(c, f, from)
		p.poseTyped(c, f, plan.options)
	}
	p.noteGoban(c, builder)
	c.Open(open, inside)
	return goban{open, plan, from}
}

func countOf(b *diagram.Builder) string { return fmt.Sprint(b.Count.Number, b.Count.Turn) }

// openBoard returns the builder of the goban that a call stands in, or nil.
func openBoard(c *host.Call) *diagram.Builder {
	if open, ok := c.Sink().(*book.OpenBoard); ok {
		return open.Builder
	}
	return nil
}

// forEachBoard returns the settings of an environment, in which each goban starts with some options.
func forEachBoard(c *host.Call, options style.Written[style.Board]) *style.Settings {
	own := *settingsAt(c)
	if options.Patch != nil {
		unshared := func(b *style.Board) { b.Name, b.Export, b.Goban.Ref = "", "", "" }
		own.EachBoard = own.EachBoard.Then(options.Patch).Then(unshared)
	}
	return &own
}

// beginLayout carries out \begin{pgfgolayout}[options].
func (p *Package) beginLayout(c *host.Call) {
	options := layoutOptions(c, compile(p, c, p.reader.Layout, c.Optional()))
	if c.Sink() != nil {
		c.Report(grammar.LayoutContent.At(c.At, "a pgfgolayout cannot stand inside a goban or another layout"))
	}
	p.inLayout = nil
	finish := func(c *host.Call, layout *page.Layout) page.Part { return p.finishLayout(c, layout, options) }
	layout := p.Book.NewLayout(c, options.Grid, finish)
	layout.Answering = options.Answering
	c.Open(layout, settings{forEachBoard(c, options.Goban)})
	c.RelyOnSettings(textTopic)
}

func layoutOptions(c *host.Call, patch style.Patch[style.Layout]) style.Layout {
	options := patch.On(settingsAt(c).UsualLayout())
	if options.Fit && !options.FillsPages() && (options.Columns == 0 || options.Width == "") {
		c.Report(grammar.BadValue.At(c.At, "fit needs cells of a known width").
			WithFix("give a number of columns and a width other than natural, or per page"))
	}
	if options.PerFrame > 0 && c.AtTopLevel() {
		c.Report(grammar.BadValue.At(c.At, "per frame stands outside a frame, where its figures would vanish").
			WithFix(`put it between \begin{frame} and \end{frame}, or write per page`))
	}
	return options
}

// readPassage reads the options of an environment that holds running text, and returns the settings inside it.
func (p *Package) readPassage(c *host.Call) (*style.Settings, page.Placing) {
	options := compile(p, c, p.reader.Passage, c.Optional()).On(style.Passage{Placing: settingsAt(c).Passage})
	standsInText(c)
	return forEachBoard(c, options.Goban), options.Placing
}

// beginPassage carries out \begin{pgfgopassage}[options].
func (p *Package) beginPassage(c *host.Call) {
	own, placing := p.readPassage(c)
	own.PassageFrom = p.Book.NextNumber()
	c.Collect(book.OpenPassage{Book: p.Book, Placing: placing}, settings{own})
}

// beginCommentary carries out \begin{pgfgocommentary}[options]. Its passages start with those options.
func (p *Package) beginCommentary(c *host.Call) {
	own, placing := p.readPassage(c)
	own.Passage, own.InCommentary = placing, true
	c.Collect(book.OpenCommentary{Book: p.Book, Placing: placing}, settings{own})
}
