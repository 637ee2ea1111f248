package pgfgo

import (
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/match"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/shape"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/query"
)

// This file has the commands that make a series of figures from a game record.

// diagrams carries out \sgfdiagrams.
func (p *Package) diagrams(c *host.Call) {
	r := request{table: p.reader.Diagrams, defaults: settingsAt(c).Diagrams}
	p.figures(c, r, func(series *record.Series, selected selection) {
		if selected.options.Find != nil {
			series.Matches(selected.first(), p.search(c, selected))
		} else {
			series.Diagrams(selected.first())
		}
	})
}

// problem carries out \sgfproblem.
func (p *Package) problem(c *host.Call) {
	r := request{table: p.reader.Problem, defaults: settingsAt(c).Problem}
	p.figures(c, r, func(series *record.Series, selected selection) {
		p.problemSets++
		series.Problems(selected.games, selected.several, "goproblem."+strconv.Itoa(p.problemSets))
	})
}

// figures reads a command's record, has draw fill a series, and puts that in the text or in the open layout.
func (p *Package) figures(c *host.Call, r request, draw func(*record.Series, selection)) {
	if openBoard(c) != nil {
		c.Report(grammar.Syntax.At(c.At, c.At.String()+" makes its own boards, and cannot stand inside a goban").
			WithFix(`write \sgf`))
	}
	selected, _ := p.readGames(c, r)
	if selected.first() == nil {
		return
	}
	series := p.newSeries(c, selected.options)
	draw(series, selected)
	p.noteLaying(c, selected.first(), series)
	if layout, ok := c.Sink().(*book.OpenLayout); ok {
		layout.Add(series.Figures...)
	} else {
		p.Book.EmitPages(c, &board.Layout{Figures: series.Figures, Grid: layoutGrid(c, selected.options.Layout)})
	}
}

// newSeries returns one whose boards the book remembers.
func (p *Package) newSeries(c *host.Call, options *style.Record) *record.Series {
	p.Book.NotesAround = settingsAt(c).Goban.Notes
	series := &record.Series{Wording: p.wording(c), Context: p.contextAt(c), Options: options}
	series.GoesOn = func() bool { return c.Spend(1) }
	series.Counted = func(kind board.Kind) { p.count(c, kind) }
	series.Stone = func(own *style.Settings, player board.Player, number int) *board.Board {
		return p.stoneInText(c, own, func(s *style.Stone) { s.Player, s.From = player, &number })
	}
	series.Finished = func(builder *diagram.Builder, figure *board.Board, name string) ([]board.Part, bool) {
		finished := &book.Finished{Builder: builder, Board: figure, Name: name}
		p.Book.Add(c, finished)
		if series.Options.Notes {
			figure.Legend = p.legendOf(c, builder, figure)
			p.Book.QuoteLegend(finished)
		}
		return figure.Legend.Text(), c.Spend(builder.Size() + 10*len(figure.Notes))
	}
	return series
}

// search returns the stretches of a game that the key find matches.
func (p *Package) search(c *host.Call, selected selection) []record.Match {
	g, options := selected.first(), selected.options
	if options.Variation.Len() > 0 || options.Variations.Paths != nil {
		c.Report(grammar.BadValue.At(c.At, "find searches the main line or the whole tree, not one variation").
			WithFix("write variations = all"))
	}
	parsed := query.Parse(options.Find, c.Report)
	if parsed == nil {
		return nil
	}
	matcher := match.New(parsed, options.Find, settingsAt(c).Goban.UseI)
	matcher.Variations = options.Variations.Which == "all" || options.Variations.Which == "commented"
	matcher.Shapes = p.shapesOf(c, options.Find)
	matcher.Check(g.Size, c.Report)
	var stretches []record.Match
	for _, m := range matcher.Search(g) {
		line := g.Through(m.Through)
		if m.First >= line.Start(options.From, line.End(options.To)) && m.Last <= line.End(options.To) {
			stretches = append(stretches, record.Match{Stretch: record.Stretch{Line: line, First: m.First, Last: m.Last}, Tested: matcher.Tested(g, m), Shape: m.Shape})
		}
		if !c.Spend(g.Nodes) {
			break
		}
	}
	if len(stretches) == 0 {
		c.Report(grammar.SGFSelection.At(options.Find.Place(), "nothing in the record matches this query, so no figure is drawn"))
	}
	return stretches
}

// shapesOf returns what reads the shapes of a query, each once.
func (p *Package) shapesOf(c *host.Call, text grammar.Text) func(*query.Shape) *shape.Shape {
	known := map[*query.Shape]*shape.Shape{}
	return func(f *query.Shape) *shape.Shape {
		if _, ok := known[f]; ok {
			return known[f]
		}
		known[f] = nil
		if p.options.BoardsOf == nil {
			c.Report(grammar.BadPattern.At(f.Place(text), "a pattern cannot search for another"))
			return nil
		}
		found, exists := c.Find(string(f.File))
		if !exists {
			p.Library.Missing = append(p.Library.Missing, string(f.File))
		}
		known[f] = shape.Reader{BoardsOf: p.options.BoardsOf, Report: c.Report}.ReadFound(found, string(f.File), f.Place(text))
		return known[f]
	}
}

// animation carries out \sgfanimation.
func (p *Package) animation(c *host.Call) {
	selected, _ := p.readGames(c, request{table: p.reader.Animation, defaults: settingsAt(c).Animation})
	if selected.first() == nil || !standsAlone(c) {
		return
	}
	animation := p.newSeries(c, selected.options).Animation(selected.first())
	for _, frame := range animation.Frames {
		frame.Board.IsPage = false
	}
	p.Book.EmitPages(c, animation)
}

// standsAlone reports whether a command that makes a box of its own is outside all boards and layouts, and else says so.
func standsAlone(c *host.Call) bool {
	if c.Sink() != nil {
		c.Report(grammar.LayoutContent.At(c.At, c.At.String()+" cannot stand inside a goban or a pgfgolayout"))
	}
	return c.Sink() == nil
}
