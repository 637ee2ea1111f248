package pgfgo

import (
	"cmp"
	"fmt"

	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// This file has the commands that only a record with AI analysis needs.

// candidates carries out \pgfgocandidates.
func (p *Package) candidates(c *host.Call) string {
	options := compile(p, c, p.reader.Analysis, c.LastOptional()).On(p.choicesOptions)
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
	graph := chapter.Graph(g, line, selected.options)
	wantsCurves := selected.options.WinRate.On || selected.options.Lead.On
	if wantsCurves && len(graph.Curves) == 0 {
		c.Report(grammar.SGFNoAnalysis.At(c.At, fmt.Sprintf("the record has no analysis from move %d to %d, so the graph is empty", graph.From, graph.To)))
	}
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
	p.leaveAsItIs(c)
}
