package diagram

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/style"
)

// This file keeps what happens under an undecided condition from outlasting it.

// A branch is the count as it was before moves were made under a condition.
type branch struct {
	under  *macro.Condition
	before Count
}

// WholeBoards is the usual way out of an undecided condition.
const WholeBoards = `put the whole goban under the condition, or use a flag made by \newif`

// enterBranch settles what ended conditions did to the count, and notes the
// count before a new one.
func (b *Builder) enterBranch(under *macro.Condition) {
	for n := len(b.branches); n > 0 && b.branches[n-1].under.Ended(); n-- {
		last := b.branches[n-1]
		b.branches = b.branches[:n-1]
		for ended := last.under; ended.Ended(); ended = ended.Parent {
			if isAlternative(under, ended) {
				b.Count = last.before
			} else if !ended.Overlay {
				b.Count.numberDoubt, b.Count.turnDoubt = ended, ended
			}
		}
	}
	if n := len(b.branches); under != b.Under && (n == 0 || b.branches[n-1].under != under) {
		b.branches = append(b.branches, branch{under, b.Count})
	}
}

// isAlternative reports whether c lies in another branch of the test that other belongs to.
func isAlternative(c, other *macro.Condition) bool {
	for c != nil && c.Follows != other && (c.Follows == nil || c.Follows != other.Follows) {
		c = c.Parent
	}
	return c != nil
}

// checkCertain refuses a capture that would change the board where it did not
// happen: the move, the captured stones and those around must stand or fall together.
func (b *Builder) checkCertain(c *Command, captured []board.Point) {
	if len(captured) > 0 && c.Under != b.Under {
		b.prisonersDoubt = c.Under
	}
	for _, at := range captured {
		var doubt *macro.Condition
		for _, step := range append(rules.Steps[:], board.Point{}) {
			if !b.Frame.Size.Contains(at.Plus(step)) {
				continue
			}
			r := b.find(at.Plus(step), func(e *entry) bool { return e.alive && !e.dead && e.player != board.Neutral })
			switch {
			case r == 0:
			case !c.Under.Implies(b.entry(r).Under):
				doubt = b.entry(r).Under
			case step == board.Point{} && b.entry(r).Under != c.Under && b.goban().Captures != style.Keep:
				doubt = c.Under
			}
		}
		if doubt != nil {
			b.report(doubt.Refusal(c.At, "the capture at "+at.Name(b.Frame.UseI)+" depends on", WholeBoards))
			return
		}
	}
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
