package diagram

import (
	"slices"

	"gobantex/expand/board"
)

// This file notes each change of the position, for a board that keeps its History.

// record adds to the history, which follows the first branch of each undecided test.
func (b *Builder) record(c *Command, e board.Event) {
	if b.isRecorded(c) {
		b.history = append(b.history, e)
	}
}

func (b *Builder) isRecorded(c *Command) bool {
	return b.Shared != nil && b.Shared.History && b.inFirstBranches(c)
}

// recordMove adds a move that has been played, with the points that it has emptied.
func (b *Builder) recordMove(move *entry, captured []board.Point) {
	if !b.isRecorded(move.Command) {
		return
	}
	event := board.Event{Move: board.Move{At: move.at, Player: move.player}, Number: move.number, Origin: move.origin}
	event.Captured, event.IsElsewhere = slices.Clone(captured), move.elsewhere
	if move.numbered {
		stone := board.Stone{Number: move.number, Label: &move.StoneOptions(move.player).Label}
		event.Numeral = stone.Numeral()
	}
	b.history = append(b.history, event)
}

func (b *Builder) inFirstBranches(c *Command) bool {
	for under := c.Under; under != b.Under && under != nil; under = under.Parent {
		if under.Follows != nil {
			return false
		}
	}
	return true
}
