package diagram

import (
	"fmt"

	"gobantex/expand/board"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// Moves plays points in turn.
func (b *Builder) Moves(c *Command, list List) {
	options := c.StoneOptions(board.Neutral)
	b.startCounting(c, len(list.Entries))
	b.ExpectMoves(len(list.Entries))
	warned := -1 // once for an item
	for _, e := range list.Entries {
		m := Move{Move: board.Move{At: e.At, Player: b.Count.Turn}, Number: b.Count.Number, Numbered: !options.Earlier}
		m.Origin, m.Earlier, m.Lettered, m.Elsewhere = list.Origin(e), options.Earlier, options.Noted, e.Elsewhere
		if e.Pass {
			m.At = board.Point{}
		}
		if options.Overlay {
			b.NextSlide()
		}
		if result := b.Play(c, m); (result.Occupied || result.Clashes) && e.Item != warned {
			warned = e.Item
			b.report(result.Warning(m.Origin.Span(), m, b.Frame.UseI))
		}
	}
}

// A Move is one to play.
type Move struct {
	board.Move
	Number   int
	Numbered bool
	Origin   board.Origin
	// Earlier says that it comes before what the figure shows: what it captures
	// is not kept drawn.
	Earlier bool
	// Lettered says that its point keeps a letter, so that on a board with notes it is noted and not drawn.
	Lettered bool
	// Elsewhere says that a pass stands for a move on a point that does not matter.
	Elsewhere bool
}

// A Result is what a move did.
type Result struct {
	rules.Outcome
	// Clashes says that its point showed a number, and the board keeps no notes.
	Clashes bool
	// Other is that number.
	Other int
}

// Warning tells of a move that clashed or fell on a stone.
func (r Result) Warning(at grammar.Span, m Move, useI bool) grammar.Diagnostic {
	what := fmt.Sprintf("move %d is at %s, ", m.Number, m.At.Name(useI))
	d := grammar.OccupiedPoint.At(at, what+"where a stone already stands")
	if !r.Occupied {
		d = grammar.HiddenMove.At(at, fmt.Sprintf("%swhich already shows move %d; only one of them can be drawn", what, r.Other))
	}
	if r.Clashes {
		d.Fix = fmt.Sprintf(`drop "notes = false", and "%d at %d" is printed under the board`, m.Number, r.Other)
	}
	return d
}

// capturesFor returns how the rules apply to the stones of a command. A record always obeys them in full, unless told not to.
func (b *Builder) capturesFor(c *Command) style.Captures {
	if mode := b.goban().Captures; mode != style.AutoCaptures || !c.IsRecorded {
		return mode
	}
	return style.Keep
}

// Play makes one move and sets the count to follow it.
func (b *Builder) Play(c *Command, m Move) Result {
	options := c.StoneOptions(m.Player)
	b.notePlay(c, m)
	b.countPast(c, m)
	e := entry{Command: c, at: m.At, origin: m.Origin, player: m.Player, number: m.Number}
	e.numbered, e.dead = m.Numbered && options.Numbers, options.Prisoner.On
	b.hasNumbers, b.hasRecord = b.hasNumbers || e.numbered, b.hasRecord || c.IsRecorded
	if !e.dead {
		b.proofreadMove(c, m)
	}
	if m.IsPass() {
		e.elsewhere = m.Elsewhere
		b.recordMove(&e, nil)
		b.notePass(e)
	}
	if !b.Frame.Size.Contains(m.At) {
		return Result{}
	}
	occupied := b.find(m.At, func(s *entry) bool { return s.stands() && c.Under.Implies(s.Under) }) != 0
	result := b.place(e, m.Lettered)
	mode := b.capturesFor(c)
	switch {
	case e.dead:
	case mode == style.NoCaptures:
		if b.lasts(c, m.Player) {
			b.lasting.Set(m.At, m.Player)
		}
		b.position.Set(m.At, m.Player)
	default:
		result.Outcome = b.takeCaptives(c, m)
		result.Occupied = occupied && mode != style.AutoCaptures
	}
	b.recordMove(&e, result.Captured)
	return result
}

// stands reports whether a stone counts for the rules.
func (e *entry) stands() bool { return e.alive && !e.dead && e.player != board.Neutral }

// takeCaptives plays a move by the rules.
func (b *Builder) takeCaptives(c *Command, m Move) rules.Outcome {
	// Under AutoCaptures, what a figure takes stays drawn. So a capture that depends on a condition changes only the count.
	mustBeCertain := b.goban().Captures != style.AutoCaptures
	if mustBeCertain {
		b.checkContested(c, m.Move)
	}
	if b.lasts(c, m.Player) {
		b.lasting.Play(m.Move)
	}
	outcome := b.position.Play(m.Move)
	if len(outcome.Captured) > 0 && c.Under != b.Under {
		b.prisonersDoubt = c.Under
	}
	doubt, doubtful := b.captureDoubt(c, outcome.Captured)
	if doubt != nil {
		b.prisonersDoubt = doubt
	}
	if doubt != nil && mustBeCertain {
		b.report(doubt.Refusal(c.At, "the capture at "+doubtful.Name(b.Frame.UseI)+" depends on", WholeBoards))
	}
	// A figure begins with its first number. Only the author's own "captures = keep" shows what was taken before.
	isBeforeFigure := !b.hasNumbers && (c.IsRecorded || !mustBeCertain)
	for _, at := range outcome.Captured {
		b.capture(c, at, (m.Earlier || isBeforeFigure) && doubt == nil)
	}
	return outcome
}

// capture takes the stones on a point. earlier says that this happens before the figure begins.
func (b *Builder) capture(c *Command, at board.Point, earlier bool) {
	g := b.goban()
	b.each(at, func(e *entry) {
		if !e.stands() {
			return
		}
		e.alive, e.taken = false, e.shown && !earlier
		switch {
		case e.pinned:
		case g.Captures == style.Fade:
			e.faded = true
		case g.Captures == style.Remove || earlier && e.Under.Implies(c.Under):
			e.shown = false
		}
	})
	for r := b.cell(at).mark; r != 0 && g.CapturedMarks == "remove" && b.entry(r).shown; r = b.entry(r).below {
		b.entry(r).shown = !b.entry(r).Under.Implies(c.Under)
	}
}

// Numbered reports whether a point shows a move number, and whether a note refers to its stone.
func (b *Builder) Numbered(at board.Point) (numbered, pinned bool) {
	b.each(at, func(e *entry) { numbered, pinned = numbered || e.shown && e.numbered, pinned || e.pinned })
	return numbered, pinned
}

// ShowsPlainStone reports whether a stone without a number is drawn on a point.
func (b *Builder) ShowsPlainStone(at board.Point) bool {
	return b.find(at, func(e *entry) bool { return e.shown && !e.numbered && e.player != board.Neutral }) != 0
}
