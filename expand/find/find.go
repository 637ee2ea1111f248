// Package find searches game records, and the boards of documents, with a query
// of sequence filters.
package find

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/match"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/shape"
	"gobantex/grammar"
	"gobantex/grammar/query"
	"gobantex/grammar/sgf"
)

// A Query is a parsed query. It may be shared between goroutines.
type Query struct {
	// Sorted says that the query has a sort, and Label is that sort's label.
	Sorted bool
	Label  string

	parsed *query.Query
	text   grammar.Text
	// pattern is the filter that stands for that of the options, if any.
	pattern *query.Shape
	shapes  map[*query.Shape]*shape.Shape
}

// Parse reads a query, and the shapes that it names. It returns nil if the diagnostics hold an error.
// name appears in them.
func Parse(name, text string, options Options) (*Query, []grammar.Diagnostic) {
	var diagnostics []grammar.Diagnostic
	keep := func(d grammar.Diagnostic) { diagnostics = append(diagnostics, d) }
	seen := map[int]bool{}
	report := func(d grammar.Diagnostic) {
		if d.Code == grammar.UnknownCoordinate {
			d.Severity = grammar.Error // a search with part of a pattern missing would mislead
		}
		if d.Code != grammar.OutsideBoard && !seen[d.At.Start] {
			seen[d.At.Start], diagnostics = true, append(diagnostics, d)
		}
	}
	q := &Query{text: grammar.Whole(&grammar.Source{Name: name, Text: text}), parsed: &query.Query{}, shapes: map[*query.Shape]*shape.Shape{}}
	if text != "" || options.Pattern == nil {
		q.parsed = query.Parse(q.text, report)
	}
	if q.parsed == nil {
		return nil, diagnostics
	}
	if options.Pattern != nil {
		q.pattern = &query.Shape{NoFlip: options.NoFlip, NoFlipColor: options.NoFlipColor}
		q.parsed.Filters = slices.Insert(q.parsed.Filters, 0, query.Either{Choices: []query.Filter{{Shape: q.pattern}}})
	}
	checker := match.New(q.parsed, q.text, false)
	checker.Shapes = func(f *query.Shape) *shape.Shape { return q.shapeOf(f, options, keep) }
	q.Sorted, q.Label = checker.Check(board.Size{Columns: 19, Rows: 19}, report)
	if grammar.HasErrors(diagnostics) {
		return nil, diagnostics
	}
	return q, diagnostics
}

// A Searcher runs a query. Each goroutine needs its own.
type Searcher struct {
	query   *Query
	matcher *match.Matcher
}

// NewSearcher returns a searcher of main lines, or with variations of whole trees.
func NewSearcher(q *Query, variations bool) *Searcher {
	s := &Searcher{q, match.New(q.parsed, q.text, false)}
	s.matcher.Shapes = func(f *query.Shape) *shape.Shape { return q.shapes[f] }
	s.matcher.Variations = variations
	return s
}

// A Game is one that was searched.
type Game struct {
	Black, White string
	// Matches are in the order of their positions.
	Matches []Match

	game    *game.Game
	query   *Query
	matcher *match.Matcher
}

// A Match is a position at which the query holds.
type Match struct {
	// Position is the number of moves played. First and Last are the moves that
	// the match rests on; Last is First-1 if there are none.
	Position, First, Last int
	// Value is that of the query's sort.
	Value int

	found match.Match
}

// Shape returns where a shape of the query lies, or the zero Window, and whether its colours are swapped there.
func (m Match) Shape() (_ board.Window, swapped bool) {
	return m.found.Shape.Window, m.found.Shape.Turn.Swaps
}

// Search searches one game. It returns nil if that is no game of Go.
func (s *Searcher) Search(g *sgf.Game, report func(grammar.Diagnostic)) *Game {
	opened := game.Open(g, game.Orientation{}, report)
	if opened == nil {
		return nil
	}
	found := &Game{game: opened, query: s.query, matcher: s.matcher}
	matches := s.matcher.Search(opened)
	found.Matches = slices.Grow(found.Matches, len(matches))
	for _, m := range matches {
		found.Matches = append(found.Matches, Match{m.Position, m.First, m.Last, m.Value, m})
	}
	if len(found.Matches) > 0 {
		found.Black, found.White = opened.Info("PB"), opened.Info("PW")
	}
	return found
}

// Board returns the surroundings of a match, with its moves numbered. One with a shape is turned to look like that.
func (g *Game) Board(m Match) *board.Board {
	quiet := *g.game
	quiet.Report = func(grammar.Diagnostic) {}
	stretch := record.Stretch{Line: quiet.Through(m.found.Through), First: m.First, Last: m.Last}
	return chapter.Single(&quiet, chapter.Match{Stretch: stretch, Tested: g.matcher.Tested(&quiet, m.found), Shape: m.found.Shape}, true)
}
