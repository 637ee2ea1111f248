// Package match runs a query over a game.
package match

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/rules"
	"gobantex/grammar/sgf"
)

// A cursor is a position together with the move that leaves it. A position with
// several continuations has a cursor for each, side by side, which is what ties
// a move filter, and the side to move, to the branch that is followed.
type cursor struct {
	// arrived and leaves have no Player at the start and at the end of a line.
	arrived, leaves board.Move
	// last2 is the point that the side to move played last.
	last2 board.Point
	// node holds the move that leaves, or at the end of a line the last one.
	node *sgf.Node
	// previous is -1 at the start. The cursors after the move that leaves are next up to end.
	previous, next, end int32
	// number is the position's, and stones its offset in Matcher.stones.
	number, stones int32
	captured       int32
	toMove         board.Player
	atari, ko      bool
}

// A branch is a position whose cursors are still to be made.
type branch struct {
	position *rules.Position
	// from is the cursor whose move arrives there, or -1.
	from int32
	// lastBy is the latest point of each player.
	lastBy [3]board.Point
}

// replay lays the game out as cursors.
func (m *Matcher) replay(g *record.Game) {
	m.cursors, m.stones = m.cursors[:0], m.stones[:0]
	m.position.Reset(g.Size)
	for pending := []branch{{position: m.position, from: -1}}; len(pending) > 0; {
		b := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for {
			first := m.advance(g, &b)
			for i := int32(len(m.cursors)) - 1; i > first; i-- {
				pending = append(pending, branch{b.position.Clone(), i, b.lastBy})
			}
			if b.from = first; m.cursors[first].leaves.Player == board.Neutral {
				break
			}
		}
	}
}

// advance plays the move of b.from, and returns the first cursor of the new position.
func (m *Matcher) advance(g *record.Game, b *branch) int32 {
	c := cursor{previous: b.from, node: g.Root, toMove: board.Black}
	put := func(stone board.Move) { b.position.Set(stone.At, stone.Player) }
	if b.from >= 0 {
		from := &m.cursors[b.from]
		c.node, c.arrived, c.number, c.toMove = from.node, from.leaves, from.number+1, from.leaves.Player.Opponent()
		m.setUpSideBranch(g, c.node, put)
		g.SetUp(c.node, put)
		if b.lastBy[c.arrived.Player] = c.arrived.At; !c.arrived.IsPass() {
			outcome := b.position.Play(c.arrived)
			if c.atari, c.ko = outcome.Atari, outcome.Ko; !outcome.Suicide {
				c.captured = int32(len(outcome.Captured))
			}
		}
	}
	start := c.node.Child
	if b.from < 0 {
		start = g.Root
	}
	move := start
	for ; move != nil && move.Move() == nil; move = move.Child {
		g.SetUp(move, put)
	}
	if m.program.readsStones {
		c.stones = int32(len(m.stones))
		m.stones = b.position.AppendRows(m.stones)
	}
	m.choices = append(m.choices[:0], move)
	if m.Variations {
		if all := g.Continuations(c.node, b.from < 0); len(all) > 0 {
			m.choices = all
		}
	}
	first := int32(len(m.cursors))
	for _, node := range m.choices {
		if node != nil {
			c.node, c.leaves = node, g.MoveOf(node.Move())
			c.toMove = c.leaves.Player
		}
		c.last2 = b.lastBy[c.toMove]
		m.cursors = append(m.cursors, c)
	}
	if b.from >= 0 {
		m.cursors[b.from].next, m.cursors[b.from].end = first, int32(len(m.cursors))
	}
	return first
}

// setUpSideBranch places the stones of the moveless nodes above a move, if they
// are off the first children and so were not placed with the position before.
func (m *Matcher) setUpSideBranch(g *record.Game, move *sgf.Node, put func(board.Move)) {
	if !m.Variations {
		return
	}
	var above []*sgf.Node
	offMain := 0
	for n := move.Parent; n != nil && n.Move() == nil; n = n.Parent {
		if above = append(above, n); n.Parent != nil && n.Parent.Child != n {
			offMain = len(above)
		}
	}
	for i := offMain - 1; i >= 0; i-- {
		g.SetUp(above[i], put)
	}
}
