package match

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/rules"
)

// This file keeps track of the points that change from one position to the next, for shapes.

// A change is one to a cell. Those that lead to a cursor form a list, the latest first.
type change struct {
	cell, earlier int32
	before        board.Player
	isSetup       bool
}

func (m *Matcher) noteChange(c *cursor, position *rules.Position, at board.Point, before board.Player, isSetup bool) {
	if len(m.program.shapes) > 0 {
		m.changes = append(m.changes, change{int32(position.Cell(at)), c.latestChange, before, isSetup})
		c.latestChange = int32(len(m.changes) - 1)
	}
}

func (m *Matcher) noteCaptures(c *cursor, position *rules.Position, outcome rules.Outcome) {
	loser := c.arrived.Player.Opponent()
	if outcome.Suicide {
		loser = c.arrived.Player
	}
	for _, at := range outcome.Captured {
		m.noteChange(c, position, at, loser, false)
	}
}

// scanShapes looks for each at the cursor that is about to be added.
func (m *Matcher) scanShapes(c *cursor, position *rules.Position) {
	if len(m.program.shapes) == 0 {
		return
	}
	cells := position.Cells()
	if len(m.before) < len(cells) {
		m.before = make([]board.Player, len(cells))
	}
	// Changes may cancel, as in a suicide. The earliest says what stood there.
	for i := c.latestChange; i > 0; i = m.changes[i].earlier {
		m.before[m.changes[i].cell] = m.changes[i].before
	}
	m.changed = m.changed[:0]
	for i := c.latestChange; i > 0; i = m.changes[i].earlier {
		if cell := m.changes[i].cell; m.before[cell] != cells[cell] {
			m.changed, m.before[cell] = append(m.changed, cell), cells[cell]
		}
	}
	for _, s := range m.program.shapes {
		s.scan(int32(len(m.cursors)), position, m.changed, c.leaves)
	}
}
