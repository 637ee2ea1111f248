package diagram

import (
	"fmt"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/rules"
	"gobantex/grammar"
)

// This file gives the hints of proofreading: about boards that are legal TeX, but may be errata.

// A proof replays a board by the rules, whether or not the board itself makes captures.
type proof struct {
	position *rules.Position
	// origins has, for each cell of the position, the place of the latest stone there.
	origins []board.Origin
	// setUp has the cells that lists of stones have filled since the last move.
	setUp []bool
	ko    board.Point
}

func newProof(size board.Size) *proof {
	position := rules.New(size)
	cells := len(position.Cells())
	return &proof{position: position, origins: make([]board.Origin, cells), setUp: make([]bool, cells)}
}

// Hint reports advice, if the document is being proofread.
func (b *Builder) Hint(d grammar.Diagnostic) {
	if b.proof != nil {
		b.report(d)
	}
}

func (b *Builder) hintAt(code grammar.Code, origin board.Origin, at board.Point, message string) {
	place := origin.Span()
	if place.Source == nil {
		place = b.At
	}
	b.Hint(code.At(place, fmt.Sprintf(message, at.Name(b.Frame.UseI))))
}

// proofreads reports whether a command's stones count: those of the first branch of each test, outside any scope that moves them.
func (b *Builder) proofreads(c *Command) bool {
	return b.proof != nil && b.inFirstBranches(c) && (len(b.outer) == 0 || b.position == b.outer[0].position)
}

func (b *Builder) proofreadStone(c *Command, m board.Move, origin board.Origin) {
	if !b.proofreads(c) {
		return
	}
	p := b.proof
	cell := p.position.Cell(m.At)
	if m.Player != board.Neutral && p.setUp[cell] && p.position.At(m.At) == m.Player.Opponent() {
		b.hintAt(grammar.TwoStones, origin, m.At, "black and white are both set on %s")
	}
	p.position.Set(m.At, m.Player)
	p.origins[cell] = origin
	p.setUp[cell] = true
	p.ko = board.Point{}
}

func (b *Builder) proofreadMove(c *Command, m Move) {
	if !b.proofreads(c) {
		return
	}
	p := b.proof
	ko := p.ko
	p.ko = board.Point{}
	clear(p.setUp) // what is set up later changes the position on purpose
	if !b.Frame.Size.Contains(m.At) {
		return
	}
	outcome := p.position.Play(m.Move)
	p.origins[p.position.Cell(m.At)] = m.Origin
	move := "move " + strconv.Itoa(m.Number)
	switch {
	case outcome.Occupied:
		b.hintAt(grammar.MoveOnStone, m.Origin, m.At, move+" falls on the stone at %s, which is still there")
	case outcome.Suicide:
		b.hintAt(grammar.NoLiberties, m.Origin, m.At, move+" leaves its own chain at %s without liberties")
	case outcome.Ko && m.At == ko:
		b.hintAt(grammar.IllegalKo, m.Origin, m.At, move+" retakes the ko at %s at once")
	}
	if outcome.Ko {
		p.ko = outcome.Captured[0]
	}
}

func (f *finisher) proofread() {
	if f.proof == nil {
		return
	}
	for _, at := range f.proof.position.Smothered() {
		origin := f.proof.origins[f.proof.position.Cell(at)]
		f.hintAt(grammar.NoLiberties, origin, at, "the chain at %s has no liberties")
	}
	for i := range f.entries {
		switch e := &f.entries[i]; {
		case !f.Frame.Size.Contains(e.at) || f.window.Contains(e.at):
		case e.kind == stoneEntry && e.numbered:
			f.hintAt(grammar.OutOfView, e.origin, e.at, "move "+strconv.Itoa(e.number)+", at %s, lies outside the part that is shown")
		case e.kind == markEntry && e.MarkOptions().Style.Shape != board.Dim, e.kind == stoneEntry && e.StoneOptions(e.player).Mark.On:
			f.hintAt(grammar.OutOfView, e.origin, e.at, "the mark at %s lies outside the part that is shown")
		}
	}
}
