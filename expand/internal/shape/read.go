package shape

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"gobantex/expand/board"
	"gobantex/expand/internal/files"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/rules"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// The limits on a pattern.
const (
	maxBytes = 1 << 20
	maxLines = 25
	maxMoves = 100
)

// A Reader makes shapes of files.
type Reader struct {
	// BoardsOf returns the boards of a LaTeX file, with their History.
	BoardsOf func(*grammar.Source, func(grammar.Diagnostic)) []*board.Board
	Report   func(grammar.Diagnostic)
}

// A drawing is a pattern as it stands on a board.
type drawing struct {
	at     grammar.Span
	size   board.Size
	window board.Window
	edges  edges
	// events make the position, and those from firstMove on are the numbered moves, unless they set up.
	events    []board.Event
	firstMove int
	anything  []board.Point
	// grey are the stones of neither side.
	grey []board.Point
}

// Read returns the shape of a Sensei's diagram, an SGF position or a goban. After an error it is nil.
// Even a warning is one, since a search for a part of the pattern would mislead.
func (r Reader) Read(source *grammar.Source) *Shape {
	start := grammar.Span{Source: source}
	if len(source.Text) > maxBytes {
		return r.refuse(start, "this pattern is too large: its file has more than 1 MB", "")
	}
	if strings.Trim(source.Text, grammar.Blanks+grammar.ByteOrderMark) == "" {
		return r.refuse(start, "this pattern is empty", "draw it as a Sensei's diagram, whose lines start with $$")
	}
	var problems []grammar.Diagnostic
	note := func(d grammar.Diagnostic) {
		if d.Code != grammar.SGFCharset && d.Severity != grammar.Hint {
			problems = append(problems, d)
		}
	}
	drawings := r.drawingsOf(source, note)
	if len(drawings) > 0 && !r.fits(drawings[0]) {
		return nil
	}
	problems = slices.CompactFunc(problems, func(a, b grammar.Diagnostic) bool { return a.Message == b.Message })
	for _, d := range problems {
		r.Report(d)
	}
	switch {
	case grammar.HasErrors(problems):
		return nil
	case len(problems) > 0:
		return r.refuse(problems[0].At, "a pattern must be read whole, so there is no search", "")
	case len(drawings) == 0:
		return r.refuse(start, "this holds no pattern", "draw it as a Sensei's diagram, a goban or an SGF position")
	case len(drawings) > 1:
		return r.refuse(drawings[1].at, "this is a second diagram, and a pattern is only one", "give each its own file")
	}
	return r.shapeOf(drawings[0])
}

// ReadFound is Read for a file that a query names at some place.
func (r Reader) ReadFound(found files.Found, name string, at grammar.Span) *Shape {
	if found.Source == nil {
		return r.refuse(at, "cannot read the pattern "+grammar.Quote(name)+": "+found.Failure, "")
	}
	return r.Read(found.Source)
}

func (r Reader) refuse(at grammar.Span, message, fix string) *Shape {
	r.Report(grammar.BadPattern.At(at, message).WithFix(fix))
	return nil
}

// drawingsOf returns at most two.
func (r Reader) drawingsOf(source *grammar.Source, report func(grammar.Diagnostic)) []drawing {
	var drawings []drawing
	isDiagram := strings.Contains(source.Text, "$$")
	if strings.Contains(source.Text, `\begin{goban}`) || strings.EqualFold(path.Ext(source.Name), ".tex") && !isDiagram {
		boards := r.BoardsOf(source, report)
		for _, b := range boards[:min(2, len(boards))] {
			drawings = append(drawings, ofBoard(b))
		}
		return drawings
	}
	isOurs := isDiagram || strings.Contains(source.Text, "(") || sgf.DrawsBoard(source.Text)
	if !isOurs && !sgf.HasExtension(source.Name) && utf8.ValidString(source.Text) {
		return nil
	}
	for record := range sgf.Read(source.Name, source.Text, sgf.Options{}, report) {
		if g := game.Open(record, game.Orientation{}, report); g != nil {
			drawings = append(drawings, ofGame(g))
		}
		if len(drawings) > 1 {
			break
		}
	}
	return drawings
}

func ofGame(g *game.Game) drawing {
	line := g.Through(g.Root)
	d := drawing{at: grammar.Span{Source: g.Source}, size: g.Size, window: cmp.Or(g.View(line, line.Last()), g.Size.Whole())}
	if len(g.Root.Properties) > 0 {
		d.at = g.Place(&g.Root.Properties[0])
	}
	d.edges = edgesOf(d.window, d.size)
	if drawn := g.Root.Get(sgf.Edges); drawn != nil {
		has := func(side string) bool { return slices.Contains(drawn.Values, side) }
		d.edges = edges{has("left"), has("right"), has("bottom"), has("top")}
		if has("ragged") {
			g.Report(grammar.BadPattern.At(d.at, "the rows of this pattern differ in length").WithFix("write ? for a point that does not matter"))
		}
	}
	for n := g.Root; n != nil; n = n.Child {
		if n.IsFork() {
			g.Report(grammar.BadPattern.At(d.at, "this record has variations, and a pattern is only one line"))
			break
		}
		g.SetUp(n, func(m board.Move, _ *sgf.Property) { d.events = append(d.events, board.Event{Move: m, Setup: true}) })
		if move := n.Move(); move != nil {
			d.events = append(d.events, board.Event{Move: g.MoveOf(move)})
		}
		d.anything = append(d.anything, unknownPoints(g, n)...)
	}
	return d
}

