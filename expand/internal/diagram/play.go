package diagram

import (
	"fmt"

	"gobantex/expand/board"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// Count is the number and colour of the next move.
type Count struct {
	Number int
	Turn   board.Player
	// The doubts are conditions that may have changed them.
	numberDoubt, turnDoubt *macro.Condition
}

// SetCount says how the moves go on, here and on a board that resumes this one.
func (b *Builder) SetCount(number int, turn board.Player) {
	b.Count.Number, b.Count.Turn = number, turn
	b.kept = b.Count
}

// Moves plays points in turn.
func (b *Builder) Moves(c *Command, list List) {
	options := c.StoneOptions(board.Neutral)
	if len(list.Entries) > 0 {
		b.enterBranch(c.Under)
	}
	if options.From != nil {
		b.Count.Number, b.Count.numberDoubt = *options.From, nil
	}
	if options.Player != board.Neutral {
		b.Count.Turn, b.Count.turnDoubt = options.Player, nil
	}
	if len(list.Entries) == 0 && !options.Forget && (options.From != nil || options.Player != board.Neutral) {
		b.kept = b.Count // it only says who is to play
	}
	doubt := b.Count.turnDoubt
	if doubt == nil && options.Numbers {
		doubt = b.Count.numberDoubt
	}
	if doubt != nil {
		b.report(doubt.Refusal(c.At, "the numbers and colours of these moves depend on", `give both, as in \moves[b, from = 5], or use a flag made by \newif`))
		b.Count.numberDoubt, b.Count.turnDoubt = nil, nil
	}
	warned := -1 // once for an item
	for _, e := range list.Entries {
		m := Move{Move: board.Move{At: e.At, Player: b.Count.Turn}, Number: b.Count.Number, Numbered: true}
		m.Origin = list.Origin(e)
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
		d.Fix = fmt.Sprintf(`give the board the option "notes", and print "%d at %d" with \pgfgomovenotes`, m.Number, r.Other)
	}
	return d
}

// Play makes one move and sets the count to follow it.
func (b *Builder) Play(c *Command, m Move) Result {
	options := c.StoneOptions(m.Player)
	b.Count.Number, b.Count.Turn = m.Number+1, m.Player.Opponent()
	if !options.Forget {
		b.kept = b.Count
	}
	e := entry{
		Command: c, at: m.At, origin: m.Origin, player: m.Player, number: m.Number,
		numbered: m.Numbered && options.Numbers, dead: options.Prisoner.On,
	}
	if !e.dead {
		b.proofreadMove(c, m)
	}
	if m.IsPass() {
		b.record(c, board.Event{Move: m.Move})
		if e.numbered && b.goban().Notes.On {
			b.notes = append(b.notes, note{move: b.add(e)})
		}
	}
	if !b.Frame.Size.Contains(m.At) {
		return Result{}
	}
	b.record(c, board.Event{Move: m.Move})
	occupied := b.find(m.At, func(s *entry) bool {
		return s.alive && !s.dead && s.player != board.Neutral && c.Under.Implies(s.Under)
	}) != 0
	standIn, result := b.standIn(&e)
	if standIn == 0 && m.Lettered && e.numbered && b.goban().Notes.On {
		standIn = b.add(entry{Command: c, at: m.At, origin: m.Origin}) // no stone, only a point for the note to name
	}
	e.alive, e.shown, e.noted = true, standIn == 0, standIn != 0
	if e.dead {
		b.add(e)
		return result
	}
	if standIn == 0 {
		b.replace(c, m.At)
	} else {
		b.each(m.At, func(s *entry) { s.alive = s.alive && !s.Under.Implies(c.Under) })
		if b.goban().Notes.On {
			b.notes = append(b.notes, note{ref(len(b.entries) + 1), standIn})
		}
	}
	b.add(e)
	if b.goban().Captures == style.NoCaptures {
		if b.lasts(c, m.Player) {
			b.lasting.Set(m.At, m.Player)
		}
		b.position.Set(m.At, m.Player)
		return result
	}
	b.checkContested(c, m.Move)
	if b.lasts(c, m.Player) {
		b.lasting.Play(m.Move)
	}
	result.Outcome = b.position.Play(m.Move)
	result.Occupied = occupied
	b.checkCertain(c, result.Captured)
	for _, at := range result.Captured {
		b.capture(c, at, m.Earlier)
	}
	return result
}

// standIn returns the stone that stays drawn in place of a numbered move, or 0.
func (b *Builder) standIn(move *entry) (ref, Result) {
	if !move.numbered || b.cell(move.at).top == 0 || !b.Frame.Window.Contains(move.at) {
		return 0, Result{}
	}
	g := b.goban()
	if len(b.snapshots) > 0 && (g.Captures == style.Remove || g.Captures == style.Fade) {
		return 0, Result{} // the earlier move has had its slide
	}
	earlier := b.find(move.at, func(e *entry) bool {
		return e.numbered && move.Under.Implies(e.Under) && (e.shown || g.Notes.On && !e.noted && e.Under == move.Under)
	})
	if !g.Notes.On {
		if earlier == 0 {
			return 0, Result{}
		}
		result := Result{Clashes: true, Other: b.entry(earlier).number}
		if g.Captures == style.Remove || g.Captures == style.Fade {
			earlier = 0
		}
		return earlier, result
	}
	if earlier == 0 {
		earlier = b.find(move.at, func(e *entry) bool {
			replaced := e.alive && (g.Captures == style.Remove || g.Captures == style.Fade)
			return e.shown && !e.dead && e.player != board.Neutral && !replaced && e.Under == move.Under // its letter would outlast a condition
		})
	}
	if earlier != 0 {
		stays := b.entry(earlier)
		b.find(move.at, func(e *entry) bool {
			e.shown = e == stays || e.shown && !e.Under.Implies(move.Under)
			return e == stays
		})
		stays.pinned, stays.faded = true, stays.faded && !stays.numbered
	}
	return earlier, Result{}
}

func (b *Builder) capture(c *Command, at board.Point, earlier bool) {
	g := b.goban()
	b.each(at, func(e *entry) {
		if !e.alive || e.dead || e.player == board.Neutral {
			return
		}
		e.alive, e.taken = false, e.shown && !earlier
		switch {
		case e.pinned:
		case g.Captures == style.Remove || earlier && g.Captures == style.Keep:
			e.shown = false
		case g.Captures == style.Fade:
			e.faded = true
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

// HideNumber takes the number off the stone on a point.
func (b *Builder) HideNumber(c *Command, at board.Point) {
	if numbered, _ := b.Numbered(at); numbered {
		b.alter(c, at, func(e *entry) { e.numbered = e.numbered && !e.shown })
	}
}
