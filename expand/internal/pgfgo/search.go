package pgfgo

import (
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/match"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/shape"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/query"
)

// This file carries out the key "find" of \sgfdiagrams.

// search returns the stretches of a game that the query matches.
func (p *Package) search(c *host.Call, g *game.Game, o *style.Diagrams) []chapter.Match {
	if o.Variation.IsGiven() || o.Variations.Paths != nil {
		c.Report(grammar.BadValue.At(c.At, "find searches the main line or the whole tree, not one variation").
			WithFix("write variations = all"))
	}
	parsed := query.Parse(o.Find, c.Report)
	if parsed == nil {
		return nil
	}
	matcher := match.New(parsed, o.Find, settingsAt(c).Goban.UseI)
	matcher.Variations = o.Variations.Which != style.NoLines
	matcher.Shapes = p.shapesOf(c, o.Find)
	matcher.Check(g.Size, c.Report)
	var matches []chapter.Match
	for _, m := range matcher.Search(g) {
		line := g.Through(m.Through)
		last := line.End(o.To)
		if m.First >= line.Start(o.From, last) && m.Last <= last {
			stretch := record.Stretch{Line: line, First: m.First, Last: m.Last}
			matches = append(matches, chapter.Match{Stretch: stretch, Tested: matcher.Tested(g, m), Shape: m.Shape})
		}
		if !c.Spend(g.Nodes) {
			break
		}
	}
	if len(matches) == 0 {
		c.Report(grammar.SGFSelection.At(o.Find.Place(), "nothing in the record matches this query, so no figure is drawn"))
	}
	return matches
}

// shapesOf returns what reads the shapes of a query, each once.
func (p *Package) shapesOf(c *host.Call, text grammar.Text) func(*query.Shape) *shape.Shape {
	known := map[*query.Shape]*shape.Shape{}
	return func(f *query.Shape) *shape.Shape {
		_, ok := known[f]
		if ok {
			return known[f]
		}
		known[f] = nil
		if p.options.BoardsOf == nil {
			c.Report(grammar.BadPattern.At(f.Place(text), "a pattern cannot search for another"))
			return nil
		}
		c.SpoilTrace() // the file may read others
		found, exists := c.Find(string(f.File))
		if !exists {
			p.Library.Missing = append(p.Library.Missing, string(f.File))
		}
		known[f] = shape.Reader{BoardsOf: p.options.BoardsOf, Report: c.Report}.ReadFound(found, string(f.File), f.Place(text))
		return known[f]
	}
}
