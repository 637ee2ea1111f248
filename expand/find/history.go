package find

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/grammar/sgf"
)

// GameOf returns the stones and moves of a board as a game, or nil if the board
// is too large for a record.
func GameOf(b *board.Board) *sgf.Game {
	if max(b.Size.Columns, b.Size.Rows) > game.MostLines {
		return nil
	}
	composer := game.NewComposer(b.Size)
	for _, event := range b.History {
		if event.Setup {
			composer.AddNode()
			composer.SetUp(event.Move)
		} else {
			composer.Play(event.Move)
		}
	}
	return composer.Record
}
