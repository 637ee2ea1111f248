package chapter

import (
	"cmp"
	"slices"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/grammar/sgf"
)

// This file cuts a commented line into figures, on each of which all that its comments refer to can be drawn.

// A remark is a node that has a comment or changes the position, and the step that it belongs to.
type remark struct {
	step               int
	node               *sgf.Node
	hasComment, setsUp bool
	// isFork says that its letters name the choices that follow, so they are drawn even without a comment.
	isFork   bool
	hundreds hundreds
	// reach is the last step that its comment names, if that comes later.
	reach int
}

func (r remark) showsSigns() bool { return r.hasComment || r.isFork }

// A passage is the moves of one figure, and the remarks that go with it.
type passage struct {
	record.Stretch
	remarks []remark
	// before, if set, is a node of the last step whose stones wait for the next figure.
	before *sgf.Node
	// endsOnLetter says that its last move is on a point with a letter, and is told in a note.
	endsOnLetter bool
}

// comments returns the remarks that have one.
func (p passage) comments() []remark {
	return slices.DeleteFunc(slices.Clone(p.remarks), func(r remark) bool { return !r.hasComment })
}

// nodes returns those whose signs are drawn.
func (p passage) nodes() []*sgf.Node {
	var nodes []*sgf.Node
	for _, r := range p.remarks {
		if r.showsSigns() {
			nodes = append(nodes, r.node)
		}
	}
	return nodes
}

// A cutter makes the passages of one line.
type cutter struct {
	*game.Game
	// lengths are the most moves of each passage. The last repeats.
	lengths []int
	number  record.Numbers
	// hides tells the signs that a figure of some moves leaves out.
	hides func(record.Stretch, record.Numbers, *sgf.Node, record.Sign) bool

	breaks style.Breaks

	obeysFG, drawsMarks bool
	// notesLastMove spares a line the figure that would show only its last move, if that is on a letter.
	notesLastMove bool
}

// cut returns at least one passage. remarks are in order, and none is past the end of the stretch.
func (c cutter) cut(whole record.Stretch, remarks []remark) []passage {
	var passages []passage
	for {
		longest := whole
		longest.Last = c.longest(whole, len(passages))
		next := c.first(longest, remarks)
		whole.First = next.Last + 1
		remarks = remarks[len(next.remarks):]
		i := slices.IndexFunc(remarks, func(r remark) bool { return r.setsUp || r.step > next.Last })
		if i >= 0 && remarks[i].step == next.Last {
			next.before = remarks[i].node
		}
		passages = append(passages, next)
		if whole.First > whole.Last && len(remarks) == 0 {
			return passages
		}
	}
}

// longest returns the move at which figure n ends if nothing clashes.
func (c cutter) longest(rest record.Stretch, n int) int {
	last := rest.First - 1 + c.lengths[min(n, len(c.lengths)-1)]
	if last >= min(rest.Last, rest.Line.LastStone()) { // passes alone make no figure
		last = rest.Last
	}
	for _, after := range c.breaks.After {
		if after >= rest.First {
			last = min(last, after)
		}
	}
	for i := max(rest.First-1, 1); c.obeysFG && i <= last; i++ {
		if start := figureStart(rest.Line, i); start > rest.First {
			return min(last, start-1)
		}
	}
	return last
}

// first returns the longest passage at the start of a stretch. At a clash it ends with the remark
// before, and where the record sets up another position it ends with the old one.
func (c cutter) first(k record.Stretch, remarks []remark) passage {
	var drawn []record.Sign
	taken, counted := 0, eitherWay
	until := func(last int) passage {
		shorter := k
		shorter.Last = max(last, k.First-1)
		return passage{Stretch: shorter, remarks: remarks[:taken]}
	}
	// hasStones and isWorthShowing tell of the figure so far.
	hasStones, isWorthShowing := k.First > 1, false
	for i := k.First - 1; i <= k.Last; i++ {
		covered := slices.IndexFunc(drawn, func(s record.Sign) bool { return i >= k.First && s.At == k.Line[i].Move.At })
		if covered >= 0 && c.notesLastMove && i == k.Line.Last() && taken == len(remarks) && drawn[covered].Text() != "" {
			whole := until(i)
			whole.endsOnLetter = true
			return whole
		}
		if covered >= 0 {
			return until(remarks[taken-1].step)
		}
		if i >= k.First && isWorthShowing && game.SetsUp(k.Line[i].Nodes[0]) {
			return until(i - 1)
		}
		isWorthShowing = isWorthShowing || i >= k.First
		hasComment := false
		for ; taken < len(remarks) && remarks[taken].step <= i; taken++ {
			r := remarks[taken]
			if r.setsUp && isWorthShowing {
				return until(i)
			}
			signs := c.signsToDraw(record.Stretch{Line: k.Line, First: k.First, Last: i}, r)
			if record.Clash(drawn, signs) || counted*r.hundreds < 0 {
				return until(remarks[taken-1].step)
			}
			drawn, counted = append(drawn, signs...), cmp.Or(counted, r.hundreds)
			hasStones = hasStones || r.setsUp
			hasComment = hasComment || r.hasComment
			isWorthShowing = isWorthShowing || r.hasComment && hasStones
		}
		if c.breaks.AtComments && hasComment && i >= k.First {
			return until(i)
		}
	}
	return until(k.Last)
}

func (c cutter) signsToDraw(k record.Stretch, r remark) []record.Sign {
	if !c.drawsMarks || !r.showsSigns() {
		return nil
	}
	isUndrawn := func(s record.Sign) bool { return k.RepeatsMove(s, c.number) || c.hides(k, c.number, r.node, s) }
	return slices.DeleteFunc(record.SignsOf(c.Game, r.node), isUndrawn)
}
