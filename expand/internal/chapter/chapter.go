// Package chapter makes pages of a game or a set of problems: it decides what is on each figure, and
// which words go with it. It returns page values, and writes no TeX.
package chapter

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/expand/source"
)

// A Site is the place in a document where pages are made.
type Site struct {
	diagram.Context
	Reader   *style.Reader
	Language lang.Language
	Document Document
}

// A Document is what pages need of the one around them.
type Document interface {
	// Spend uses up some of its room for work, and reports whether any is left.
	Spend(units int) bool
	// Label turns the text of a record's label into that of a mark.
	Label(text string) string
	// NewLabel returns one of LaTeX's that no figure has, and that no other starts with.
	NewLabel() string
}

// Pages are what one command has made.
type Pages struct {
	// Figures are all that it has drawn, in their order.
	Figures []*page.Figure
	// Boards has an entry for each figure, for the document to remember.
	Boards []Board
	// Kept is what the settings asked for, and the comments did not allow.
	Kept Aspects
}

// A Board is that of a figure. Its Builder is still whole if it can be rewound, or is the last.
type Board struct {
	Builder *diagram.Builder
	Name    string
	Place
}

// A Place is where a figure stands in its game or its problem.
type Place struct {
	// First and Last are the steps of the game that it shows. A side line has the one that it replaces, as First.
	First, Last int
	IsSideLine  bool
	Parent      Parent
	// Problem counts those of the command from 1, and is 0 in a game. Verdict is empty for a statement.
	Problem int
	Verdict lang.Word
}

// A Parent is the diagram that a side line starts from, after so many of that one's own moves. It is zero for one that leaves the game.
type Parent struct {
	Figure *page.Figure
	Moves  int
}

// Aspects are the two ways in which a board may differ from its record.
type Aspects struct{ Colors, Turn bool }

// Stone draws one for running text, in the style of some settings.
func (s Site) Stone(own *style.Settings, patch style.Patch[style.Stone]) *board.Board {
	s.Document.Spend(10)
	view := s.Reader.ViewOf(own, s.Settings, nil)
	return diagram.Inline(&diagram.Command{Context: s.Context, Stone: patch}, &view)
}

// outside is the Document of a figure that stands in none.
type outside struct{}

func (outside) Spend(int) bool { return true }

func (outside) NewLabel() string { return page.OwnLabel }

func (outside) Label(text string) string { return source.Text(wording.Quote(text), nil) }

// Single returns the board of one stretch in the initial style, outside any
// document. With cropped set it shows only the surroundings of the moves.
func Single(g *game.Game, m Match, cropped bool) *board.Board {
	reader, settings := style.NewReader(&macro.Table{Report: g.Report}, dialect.Current)
	settings.Goban.PartialMargin = 2
	options := reader.Diagrams.Initial().Game
	options.AI = reader.Analysis.Initial()
	options.Partial.Auto, options.View = cropped, !cropped
	options.Restart, options.Notes = style.Off, false
	site := Site{Context: diagram.Context{Settings: settings}, Reader: reader, Document: outside{}}
	site.Language = reader.Language(settings)
	return Matches(site, g, &options, []Match{m}).Figures[0].Board
}
