// Package board is the plain data that expansion produces and that every output
// reads: one finished board. Package page has the document around it.
package board

import (
	"iter"

	"gobantex/expand/check"
	"gobantex/grammar"
)

// A Board is one finished diagram: numbers, captures and cropping are settled,
// and its items all lie in its window.
type Board struct {
	// Begin and End are the commands that made it.
	Begin, End grammar.Span
	// Name is the one that the author gave it, if any.
	Name   string
	Size   Size
	Window Window
	UseI   bool
	Scale  float64
	Look   Look
	Labels Labels
	Hoshi  []Point
	// Blank are the holes in the grid.
	Blank []Point
	Items []Item
	Notes []Note
	// Elsewhere are the numbered moves that lie outside the window, or on no stated point. They have no At.
	Elsewhere []Note
	// Legend is both of these in words. It is nil if there are none.
	Legend *Legend
	// Prisoners counts, by Player, the stones that each side took.
	Prisoners [3]int
	// Next is the move that would follow.
	Next Turn
	// History is the board as a game, with the stones that it does not show. It is filled on request.
	History []Event
	// Pieces are a move of each Player as the board would draw it, for a reader who plays on it. They are filled on request.
	Pieces []Stone
	// HasKanjiFont says that the document can typeset kanji.
	HasKanjiFont bool
	// Raise is set for a picture in running text: the height of its centre.
	Raise string
	// Bare says that only the items are drawn, as for \pgfgostone.
	Bare bool
	// Alt is TeX that describes the board in a tagged PDF or a picture. It is empty unless one may be made.
	Alt string
	// Width, unless empty, is the length that the board is scaled to. Line widths stay.
	Width string
	// StoneSize, unless empty, is the width that its stones are scaled to, outline included. It wins over Width.
	StoneSize string
	// Usual is the look of a plain black stone, by which that is measured.
	Usual *StoneStyle
	// FollowsType says that the board has its Scale in 10pt type, and grows and shrinks with the type around it.
	FollowsType bool
	// Declared is the latest declaration in force. It is filled on request.
	Declared *Declaration

	// ImageFiles are those of the document that were found, by name.
	ImageFiles map[string]ImageFile
	// Slides, if there are any, are the board before its first move with "overlay" and after each but the last.
	Slides []*Board
	// IsPage says that it is a page of its own.
	IsPage bool

	// Checks are for TeX to verify before it sets the board, and Traces to remember afterwards.
	Checks, Traces []check.Fact
	// Versions is set if the board depends on flags. The other fields are then gobantex's own reading.
	Versions    *Version
	Environment Environment
}

// IsSized reports whether the board has a Width or a StoneSize.
func (b *Board) IsSized() bool { return b.Width != "" || b.StoneSize != "" }

// Extent returns the source of the board: a whole goban, or the name of the command or macro that makes it.
func (b *Board) Extent() grammar.Span { return b.Begin.Outermost().Through(b.End.Outermost()) }

// A Turn is the number and the player of a move.
type Turn struct {
	Number int
	Player Player
}

// A Move is a stone put on a point, or with the zero Point a pass.
type Move struct {
	At     Point
	Player Player
}

// IsPass reports whether m puts no stone.
func (m Move) IsPass() bool { return m.At.IsZero() }

// An Event is a move, or a stone set up. Setting up Neutral clears the point.
type Event struct {
	Move
	Setup bool
	// IsElsewhere says that what looks like a pass is a move on no stated point.
	IsElsewhere bool
	// Number is that of a move, and Numeral how the page gives it. That is empty if the page does not.
	Number  int
	Numeral string
	// Captured are the points that the move has emptied.
	Captured []Point
	Origin   Origin
}

// A Note tells of a numbered move that the board does not show: a pass, or a
// move where an earlier number or a lettered stone is drawn.
type Note struct {
	// IsOnStone says that the rules still had a stone on the move's point.
	IsOnStone bool
	Move      Stone
	// At is the stone drawn on the move's point. It is nil for a pass.
	At *Stone
	// Letter is the label of At, if At has no number.
	Letter string
	// Cue, unless 0, stands among the board's code where the move is played, since that is under a condition.
	Cue Cue
}

