package record

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/style"
	"gobantex/grammar/sgf"
)

// This file cuts a commented line into figures, on each of which all that its comments refer to can be drawn.

// A remark is a node that has a comment or changes the position, and the step that it belongs to.
type remark struct {
	step               int
	node               *sgf.Node
	hasComment, setsUp bool
}

// A passage is the moves of one figure, and the remarks that go with it.
type passage struct {
	Stretch
	remarks []remark
	// before, if set, is a node of the last step whose stones wait for the next figure.
	before *sgf.Node
}

// comments returns the remarks that have one.
func (p passage) comments() []remark {
	return slices.DeleteFunc(slices.Clone(p.remarks), func(r remark) bool { return !r.hasComment })
}

func (p passage) nodes() []*sgf.Node {
	var nodes []*sgf.Node
	for _, r := range p.comments() {
		nodes = append(nodes, r.node)
	}
	return nodes
}

// A cutter makes the passages of one line.
type cutter struct {
	*game.Game
	options *style.Record
	// number gives the number that a step shows.
	number func(int) int
}

// cut returns at least one passage. remarks are in order, and none is past the end of the stretch.
func (c cutter) cut(whole Stretch, remarks []remark) []passage {
	var passages []passage
	for {
		next := c.first(Stretch{whole.Line, whole.First, c.longest(whole, len(passages))}, remarks)
		whole.First, remarks = next.Last+1, remarks[len(next.remarks):]
		if i := slices.IndexFunc(remarks, func(r remark) bool { return r.setsUp || r.step > next.Last }); i >= 0 && remarks[i].step == next.Last {
			next.before = remarks[i].node
		}
		passages = append(passages, next)
		if whole.First > whole.Last && len(remarks) == 0 {
			return passages
		}
	}
}

// longest returns the move at which figure n ends if nothing clashes.
func (c cutter) longest(rest Stretch, n int) int {
	last := rest.First - 1 + c.options.Step[min(n, len(c.options.Step)-1)]
	if last >= min(rest.Last, rest.Line.LastStone()) { // passes alone make no figure
		last = rest.Last
	}
	for i := max(rest.First-1, 1); c.options.Figures && i <= last; i++ {
		if start := figureStart(rest.Line, i); start > rest.First {
			return min(last, start-1)
		}
	}
	return last
}

// first returns the longest passage at the start of a stretch. At a clash it ends with the remark
// before, and where the record sets up another position it ends with the old one.
func (c cutter) first(k Stretch, remarks []remark) passage {
	var drawn []sign
	taken := 0
	until := func(last int) passage {
		return passage{Stretch: Stretch{k.Line, k.First, max(last, k.First-1)}, remarks: remarks[:taken]}
	}
	// hasStones and isWorthShowing tell of the figure so far.
	hasStones, isWorthShowing := k.First > 1, false
	for i := k.First - 1; i <= k.Last; i++ {
		if i >= k.First && slices.ContainsFunc(drawn, func(s sign) bool { return s.at == k.Line[i].Move.At }) {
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
			signs := c.signsToDraw(Stretch{k.Line, k.First, i}, r)
			if clash(drawn, signs) {
				return until(remarks[taken-1].step)
			}
			drawn, hasStones, hasComment = append(drawn, signs...), hasStones || r.setsUp, hasComment || r.hasComment
			isWorthShowing = isWorthShowing || r.hasComment && hasStones
		}
		if c.options.BreaksAtComments && hasComment && i >= k.First {
			return until(i)
		}
	}
	return until(k.Last)
}

func (c cutter) signsToDraw(k Stretch, r remark) []sign {
	if !c.options.Marks || !r.hasComment {
		return nil
	}
	return slices.DeleteFunc(signsOf(c.Game, r.node), func(s sign) bool { return k.repeatsMove(s, c.number) })
}

// clash reports whether the signs of a comment would be unclear among those drawn: if a point
// would have two, or a letter or shape would stand where only one of the comments has it.
func clash(drawn, signs []sign) bool {
	return hasRival(drawn, signs) || hasRival(signs, drawn)
}

func hasRival(signs, others []sign) bool {
	type placed struct {
		at board.Point
		face
	}
	same, points, faces := map[placed]bool{}, map[board.Point]bool{}, map[face]bool{}
	for _, s := range others {
		same[placed{s.at, s.face}], points[s.at], faces[s.face] = true, true, true
	}
	return slices.ContainsFunc(signs, func(s sign) bool { return !same[placed{s.at, s.face}] && (points[s.at] || faces[s.face]) })
}
