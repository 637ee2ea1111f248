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
	m.position.Reset(g.Size)
	for m.pending = append(m.pending[:0], branch{position: m.position, from: -1}); len(m.pending) > 0; {
		b := m.pending[len(m.pending)-1]
		m.pending = m.pending[:len(m.pending)-1]
		m.advance(g, b)
	}
}

// advance plays the move of a branch, and makes the cursors of the new position.
func (m *Matcher) advance(g *game.Game, b branch) {
	c := cursor{previous: b.from, toMove: board.Black}
	if b.from >= 0 {
		from := &m.cursors[b.from]
		c.node, c.arrived, c.number, c.toMove = from.node, from.leaves, from.number+1, from.leaves.Player.Opponent()
		m.setUp(g, c.node, b.position, &c)
		b.lastBy[c.arrived.Player] = c.arrived.At
		if !c.arrived.IsPass() {
			m.noteChange(&c, b.position, c.arrived.At, b.position.At(c.arrived.At), false)
			outcome := b.position.Play(c.arrived)
			m.noteCaptures(&c, b.position, outcome)
			c.atari, c.ko = outcome.Atari, outcome.Ko
			if !outcome.Suicide {
				c.captured = int32(len(outcome.Captured))
			}
		}
	}
	first, pending := int32(len(m.cursors)), len(m.pending)
	m.ways = append(m.ways[:0], way{g.Root, b.position, 0})
	if c.node != nil {
		m.ways = m.ways[:0]
		m.followChildren(c, c.node, b)
	}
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
		m.cursors[b.from].next, m.cursors[b.from].end = first, int32(len(m.cursors))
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
	c.node, c.leaves = node, leaves
	if leaves.Player != board.Neutral {
		c.toMove, b.from = leaves.Player, int32(len(m.cursors))
		m.pending = append(m.pending, b)
	}
	c.last2 = b.lastBy[c.toMove]
	if m.program.readsStones {
		c.stones = int32(len(m.stones))
		m.stones = b.position.AppendRows(m.stones)
	}
	m.scanShapes(&c, b.position)
	m.cursors = append(m.cursors, c)
}

func (m *Matcher) setUp(g *game.Game, n *sgf.Node, position *rules.Position, c *cursor) {
	g.SetUp(n, func(stone board.Move, _ *sgf.Property) {
		m.noteChange(c, position, stone.At, position.At(stone.At), true)
		position.Set(stone.At, stone.Player)
	})
}
