package pgfgo

import (
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/editable"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/memory"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file has the commands that make figures from a game record.

// A document is what package chapter may ask of ours, at one command.
type document struct {
	pgf *Package
	*host.Call
}

// Label turns the text of a record's label into that of a mark.
func (d document) Label(text string) string { return d.pgf.asValue(d.Call, wording.Quote(text)) }

// NewLabel returns one of LaTeX's that no figure has.
func (d document) NewLabel() string { return d.pgf.newLabel(d.Call) }

func (p *Package) siteOf(c *host.Call) chapter.Site {
	return chapter.Site{Context: p.contextAt(c), Reader: p.reader, Language: p.language(c), Document: document{p, c}}
}

// remember has the book remember the boards of some pages, and counts their figures.
func (p *Package) remember(c *host.Call, pages chapter.Pages) {
	p.Book.NotesAround = settingsAt(c).Goban.Notes
	var latestFigure *book.Finished
	for i, figure := range pages.Figures {
		drawn := pages.Boards[i]
		f := &book.Finished{Builder: drawn.Builder, Board: figure.Board, Name: drawn.Name, Figure: figure, PassageFrom: settingsAt(c).PassageFrom}
		if f.Kind() == page.FigureKind {
			f.Continues, latestFigure = latestFigure, f
		}
		p.Book.Add(c, f)
		p.count(c, figure)
	}
}

// placeFigures puts those of a game in the open layout or passage, or else in a layout of their own.
func (p *Package) placeFigures(c *host.Call, g *game.Game, pages chapter.Pages, o *style.Figures) {
	p.noteLaying(c, g, pages.Kept)
	own := &page.Layout{Figures: pages.Figures}
	layout, inLayout := c.Sink().(*book.OpenLayout)
	collector, _ := c.Collector()
	_, inPassage := collector.(book.OpenPassage)
	switch {
	case inLayout:
		layout.Add(pages.Figures...)
		p.writeOutFigures(c, pages, o, editable.Around{Grid: layout.Grid()})
	case inPassage:
		book.PlaceInText(c, pages.Figures...)
		p.writeOutFigures(c, pages, o, editable.Around{IsPassage: true})
	default:
		own.Grid = layoutOptions(c, o.Layout.Patch).Grid
		p.Book.EmitPages(c, own.AsBlock())
		p.writeOutFigures(c, pages, o, editable.Around{Grid: own.Grid, IsOwn: true})
	}
}

// diagrams carries out \sgfdiagrams.
func (p *Package) diagrams(c *host.Call) {
	refuseInGoban(c)
	selected, _ := readGames(p, c, p.diagramsRequest(c))
	p.drawDiagrams(c, selected)
}

// DiagramsOf is \sgfdiagrams for a record that is at hand. The call stands for its keys.
func (p *Package) DiagramsOf(c *host.Call, file *grammar.Source) {
	p.Library.Name(file.Name, book.Record{Given: file})
	r := p.diagramsRequest(c)
	r.own = compile(p, c, r.table, tex.WithoutComments(grammar.Text{c.At}))
	p.drawDiagrams(c, openGames(p, c, file.Name, c.At, r))
}

func (p *Package) diagramsRequest(c *host.Call) request[style.Diagrams] {
	return request[style.Diagrams]{table: p.reader.Diagrams, defaults: settingsAt(c).Diagrams}
}

func (p *Package) drawDiagrams(c *host.Call, selected selection[style.Diagrams]) {
	g, o := selected.first(), selected.options
	if g == nil {
		return
	}
	drawn := p.recallDrawing(c, c.Stamp(), func(site chapter.Site) drawing {
		if o.Find != nil {
			return drawing{Pages: chapter.Matches(site, g, &o.Game, p.search(c, g, o))}
		}
		return drawing{Pages: chapter.Diagrams(site, g, &o.Game)}
	})
	p.placeFigures(c, g, drawn.Pages, &o.Figures)
}

// commentary carries out \sgfcommentary.
func (p *Package) commentary(c *host.Call) {
	r := request[style.Commentary]{table: p.reader.Commentary, defaults: settingsAt(c).Commentary}
	selected, _ := readGames(p, c, r)
	g, o := selected.first(), selected.options
	if g == nil || !standsInText(c) {
		return
	}
	goesOn := p.commented == g.Root && o.From != 1
	withHeader := o.Header == style.On || o.Header == style.Auto && p.headed != g.Root && !p.hasTypedHeader && !goesOn
	p.headed, p.commented, p.hasTypedHeader = nil, g.Root, false
	drawn := p.recallDrawing(c, c.Stamp().And(memory.Of(withHeader)), func(site chapter.Site) drawing {
		return withParts(chapter.Commentary(site, g, o, withHeader))
	})
	p.placeChapter(c, g, drawn, o)
}

// tree carries out \sgftree.
func (p *Package) tree(c *host.Call) {
	selected, _ := readGames(p, c, request[style.Tree]{table: p.reader.Tree, defaults: settingsAt(c).Tree})
	g, o := selected.first(), selected.options
	if g == nil || !standsInText(c) {
		return
	}
	drawn := p.recallDrawing(c, c.Stamp(), func(site chapter.Site) drawing { return withParts(chapter.Tree(site, g, o)) })
	p.placeChapter(c, g, drawn, &o.Commentary)
}

func withParts(parts page.Parts, pages chapter.Pages) drawing {
	return drawing{Pages: pages, parts: parts}
}

func (p *Package) placeChapter(c *host.Call, g *game.Game, drawn drawing, o *style.Commentary) {
	p.Book.EmitPages(c, drawn.parts...)
	p.noteLaying(c, g, drawn.Kept)
	p.writeOut(c, drawn.Pages, &o.Figures, func(w *editable.Writer) { w.Commentary(drawn.parts, o.Diagrams.Items()...) })
}

// kifu carries out \sgfkifu.
func (p *Package) kifu(c *host.Call) {
	r := request[style.Kifu]{table: p.reader.Kifu, defaults: settingsAt(c).Kifu, takes: allGames}
	r.own = compile(p, c, r.table, c.Optional())
	var sources grammar.Text
	if !c.Required(&sources) || !standsInText(c) {
		return
	}
	o := r.defaults.Then(r.own).On(r.table.Initial())
	o.AI = settingsAt(c).Analysis.Then(o.Analysis).On(p.reader.Analysis.Initial())
	games := inRange(c, collectGames(p, c, sources, r), o.Range, "games")
	if len(games) == 0 {
		return
	}
	pages := p.recallDrawing(c, c.Stamp(), func(site chapter.Site) drawing { return drawing{Pages: chapter.Kifu(site, games, &o)} }).Pages
	p.Book.EmitPages(c, &page.Sheet{Figures: pages.Figures, PerPage: o.PerPage})
	p.writeOut(c, pages, &o.Figures, func(w *editable.Writer) { w.Kifu(o.PerPage) })
}

// animation carries out \sgfanimation.
func (p *Package) animation(c *host.Call) {
	selected, _ := readGames(p, c, request[style.Animation]{table: p.reader.Animation, defaults: settingsAt(c).Animation})
	if selected.first() == nil || !standsAlone(c) {
		return
	}
	drawn := p.recallDrawing(c, c.Stamp(), func(site chapter.Site) drawing {
		animation, pages := chapter.Animation(site, selected.first(), selected.options)
		return withParts(page.Parts{animation}, pages)
	})
	animation, _ := drawn.parts[0].(*page.Animation)
	p.Book.EmitPages(c, asOnePicture(animation))
	p.writeOut(c, drawn.Pages, &selected.options.Figures, func(w *editable.Writer) { w.Animation(animation) })
}

func asOnePicture(animation *page.Animation) *page.Animation {
	for _, frame := range animation.Frames {
		frame.Board.IsPage = false
	}
	return animation
}

// beginAnimation carries out \begin{pgfgoanimation}[options], which is a layout of frames.
func (p *Package) beginAnimation(c *host.Call) {
	options := compile(p, c, p.reader.Frames, c.Optional()).On(p.reader.Frames.Initial())
	standsAlone(c)
	finish := func(_ *host.Call, layout *page.Layout) page.Part {
		return asOnePicture(&page.Animation{Frames: layout.Figures, Options: options.Options, FramesPerSecond: options.FPS})
	}
	c.Open(p.Book.NewLayout(c, page.Grid{}, finish), settings{forEachBoard(c, options.Goban)})
}

// refuseInGoban complains of a command that makes its own boards, if it stands inside one.
func refuseInGoban(c *host.Call) {
	if openBoard(c) != nil {
		c.Report(grammar.Syntax.At(c.At, c.At.String()+" makes its own boards, and cannot stand inside a goban").
			WithFix(`write \sgf`))
	}
}

// standsAlone reports whether a command that makes a box of its own is outside all boards and layouts, and else says so.
func standsAlone(c *host.Call) bool { return standsOutside(c, "") }

// standsInText is standsAlone for a command that makes paragraphs.
func standsInText(c *host.Call) bool { return standsOutside(c, " sets its own paragraphs, and") }

func standsOutside(c *host.Call, reason string) bool {
	if c.Sink() != nil {
		c.Report(grammar.LayoutContent.At(c.At, c.At.String()+reason+" cannot stand inside a goban or a pgfgolayout"))
	}
	return c.Sink() == nil
}
