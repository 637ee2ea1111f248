package board

import "gobantex/expand/check"

// A Version is one form of a board that depends on flags, or a choice among several.
// TeX makes the choice where it sets the board.
type Version struct {
	// Flag is set for a choice, and states that a flag or toggle is true.
	Flag            check.Fact
	IfTrue, IfFalse *Version

	// Board is the form itself. It is nil if that has errors, which are then among the Messages.
	Board    *Board
	Messages []check.Fact
}

// Environment says how a board is an environment to LaTeX.
type Environment uint8

// The ways.
const (
	NoEnvironment Environment = iota // a figure of a record, or a picture in running text
	Goban                            // \begin{goban}, which other packages may wrap or hook into
	HookedGoban                      // the same, in a document that is known to have such hooks
)
