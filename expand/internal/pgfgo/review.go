package pgfgo

import (
	"cmp"
	"fmt"
	"math"

	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/editable"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file has the commands that only a record with AI analysis needs.

// candidates carries out \pgfgocandidates.
func (p *Package) candidates(c *host.Call) string {
	options := compile(p, c, p.reader.Analysis, c.LastOptional()).On(p.choices.options)
	notes := string(p.choices.Notes(&options))
	p.note(c, note{write: func(at place) string { return at.inline(notes) }})
	return notes
}

// blank carries out \pgfgowinrate and its kin outside the keys that fill them in.
func blank(*host.Call) {}

// graph carries out \sgfgraph.
func (p *Package) graph(c *host.Call) {
	selected, _ := readGames(p, c, request[style.Graph]{table: p.reader.Graph, defaults: settingsAt(c).Graph})
	g := selected.first()
	if g == nil || !standsAlone(c) {
		return
	}
	line := lineOf(c, g, &selected.options.Selection)
	if !c.Spend(5 * len(line)) {
		return
	}
	if perspective := &selected.options.AI.Perspective; p.wordingFor(c, g, false).Swapped {
		*perspective = cmp.Or(*perspective, board.Black).Opponent()
	}
	course := chapter.CourseOf(g, line, selected.options)
	graph := chapter.Graph(course, selected.options)
	wantsCurves := selected.options.WinRate.On || selected.options.Lead.On
	if wantsCurves && len(graph.Curves) == 0 {
		c.Report(grammar.SGFNoAnalysis.At(c.At, fmt.Sprintf("the record has no analysis from move %d to %d, so the graph is empty", graph.From, graph.To)))
	}
	p.placeGraph(c, graph)
	written, _ := c.Written()
	p.writeOut(c, chapter.Pages{}, nil, func(w *editable.Writer) { w.Graph(course, style.ItemsOf(written, style.GraphLook...)) })
}

// typedGraph carries out \pgfgograph.
func (p *Package) typedGraph(c *host.Call) {
	usual := style.TypedGraph{Graph: settingsAt(c).Graph.On(p.reader.Graph.Initial())}
	options := compile(p, c, p.reader.TypedGraph, c.Optional()).On(usual)
	var winRates, leads grammar.Text
	if !c.Required(&winRates, &leads) || !standsAlone(c) {
		return
	}
	const mostPoints = 10_000
	course := chapter.Course{From: options.From, Dots: options.Dots}
	course.WinRates, course.Leads = p.valuesOf(c, winRates, 0, 100), p.valuesOf(c, leads, -mostPoints, mostPoints)
	p.placeGraph(c, chapter.Graph(course, &options.Graph))
}

// valuesOf reads those of a curve, which lie between two bounds. A dash gives NaN.
func (p *Package) valuesOf(c *host.Call, list grammar.Text, low, high float64) []float64 {
	var values []float64
	for _, item := range p.reader.Options(list) {
		value, isNumber := math.NaN(), true
		if item.Name != "-" {
			value, isNumber = p.reader.Macros.Number(item.Key)
		}
		if isNumber && (value < low || value > high) {
			c.Report(grammar.BadValue.At(item.Place(), fmt.Sprintf("this value must be from %g to %g", low, high)).WithFix("write - where there is none"))
		}
		if !c.Spend(5) {
			break
		}
		values = append(values, value)
	}
	return values
}

func (p *Package) placeGraph(c *host.Call, graph *page.Graph) {
	size := board.Size{Columns: 1, Rows: 1}
	graph.Frame = &board.Board{Begin: c.At, End: c.At, Size: size, Window: size.Whole(), Scale: 1}
	graph.Frame.Declared = settingsAt(c).Declared
	if settingsAt(c).Describe != nil {
		graph.Frame.Alt = fmt.Sprintf("%s %d-%d.", p.word(c, lang.Diagram), graph.From, graph.To)
	}
	p.Book.Drawn = true
	if !c.Excluded() {
		p.Book.Graphs = append(p.Book.Graphs, graph)
	}
	if graph.Width == `\linewidth` {
		c.Print(`\noindent`) // or it would stick out of a new paragraph
	}
	book.Emit(c, graph)
}
