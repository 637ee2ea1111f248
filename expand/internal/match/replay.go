// Package match runs a query over a game.
package match

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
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
	// node holds the move that leaves, or is the last of its line.
	node *sgf.Node
	// previous is -1 at the start. The cursors after the move that leaves are next up to end.
	previous, next, end int32
	// number is the position's, and stones its offset in Matcher.stones.
	number, stones int32
	captured       int32
	// latestChange is the last of those since the previous cursor, or 0.
	latestChange int32
	toMove       board.Player
	atari, ko    bool
}

// A branch is a cursor whose move is still to be played, with the position that it has.
type branch struct {
	position *rules.Position
	// from is that cursor, or -1 before the first position.
	from int32
	// lastBy is the latest point of each player.
	lastBy [3]board.Point
}

// replay lays the game out as cursors.
func (m *Matcher) replay(g *game.Game) {
	m.cursors, m.stones = m.cursors[:0], m.stones[:0]
	m.changes = append(m.changes[:0], change{})
	m.position.IgnoresAtari = !m.program.readsAtari
	m.pending = m.pending[:0]
	m.ways = append(m.ways[:0], way{g.Root, m.position, 0})
	m.fork(g, cursor{previous: -1, toMove: board.Black}, branch{from: -1})
	for len(m.pending) > 0 {
		b := m.pending[len(m.pending)-1]
		m.pending = m.pending[:len(m.pending)-1]
		m.advance(g, &b)
	}
}

// advance plays the moves of a branch for as long as each has just one after it, which is nearly always.
func (m *Matcher) advance(g *game.Game, b *branch) {
	for {
		c := m.arrive(g, b)
		next := c.node.Child
		var move *sgf.Property
		if next != nil && (next.Sibling == nil || !m.Variations) {
			move = next.Move()
		}
		if move == nil {
			arrived := *c
			m.cursors = m.cursors[:len(m.cursors)-1]
			m.followChildren(arrived, arrived.node, *b)
			m.fork(g, arrived, *b)
			return
		}
		m.cursors[b.from].end = int32(len(m.cursors))
		m.leave(c, next, g.MoveOf(move), b)
	}
}

// arrive plays the move of a branch, and adds a cursor that does not yet know how it is left.
func (m *Matcher) arrive(g *game.Game, b *branch) *cursor {
	m.cursors = append(m.cursors, cursor{})
	from, c := &m.cursors[b.from], &m.cursors[len(m.cursors)-1]
	from.next = int32(len(m.cursors) - 1)
	c.previous, c.node, c.arrived = b.from, from.node, from.leaves
	c.number, c.toMove = from.number+1, from.leaves.Player.Opponent()
	if len(c.node.Properties) > 1 {
		m.setUp(g, c.node, b.position, c)
	}
	b.lastBy[c.arrived.Player] = c.arrived.At
	if c.arrived.IsPass() {
		return c
	}
	m.noteChange(c, b.position, c.arrived.At, b.position.At(c.arrived.At), false)
	outcome := b.position.Play(c.arrived)
	c.atari, c.ko = outcome.Atari, outcome.Ko
	if len(outcome.Captured) > 0 {
		m.noteCaptures(c, b.position, outcome)
		if !outcome.Suicide {
			c.captured = int32(len(outcome.Captured))
		}
	}
	return c
}

// leave completes the last cursor, and makes the branch go on from it.
func (m *Matcher) leave(c *cursor, node *sgf.Node, leaves board.Move, b *branch) {
	c.node, c.leaves, b.from = node, leaves, int32(len(m.cursors)-1)
	if leaves.Player != board.Neutral {
		c.toMove = leaves.Player
	}
	c.last2 = b.lastBy[c.toMove]
	if m.program.readsStones {
		c.stones = int32(len(m.stones))
		m.stones = b.position.AppendRows(m.stones)
	}
	if len(m.program.shapes) > 0 {
		m.scanShapes(b.from, b.position)
	}
}

// fork follows the queued ways as far as their moves, and makes a cursor like c for each.
func (m *Matcher) fork(g *game.Game, c cursor, b branch) {
	pending := len(m.pending)
	for len(m.ways) > 0 {
		w := m.ways[len(m.ways)-1]
		m.ways, b.position = m.ways[:len(m.ways)-1], w.position
		c.latestChange = w.latestChange
		if move := w.node.Move(); move != nil {
			m.addCursor(c, w.node, g.MoveOf(move), b)
		} else {
			m.setUp(g, w.node, w.position, &c)
			m.followChildren(c, w.node, b)
		}
	}
	slices.Reverse(m.pending[pending:])
	if b.from >= 0 {
		m.cursors[b.from].end = int32(len(m.cursors))
	}
}

// A way is a node between one move and the next, and the stones set up before it.
type way struct {
	node         *sgf.Node
	position     *rules.Position
	latestChange int32
}

// followChildren queues the ways on from a node, or ends the line there.
func (m *Matcher) followChildren(c cursor, n *sgf.Node, b branch) {
	if n.Child == nil {
		m.addCursor(c, n, board.Move{}, b)
		return
	}
	start := len(m.ways)
	m.ways = append(m.ways, way{n.Child, b.position, c.latestChange})
	for other := n.Child.Sibling; other != nil && m.Variations; other = other.Sibling {
		m.ways = append(m.ways, way{other, b.position.Clone(), c.latestChange})
	}
	slices.Reverse(m.ways[start:])
}

func (m *Matcher) addCursor(c cursor, node *sgf.Node, leaves board.Move, b branch) {
	m.cursors = append(m.cursors, c)
	m.leave(&m.cursors[len(m.cursors)-1], node, leaves, &b)
	if leaves.Player != board.Neutral {
		m.pending = append(m.pending, b)
	}
}

func (m *Matcher) setUp(g *game.Game, n *sgf.Node, position *rules.Position, c *cursor) {
	g.SetUp(n, func(stone board.Move, _ *sgf.Property) {
		m.noteChange(c, position, stone.At, position.At(stone.At), true)
		position.Set(stone.At, stone.Player)
	})
}
