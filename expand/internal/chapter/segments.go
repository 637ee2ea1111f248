package chapter

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/points"
	"gobantex/grammar/sgf"
)

// This file cuts a tree into the segments that get a diagram each, and finds the part of the board that they keep to.

// A segment is the nodes from one fork to the next, or to the end of a line.
type segment struct {
	first, last *sgf.Node
	// parent is nil for the first, and depth counts the forks before it.
	parent  *segment
	depth   int
	choices []*segment
	// asides are the first nodes of the side lines that leave it, and are too slight for a diagram.
	asides []*sgf.Node
	// local is what has been played at its end.
	local locality

	// letter is that of its first move in the diagram of its parent. It is empty if that does not show the move.
	letter string
	// start and end are the places of its first and its last diagram among all.
	start, end int
	// moves are those of its last diagram.
	moves int
}

// A locality is the part of the board in which a line is played.
type locality struct {
	box board.Window
	// strays are the latest moves far outside the box, which are told as "elsewhere".
	strays []board.Point
}

func distance(box board.Window, at board.Point) int {
	return max(box.Min.Column-at.Column, at.Column-box.Max.Column, box.Min.Row-at.Row, at.Row-box.Max.Row)
}

// nearby is the most lines between two moves of one fight.
const nearby = 3

// isFar reports whether a point belongs to another part of the board.
func (l locality) isFar(at board.Point) bool {
	const widestCorner = 11
	size := l.box.Union(board.Between(at, at)).Size()
	return l.box != board.Window{} && max(size.Columns, size.Rows) > widestCorner && distance(l.box, at) > nearby
}

// with returns the locality after a move. One that answers a stray makes both part of the line.
func (l locality) with(at board.Point) locality {
	const mostStrays = 8
	answered := slices.IndexFunc(l.strays, func(stray board.Point) bool { return distance(board.Between(stray, stray), at) <= nearby })
	switch {
	case at.IsZero():
	case !l.isFar(at):
		l.box = l.box.Union(board.Between(at, at))
	case answered >= 0:
		l.box = l.box.Union(board.Between(at, l.strays[answered]))
	default:
		l.strays = append(slices.Clone(l.strays[max(0, len(l.strays)-mostStrays):]), at)
	}
	return l
}

func (l locality) after(g *game.Game, n *sgf.Node) locality {
	g.SetUp(n, func(stone board.Move, _ *sgf.Property) {
		if stone.Player != board.Neutral {
			l.box = l.box.Union(board.Between(stone.At, stone.At))
		}
	})
	if n.Move() == nil {
		return l
	}
	return l.with(g.MoveOf(n.Move()).At)
}

// segmentsFrom returns those of the tree below a node, each before its choices. The first starts after the fork above that node.
func (t *tree) segmentsFrom(chosen *sgf.Node) []*segment {
	root := &segment{first: startOfChoice(chosen)}
	for _, step := range t.game.UpTo(chosen) {
		for _, n := range step.Nodes {
			root.local = root.local.after(t.game, n)
		}
	}
	var all []*segment
	for stack := []*segment{root}; len(stack) > 0; {
		s := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		all = append(all, s)
		s.last = chosen
		if s != root {
			s.last, s.local = s.first, s.parent.local.after(t.game, s.first)
		}
		t.extend(s)
		for child := range s.last.Children() {
			s.choices = append(s.choices, &segment{first: child, parent: s, depth: s.depth + 1})
		}
		stack = append(stack, s.choices...)
		slices.Reverse(stack[len(stack)-len(s.choices):])
	}
	return all
}

// startOfChoice returns the first node after the last fork above one, or the root.
func startOfChoice(n *sgf.Node) *sgf.Node {
	for n.Parent != nil && !n.Parent.IsFork() {
		n = n.Parent
	}
	return n
}

// extend moves the end of a segment on to the next fork that is worth diagrams.
func (t *tree) extend(s *segment) {
	for s.last.Child != nil {
		others := slices.Collect(s.last.Children())[1:]
		switch {
		case s.depth >= t.own.Depth:
		case slices.ContainsFunc(others, t.isWorthDiagram) || len(others) > 0 && s.last.Child.Move() == nil:
			return
		default:
			s.asides = append(s.asides, others...)
		}
		s.last = s.last.Child
		s.local = s.local.after(t.game, s.last)
	}
}

// isWorthDiagram reports whether a side line is more than a move or two without a word.
func (t *tree) isWorthDiagram(first *sgf.Node) bool {
	const mostMoves = 2
	moves := 0
	for n := first; n != nil; n = n.Child {
		moves++
		isPlain := n.Move() != nil && !game.SetsUp(n) && n.Get("N") == nil && !t.isCommented(n)
		if !isPlain || moves > mostMoves || n != first && n.Sibling != nil {
			return true
		}
	}
	return false
}

// usualSize returns the lines that most diagrams of a tree need. It is that of the board if they roam over it.
func usualSize(segments []*segment, size board.Size) board.Size {
	const smallBoard = 13
	var columns, rows []int
	roaming, ends := 0, 0
	for _, s := range segments {
		window := points.BookWindow(s.local.box, size).Size()
		columns, rows = append(columns, window.Columns), append(rows, window.Rows)
		if s.choices == nil {
			ends++
		}
		if s.choices == nil && (len(s.local.strays) > 2 || window == size) {
			roaming++
		}
	}
	if 3*roaming > ends || max(size.Columns, size.Rows) <= smallBoard {
		return size
	}
	slices.Sort(columns)
	slices.Sort(rows)
	most := len(segments) * 2 / 3
	return board.Size{Columns: columns[most], Rows: rows[most]}
}

// windowAround returns the corner or the side of a board that holds a box with a line to spare, and has some lines at least.
func windowAround(box board.Window, least, size board.Size) board.Window {
	if box == (board.Window{}) {
		return size.Whole()
	}
	widen := func(low, high, wanted, lines int) (int, int) {
		const nearEdge = 2 // so few lines are not cut off
		fromLow, fromHigh := max(high+1, wanted), max(lines+2-low, wanted)
		switch {
		case min(fromLow, fromHigh) >= lines-nearEdge:
			return 1, lines
		case high < lines+1-low:
			return 1, fromLow
		}
		return lines + 1 - fromHigh, lines
	}
	box.Min.Column, box.Max.Column = widen(box.Min.Column, box.Max.Column, least.Columns, size.Columns)
	box.Min.Row, box.Max.Row = widen(box.Min.Row, box.Max.Row, least.Rows, size.Rows)
	return box
}
