package game

import (
	"fmt"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// The properties for a move and for a stone that is set up, by board.Player.
var (
	moveProperties  = [...]string{board.Neutral: "E", board.Black: "B", board.White: "W"}
	setupProperties = [...]string{board.Neutral: "AE", board.Black: "AB", board.White: "AW"}
)

// A Composer makes the tree of a game that no file holds. The game has one line, and grows at its last node.
type Composer struct {
	// Record is the game so far.
	Record *sgf.Game

	size board.Size
	last *sgf.Node
}

// NewComposer starts a game on an empty board, which must have at most MostLines lines each way.
func NewComposer(size board.Size) *Composer {
	root := &sgf.Node{}
	c := &Composer{Record: &sgf.Game{Source: &grammar.Source{}, Root: root, Nodes: 1}, size: size, last: root}
	c.add("SZ", fmt.Sprintf("%d:%d", size.Columns, size.Rows))
	return c
}

// AddNode appends an empty node to the line.
func (c *Composer) AddNode() {
	c.last.Child = &sgf.Node{Parent: c.last}
	c.last = c.last.Child
	c.Record.Nodes++
}

// Play appends a node with a move, which may be a pass.
func (c *Composer) Play(move board.Move) {
	c.AddNode()
	c.add(moveProperties[move.Player], c.valueOf(move.At))
}

// SetUp puts a stone on the board, or with board.Neutral takes one off.
func (c *Composer) SetUp(stone board.Move) {
	c.add(setupProperties[stone.Player], c.valueOf(stone.At))
}

// View crops the board to a window.
func (c *Composer) View(window board.Window) {
	c.add("VW", c.valueOf(window.Min)+":"+c.valueOf(window.Max))
}

// Label writes a text on a point. The text must have no backslash, which a record takes for an escape.
func (c *Composer) Label(at board.Point, text string) {
	c.add("LB", c.valueOf(at)+":"+text)
}

func (c *Composer) add(name, value string) {
	c.last.Properties = append(c.last.Properties, sgf.Property{Name: name, Values: []string{value}})
}

// valueOf is ValueOf, but empty for the zero Point of a pass.
func (c *Composer) valueOf(at board.Point) string {
	if at.IsZero() {
		return ""
	}
	return ValueOf(at, c.size)
}
