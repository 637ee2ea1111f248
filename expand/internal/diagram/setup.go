package diagram

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
)

// Stones puts stones, which capture nothing.
func (b *Builder) Stones(c *Command, player board.Player, list List) {
	b.entries = slices.Grow(b.entries, len(list.Entries))
	for _, e := range list.Entries {
		if b.Frame.Size.Contains(e.At) {
			b.Put(c, board.Move{At: e.At, Player: player}, list.Origin(e))
		}
	}
}

// Put puts one stone on a point of the board, and reports whether it is drawn.
// Where captured stones stay drawn, so does a numbered one beneath it.
func (b *Builder) Put(c *Command, m board.Move, origin board.Origin) bool {
	b.noteEvent(event{c, Move{Move: m, Origin: origin}, putEvent})
	e := entry{Command: c, at: m.At, origin: origin, player: m.Player, fate: fate{shown: true, alive: true}}
	e.dead = c.StoneOptions(m.Player).Prisoner.On
	b.hasRecord = b.hasRecord || c.IsRecorded
	if !e.dead && m.Player != board.Neutral {
		b.set(c, m)
		b.proofreadStone(c, m, origin)
		if b.cell(m.At).top != 0 {
			e.shown = !b.pinNumbered(c, m.At)
			b.replace(c, m.At)
		}
	}
	b.add(e)
	return e.shown
}

// pinNumbered keeps a numbered stone in a figure, whatever is set up on its point.
func (b *Builder) pinNumbered(c *Command, at board.Point) bool {
	r := b.find(at, func(e *entry) bool { return e.shown && e.numbered && e.Under == c.Under })
	if r == 0 || b.capturesFor(c) != style.Keep {
		return false
	}
	b.entry(r).pinned = true
	return true
}

// replace takes away what a new stone covers, if the board has captures.
func (b *Builder) replace(c *Command, at board.Point) {
	if mode := b.capturesFor(c); mode == style.NoCaptures || mode == style.AutoCaptures {
		return
	}
	b.each(at, func(e *entry) {
		switch {
		case e.dead || e.player == board.Neutral:
		case e.Under.Implies(c.Under):
			e.alive, e.shown = false, e.pinned
		case e.alive && !slices.Contains(b.contested, at):
			b.contested = append(b.contested, at)
		}
	})
}

// alter changes the stones on a point, which must not be there without the command.
func (b *Builder) alter(c *Command, at board.Point, change func(*entry)) {
	b.each(at, func(e *entry) {
		if !e.Under.Implies(c.Under) && (e.alive || e.shown) {
			b.report(c.Under.Refusal(c.At, "what this does to the stone at "+at.Name(b.Frame.UseI)+" would outlast", WholeBoards))
		}
		change(e)
	})
}

// Clear empties a point, and reports whether the board shows that. A numbered stone stays in a figure.
func (b *Builder) Clear(c *Command, at board.Point) bool {
	b.noteEvent(event{c, Move{Move: board.Move{At: at}}, clearEvent})
	b.set(c, board.Move{At: at})
	b.proofreadStone(c, board.Move{At: at}, board.Origin{})
	stays := b.find(at, (*entry).stands) != 0 && b.pinNumbered(c, at)
	b.alter(c, at, func(e *entry) { e.alive, e.shown = false, e.pinned || e.taken && e.shown })
	return !stays
}

// Remove takes off the stones on some points, also those that were captured and stay drawn.
// It returns the entries whose points have none.
func (b *Builder) Remove(c *Command, list List) (empty []points.Entry) {
	for _, e := range list.Entries {
		switch {
		case !b.Frame.Size.Contains(e.At):
		case b.occupant(e.At) != nil:
			b.Clear(c, e.At)
		case b.find(e.At, func(s *entry) bool { return s.shown }) != 0:
			b.alter(c, e.At, func(s *entry) { s.shown = s.pinned })
		default:
			empty = append(empty, e)
		}
	}
	return empty
}

// kill marks the living stone on a point as dead. One that is a numbered move stays opaque.
func (b *Builder) kill(c *Command, at board.Point) {
	b.alter(c, at, func(e *entry) {
		if e.alive {
			e.dead, e.faded = true, !e.numbered
		}
	})
}