// An Item is a *Stone, *Mark, *Arrow, *Region, *Code or *Wrapper.
type Item interface{ isItem() }

// A Stone shows Number if it has a Label.
type Stone struct {
	At       Point
	Number   int
	Style    *StoneStyle
	Label    *TextStyle
	Player   Player
	Prisoner bool
	Origin   Origin
}

// Shown returns the number that a stone with a Label shows.
func (s *Stone) Shown() int {
	if s.Label.Modulo {
		return Modulo(s.Number)
	}
	return s.Number
}

// Numeral is that number as it is written.
func (s *Stone) Numeral() string { return s.Label.Format.Spell(s.Shown()) }

// Modulo counts as books do past a hundred: 101 is 1, and 200 is 100.
func Modulo(number int) int {
	if number <= 0 {
		return number
	}
	return (number-1)%100 + 1
}

// A Mark is a shape or a text on a point.
type Mark struct {
	At    Point
	Style *MarkStyle
	// Text is TeX source.
	Text string
	// Backing says that a disc hides the grid beneath the mark.
	Backing bool
	// Aside says that it is drawn small, on the rim of its stone, to leave a number or another mark readable.
	Aside  bool
	Origin Origin
}

// An Arrow joins two points, which may lie outside the window.
type Arrow struct {
	From, To Point
	Style    *ArrowStyle
	// Origin is that of From.
	Origin Origin
}

// A Region is painted territory: either a square around each of Points, or the
// polygons of Contours.
type Region struct {
	Player   Player
	Points   []Point
	Contours [][]Point
	Style    RegionStyle
}

// Code is the author's own TeX inside a board. It need not be balanced: the
// items between "\ifx" and "\fi" stand between two Codes.
type Code struct {
	// A Code has only one of these three. Checks are for TeX to verify at this place.
	Content Content
	Checks  []check.Fact
	Cue     Cue
	// Draws says that the code is whole TikZ paths and nothing else.
	Draws bool
}

// A Content is a piece of a document, which a board holds without looking into it. It is a page.Parts.
type Content interface {
	// Written yields the author's own text.
	Written() iter.Seq[grammar.Text]
}

// Written yields the author's own text in the code, without the blanks around each piece.
func (c *Code) Written() iter.Seq[grammar.Text] {
	return func(yield func(grammar.Text) bool) {
		if c.Content == nil {
			return
		}
		for text := range c.Content.Written() {
			trimmed := text.Trim()
			if trimmed.Len() > 0 && !yield(trimmed) {
				return
			}
		}
	}
}

// A Wrapper is a command or environment that acts on what is painted inside it,
// such as a scope, so its items cannot leave it for their layers. Its own TeX is
// among the Items.
type Wrapper struct {
	Items []Item
	// Transforms says that it may scale, rotate or slant.
	Transforms bool
	// Unbounded says that its effect runs on past its items, as \pause's does.
	Unbounded bool
}

func (*Stone) isItem()   {}
func (*Mark) isItem()    {}
func (*Arrow) isItem()   {}
func (*Region) isItem()  {}
func (*Code) isItem()    {}
func (*Wrapper) isItem() {}

// Walk yields items and all that their wrappers hold, in source order.
func Walk(items []Item) iter.Seq[Item] {
	return func(yield func(Item) bool) { walk(items, yield) }
}

func walk(items []Item, yield func(Item) bool) bool {
	for _, item := range items {
		if !yield(item) {
			return false
		}
		if w, ok := item.(*Wrapper); ok && !walk(w.Items, yield) {
			return false
		}
	}
	return true
}

// TopStones returns the top stone of each drawn point, in the order in which the
// points were first used. A stone with no number takes on one that shows over it.
func (b *Board) TopStones() []Stone {
	stones := make([]Stone, 0, len(b.Items))
	index := make(map[Point]int, len(b.Items))
	for item := range Walk(b.Items) {
		s, ok := item.(*Stone)
		if !ok {
			continue
		}
		i, covers := index[s.At]
		if !covers {
			index[s.At] = len(stones)
			stones = append(stones, *s)
			continue
		}
		top := *s
		if top.Label == nil {
			top.Number, top.Label = stones[i].Number, stones[i].Label
		}
		stones[i] = top
	}
	return stones
}
