package diagram

import (
	"gobantex/expand/board"
)

// This file keeps what has been placed, and finds it by its point.

type entryKind uint8

const (
	stoneEntry entryKind = iota
	markEntry
	arrowEntry
	claimEntry
	codeEntry
	openEntry
	closeEntry
)

// An entry is one thing placed, before it is styled.
type entry struct {
	*Command
	at     board.Point
	origin board.Origin
	// number is a stone's move, or a mark's place in its sequence.
	number int
	// below is the stone that was put on the point before this one.
	below  ref
	kind   entryKind
	player board.Player

	fate
}

// A fate is what has become of a stone. Of other entries, only shown tells.
type fate struct {
	numbered bool
	shown    bool
	// alive says that the rules have the stone on the board.
	alive bool
	// taken says that it was captured in sight.
	taken bool
	// faded says that it is drawn as a prisoner, dead that it also counts as one.
	faded, dead bool
	// pinned says that a note refers to it, so it stays drawn as it is.
	pinned bool
	// noted says that it went to the notes instead of the board.
	noted bool
	// elsewhere says that it is a move on no stated point.
	elsewhere bool
}

// ref is an index into Builder.entries, plus one.
type ref int32

// A cell is what the builder knows about one point.
type cell struct{ top, mark ref }

type note struct {
	move, at  ref
	isOnStone bool
}

func (b *Builder) cell(p board.Point) *cell {
	return &b.cells[(p.Row-1)*b.Frame.Size.Columns+p.Column-1]
}

func (b *Builder) entry(r ref) *entry { return &b.entries[r-1] }

func (b *Builder) add(e entry) ref {
	switch e.kind {
	case stoneEntry:
		if b.Frame.Size.Contains(e.at) {
			c := b.cell(e.at)
			for c.top != 0 && b.isSpent(b.entry(c.top)) {
				c.top = b.entry(c.top).below
			}
			e.below, c.top = c.top, ref(len(b.entries)+1)
		}
	case markEntry:
		c := b.cell(e.at)
		e.below, c.mark = c.mark, ref(len(b.entries)+1)
	default:
	}
	b.entries = append(b.entries, e)
	return ref(len(b.entries))
}

// isSpent reports whether no later command can ask about a stone.
func (b *Builder) isSpent(e *entry) bool {
	return !e.shown && !e.alive && (!e.numbered || e.noted || !b.goban().Notes.On)
}

// lookback bounds the search through stones that are drawn on top of each other.
const lookback = 200

// find returns the topmost stone on a point that passes a test, or 0.
func (b *Builder) find(p board.Point, test func(*entry) bool) ref {
	for r, n := b.cell(p).top, 0; r != 0 && n < lookback; r, n = b.entry(r).below, n+1 {
		if test(b.entry(r)) {
			return r
		}
	}
	return 0
}

// each visits the stones on a point, topmost first.
func (b *Builder) each(p board.Point, visit func(*entry)) {
	b.find(p, func(e *entry) bool {
		visit(e)
		return false
	})
}
