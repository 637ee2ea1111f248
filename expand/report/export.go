package report

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/grammar"
)

// An export is a board that is being written in a format which cannot hold all of it.
type export struct {
	*board.Board
	diagnostics []grammar.Diagnostic
}

// warn tells of something that is lost, once.
func (e *export) warn(message string) {
	if !slices.ContainsFunc(e.diagnostics, func(d grammar.Diagnostic) bool { return d.Message == message }) {
		e.diagnostics = append(e.diagnostics, grammar.NotDrawn.At(e.Begin, message))
	}
}
