package page

import "gobantex/expand/board"

// This file has what a screen needs to let a reader try a problem. It hangs on the figures of the
// answers and not on the problem's, so an edition that prints no answer has none of it.

// An Answer says what a figure answers, and how.
type Answer struct {
	Problem *Figure
	Outcome Outcome
	// Continues says that the figure goes on with the answer before it, and has no Outcome of its own.
	Continues bool
	// IsRecorded says that the problem is a record's. The first of its figures then has the Lines of the whole tree.
	IsRecorded bool
	Lines      []Line
}

// An Outcome is how a line ends for the solver.
type Outcome uint8

// The outcomes.
const (
	Unjudged Outcome = iota
	Success
	Failure
)

// A Line is one way through a problem, from its first move to an end.
type Line struct {
	Steps   []Step
	Outcome Outcome
}

// A Step is a move of a Line, as the page shows the board.
type Step struct {
	// Events are the move, and any stones that are set up with it.
	Events  []board.Event
	Comment Parts
	// Signs are what the comment may refer to.
	Signs []Sign
}

// A Sign is a letter, or a character such as △, on a point. It is plain text.
type Sign struct {
	At   board.Point
	Text string
}
