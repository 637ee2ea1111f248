// Package index is what an editor needs to know of a document beside its boards: where the
// commands, lists, options and names stand.
package index

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/grammar"
)

// An Index has its entries in reading order. Text that is read several times has several.
type Index struct {
	Commands []*Command
	Gobans   []*Goban
	Options  []OptionList
	Names    []Name
	Moves    []Move
	// Vocabulary is all commands of the dialect, and Profiles the names of the built-in ones.
	Vocabulary []Word
	Profiles   []string
	// Environments are those of the dialect.
	Environments []string
	// IsLoaded says that the document loads pgf-go.
	IsLoaded bool
}

// GobanOf returns that of the board with an index, or nil if that is not made of commands.
func (x *Index) GobanOf(board int) *Goban {
	for _, g := range slices.Backward(x.Gobans) {
		if g.Board == board {
			return g
		}
	}
	return nil
}

// A Word is a command of the dialect, without its backslash.
type Word struct {
	Name, Usage string
	InGoban     bool
}

// A Command is one use of a command of the dialect, or the beginning of an environment.
type Command struct {
	Name string
	At   grammar.Span
	// Options is nil without brackets. Arguments lack their braces.
	Options   grammar.Text
	Arguments []grammar.Text
	// Goban is the one that it stands in or begins, or nil.
	Goban *Goban
	Lists []List
	// Variations is nil unless it has read a game.
	Variations func() []Variation
}

// A Goban is a board that is made of commands.
type Goban struct {
	// Board is its index among the document's.
	Board int
	// Written returns the point in the source for one that is drawn, and Landing does the reverse.
	Written, Landing func(board.Point) board.Point
	SwapsColors      bool
}

// A List is a coordinate argument.
type List struct {
	Text   grammar.Text
	Points []Point
	Shift  board.Point
	// IsOrdered says that the points are numbered, and IsSound that each item was understood.
	IsOrdered, IsSound bool
}

// A Point is one of a list, shifted. A pass has the zero Point.
type Point struct {
	At     board.Point
	Origin board.Origin
}

// A Variation is a value of the keys "variation" and "branch", with its first comment.
type Variation struct {
	Path, Branch, Comment string
	// After is the number of moves before its fork.
	After int
}

// An OptionList is text that was read as options.
type OptionList struct {
	Text grammar.Text
	Keys func() []Key
	// Command is the one that it belongs to.
	Command *Command
}

// A Key is an entry of the reference, in Markdown.
type Key struct {
	// Names are the key and its synonyms.
	Names                   []string
	Value, Initial, Meaning string
}

// A Name is a place where something of the author's is defined or used.
type Name struct {
	Kind    Kind
	Name    string
	At      grammar.Text
	Defines bool
	// Target is the definition of a macro, or the start of a record's file.
	Target grammar.Span
}

// A Move is a number in the text or in the key "resume", with the move that it stands for.
type Move struct {
	At grammar.Span
	board.Turn
	Board *board.Board
	// Point is where it is drawn.
	Point board.Point
	// Origin is where the move was written. It and the Turn are zero for the one before the board's first.
	Origin board.Origin
}

// A Kind is what a Name names.
type Kind uint8

// The kinds.
const (
	Board Kind = iota
	Profile
	Mark
	Record
	Macro
	Label
)