// unknownPoints are those that a node marks as not mattering.
func unknownPoints(g *game.Game, n *sgf.Node) []board.Point {
	var unknown []board.Point
	for i, p := range n.Properties {
		if p.Name == sgf.Unknown || p.Name == sgf.Blank {
			unknown = append(unknown, g.Points(&n.Properties[i])...)
		}
		for _, value := range p.Values {
			name, isUnknown := strings.CutSuffix(value, ":?")
			if at, ok := g.Point(name); ok && isUnknown && p.Name == "LB" {
				unknown = append(unknown, at)
			}
		}
	}
	return unknown
}

func ofBoard(b *board.Board) drawing {
	d := drawing{at: b.Begin, size: b.Size, window: b.Window, edges: edgesOf(b.Window, b.Size), events: b.History}
	d.anything = slices.Clone(b.Blank)
	var numbered []board.Move
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Mark:
			if item.Text == "?" {
				d.anything = append(d.anything, item.At)
			}
		case *board.Stone:
			if item.Player == board.Neutral {
				d.grey = append(d.grey, item.At)
			}
			if item.Label != nil {
				numbered = append(numbered, board.Move{At: item.At, Player: item.Player})
			}
		}
	}
	for _, note := range b.Notes {
		numbered = append(numbered, board.Move{At: note.Move.At, Player: note.Move.Player})
	}
	// The moves before the first that shows a number only make the position.
	d.firstMove = len(d.events)
	for i, event := range slices.Backward(d.events) {
		if shown := slices.Index(numbered, event.Move); shown >= 0 && !event.Setup {
			numbered, d.firstMove = slices.Delete(numbered, shown, shown+1), i
		}
	}
	return d
}

// fits refuses a drawing that is too large.
func (r Reader) fits(d drawing) bool {
	far := Into(d.window, d.window.Max)
	switch {
	case max(far.Column, far.Row) > maxLines:
		r.refuse(d.at, fmt.Sprintf("this pattern is too large: a side may have %d lines", maxLines), "")
	case max(d.size.Columns, d.size.Rows) > game.MostLines:
		r.refuse(d.at, fmt.Sprintf("this pattern is too large: its board has more than %d lines", game.MostLines), "")
	default:
		return true
	}
	return false
}

func (r Reader) shapeOf(d drawing) *Shape {
	far := Into(d.window, d.window.Max)
	s := &Shape{Size: board.Size{Columns: far.Column, Rows: far.Row}, edges: d.edges, Board: d.size, Window: d.window}
	if i := slices.IndexFunc(d.grey, d.window.Contains); i >= 0 {
		return r.refuse(d.at, "the stone at "+d.grey[i].Name(false)+" is neither black nor white", "give its command the option b or w")
	}
	position := rules.New(d.size)
	for i, event := range d.events {
		switch {
		case event.IsPass():
		case event.Setup && s.isPlayedOn(Into(d.window, event.At)):
			return r.refuse(d.at, "this pattern sets up "+event.At.Name(false)+" after a numbered move there", "")
		case event.Setup:
			position.Set(event.At, event.Player)
		case event.Player == board.Neutral:
		case i < d.firstMove:
			position.Play(event.Move)
		case d.window.Contains(event.At):
			s.Moves = append(s.Moves, board.Move{At: Into(d.window, event.At), Player: event.Player})
		}
		if len(s.Moves) > maxMoves {
			return r.refuse(d.at, fmt.Sprintf("this pattern is too large: it has more than %d numbered moves", maxMoves), "")
		}
	}
	for p := range rules.Points(d.window) {
		s.cells = append(s.cells, position.At(p))
	}
	for _, p := range d.anything {
		if d.window.Contains(p) && !s.isPlayedOn(Into(d.window, p)) {
			s.cells[s.index(Into(d.window, p))] = Anything
		}
	}
	if len(s.Moves) == 0 && !slices.Contains(s.cells, board.Black) && !slices.Contains(s.cells, board.White) {
		return r.refuse(d.at, "this pattern is empty: it has no stone and no move", "")
	}
	return s
}

func (s *Shape) isPlayedOn(p board.Point) bool {
	return slices.ContainsFunc(s.Moves, func(m board.Move) bool { return m.At == p })
}
