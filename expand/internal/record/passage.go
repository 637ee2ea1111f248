package record

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/style"
	"gobantex/grammar/sgf"
)

// This file cuts a commented line into figures, on each of which all that its comments refer to can be drawn.

// A remark is a node with a comment, and the step that it belongs to.
type remark struct {
	step int
	node *sgf.Node
}

// A passage is the moves of one figure, and the remarks that go with it.
type passage struct {
	Stretch
	remarks []remark
}

func (p passage) nodes() []*sgf.Node {
	nodes := make([]*sgf.Node, len(p.remarks))
	for i, r := range p.remarks {
		nodes[i] = r.node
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
		passages = append(passages, next)
		whole.First, remarks = next.Last+1, remarks[len(next.remarks):]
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

// first returns the longest passage at the start of a stretch. At a clash, it ends with the remark before.
func (c cutter) first(k Stretch, remarks []remark) passage {
	var drawn []sign
	taken := 0
	until := func(last int) passage {
		return passage{Stretch{k.Line, k.First, max(last, k.First-1)}, remarks[:taken]}
	}
	for i := k.First - 1; i <= k.Last; i++ {
		if i >= k.First && slices.ContainsFunc(drawn, func(s sign) bool { return s.at == k.Line[i].Move.At }) {
			return until(remarks[taken-1].step)
		}
		before := taken
		for ; taken < len(remarks) && remarks[taken].step <= i; taken++ {
			signs := c.signsToDraw(Stretch{k.Line, k.First, i}, remarks[taken].node)
			if clash(drawn, signs) {
				return until(remarks[taken-1].step)
			}
			drawn = append(drawn, signs...)
		}
		if c.options.BreaksAtComments && taken > before && i >= k.First {
			return until(i)
		}
	}
	return until(k.Last)
}

func (c cutter) signsToDraw(k Stretch, n *sgf.Node) []sign {
	if !c.options.Marks {
		return nil
	}
	return slices.DeleteFunc(signsOf(c.Game, n), func(s sign) bool { return k.repeatsMove(s, c.number) })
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
