package find

import (
	"fmt"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// The properties for a move and for a stone that is set up, by board.Player.
var (
	moveProperties  = [...]string{board.Neutral: "E", board.Black: "B", board.White: "W"}
	setupProperties = [...]string{board.Neutral: "AE", board.Black: "AB", board.White: "AW"}
)

// GameOf returns the stones and moves of a board as a game, or nil if the board
// is too large for a record.
func GameOf(b *board.Board) *sgf.Game {
	if max(b.Size.Columns, b.Size.Rows) > game.MostLines {
		return nil
	}
	nodes := make([]sgf.Node, 1+len(b.History))
	size := fmt.Sprintf("%d:%d", b.Size.Columns, b.Size.Rows)
	nodes[0].Properties = []sgf.Property{{Name: "SZ", Values: []string{size}}}
	for i, event := range b.History {
		parent, node := &nodes[i], &nodes[i+1]
		parent.Child, node.Parent = node, parent
		node.Properties = []sgf.Property{propertyOf(event, b.Size)}
	}
	return &sgf.Game{Source: &grammar.Source{}, Root: &nodes[0], Nodes: len(nodes)}
}

func propertyOf(event board.Event, size board.Size) sgf.Property {
	name := moveProperties[event.Player]
	if event.Setup {
		name = setupProperties[event.Player]
	}
	value := ""
	if !event.IsPass() {
		value = game.ValueOf(event.At, size)
	}
	return sgf.Property{Name: name, Values: []string{value}}
}
