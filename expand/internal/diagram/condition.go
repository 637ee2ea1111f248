package diagram

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/rules"
)

// This file keeps what happens under an undecided condition from outlasting it.

// WholeBoards is the usual way out of an undecided condition.
const WholeBoards = `put the whole goban under the condition, or use a flag made by \newif`

// pointAndNeighbours are the steps from a point to those.
var pointAndNeighbours = append(rules.Steps[:], board.Point{})

// captureDoubt returns a condition that a capture depends on, and the point where that shows. There
// is none if the move, the captured stones and those around stand or fall together.
func (b *Builder) captureDoubt(c *Command, captured []board.Point) (doubt *macro.Condition, doubtful board.Point) {
	for _, at := range captured {
		for _, step := range pointAndNeighbours {
			if !b.Frame.Size.Contains(at.Plus(step)) {
				continue
			}
			r := b.find(at.Plus(step), (*entry).stands)
			switch {
			case r == 0:
			case !c.Under.Implies(b.entry(r).Under):
				doubt = b.entry(r).Under
			case step == board.Point{} && !b.entry(r).Under.Implies(c.Under) && b.goban().Captures.ShowsFinalPosition():
				doubt = c.Under
			}
		}
		if doubt != nil {
			return doubt, at
		}
	}
	return nil, board.Point{}
}

// checkContested refuses a move that would capture otherwise if the points whose
// colour depends on a condition had their other colour: any one of them, or all.
func (b *Builder) checkContested(c *Command, m board.Move) {
	var others []board.Move
	var doubt *macro.Condition
	for _, at := range b.contested {
		top := b.occupant(at)
		if top == nil || c.Under.Implies(top.Under) || len(others) == lookback {
			continue
		}
		if b.find(at, func(e *entry) bool { return e.alive && !e.dead && e.player == top.player.Opponent() }) != 0 {
			others, doubt = append(others, board.Move{At: at, Player: top.player.Opponent()}), top.Under
		}
	}
	if doubt == nil {
		return
	}
	captured := func(changes ...board.Move) int {
		position := b.position.Clone()
		for _, change := range changes {
			position.Set(change.At, change.Player)
		}
		return len(position.Play(m).Captured)
	}
	asItStands := captured()
	if captured(others...) != asItStands || slices.ContainsFunc(others, func(o board.Move) bool { return captured(o) != asItStands }) {
		b.report(doubt.Refusal(c.At, "what the move at "+m.At.Name(b.Frame.UseI)+" captures depends on", WholeBoards))
	}
}

// isSurelyShown reports whether the page shows what stands under a condition, wherever it shows the board.
func (b *Builder) isSurelyShown(under *macro.Condition) bool {
	for ; under != b.Under && under != nil; under = under.Parent {
		if !under.IsShown {
			return false
		}
	}
	return true
}

// LacksDescription reports whether the board is to be put in words, though only TeX knows what it shows.
func (b *Builder) LacksDescription() bool {
	if b.Settings.Describe == nil || b.goban().Alt != "" || b.Shared != nil && b.Shared.WithoutTeX {
		return false
	}
	return slices.ContainsFunc(b.entries, func(e entry) bool { return e.kind <= claimEntry && !b.isSurelyShown(e.Under) })
}

// certainPart returns the finished board without what stands under a condition.
func (b *Builder) certainPart(window board.Window) *board.Board {
	certain := b.variant(window)
	certain.Settings.Describe = nil
	certain.entries = slices.Clone(b.entries)
	for i := range certain.entries {
		if e := &certain.entries[i]; e.kind <= claimEntry && !b.isSurelyShown(e.Under) {
			e.fate = fate{}
		}
	}
	certain.notes = slices.DeleteFunc(slices.Clone(b.notes), func(n note) bool { return !b.isSurelyShown(b.entry(n.move).Under) })
	return certain.Finish(b.At)
}
