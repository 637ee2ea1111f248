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

// scanShapes looks for each at a new cursor.
func (m *Matcher) scanShapes(cursor int32, position *rules.Position) {
	c, cells := &m.cursors[cursor], position.Cells()
	latest := &m.changes[c.latestChange]
	for _, s := range m.program.shapes {
		switch {
		case s.hasMoves:
			if cell := position.Cell(c.leaves.At); s.wanted[cell][c.leaves.Player] {
				s.try(cursor, cells, int32(cell), c.leaves.Player)
			}
		case latest.earlier > 0:
			s.tryEach(cursor, cells, m.listChanged(c.latestChange, cells))
		case c.latestChange > 0 && s.wanted[latest.cell][cells[latest.cell]] && latest.before != cells[latest.cell]:
			s.try(cursor, cells, latest.cell, cells[latest.cell])
		}
	}
}

// listChanged finds the cells that differ after several changes. Those may cancel, as in a suicide.
func (m *Matcher) listChanged(latest int32, cells []board.Player) []int32 {
	m.changed = m.changed[:0]
	if len(m.before) < len(cells) {
		m.before = make([]board.Player, len(cells))
	}
	for i := latest; i > 0; i = m.changes[i].earlier {
		m.before[m.changes[i].cell] = m.changes[i].before // the earliest stays
	}
	for i := latest; i > 0; i = m.changes[i].earlier {
		if cell := m.changes[i].cell; m.before[cell] != cells[cell] {
			m.changed, m.before[cell] = append(m.changed, cell), cells[cell]
		}
	}
	return m.changed
}
