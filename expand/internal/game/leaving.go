package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file reads and writes the key "branch", which names a side line by the move where it leaves.

// choiceAt returns the first of some nodes whose move is on a point, or nil.
func (g *Game) choiceAt(choices []*sgf.Node, at board.Point) *sgf.Node {
	i := slices.IndexFunc(choices, func(n *sgf.Node) bool { return g.MoveOf(n.Move()).At == at })
	if i < 0 {
		return nil
	}
	return choices[i]
}

// choicesFor returns the nodes that could be a move of a line. That may be the one after its last.
func (g *Game) choicesFor(line Line, move int) []*sgf.Node {
	if move == 1 {
		return g.Continuations(g.Root, true)
	}
	return g.Continuations(line[move-1].Nodes[0], false)
}

// laterChoice returns the choice on a point at the first fork after a node that has one, or nil. At other forks it takes the first.
func (g *Game) laterChoice(node *sgf.Node, at board.Point) *sgf.Node {
	for choices := g.Continuations(node, false); len(choices) > 0; choices = g.Continuations(choices[0], false) {
		found := g.choiceAt(choices, at)
		if found != nil && len(choices) > 1 {
			return found
		}
	}
	return nil
}

// followBranch returns the last node that the key reaches from a line.
func (g *Game) followBranch(line Line, path Path, useI bool) *sgf.Node {
	list, moves := g.readMoves(path.Branch, "branch", useI)
	if len(moves) == 0 || slices.ContainsFunc(moves, points.Entry.IsUnreadable) {
		g.reportMissing(path.Branch.Place(), "branch whose moves cannot be read")
		return line.Leaf()
	}
	if path.BranchAt > line.Last()+1 {
		g.reportMissing(path.Branch.Place(), fmt.Sprintf("move %d: this line ends at %d", path.BranchAt, line.Last()))
		return line.Leaf()
	}
	choices := g.choicesFor(line, path.BranchAt)
	node := g.choiceAt(choices, moves[0].At)
	if node == nil {
		message := fmt.Sprintf("no variation starts at %s at move %d", moves[0].Name(useI), path.BranchAt)
		d := grammar.SGFSelection.At(list.Place(list.Items[moves[0].Item]), message)
		g.Report(d.WithFix(g.adviceOn(choices, useI)).AsError())
		return line.Leaf()
	}
	for _, move := range moves[1:] {
		later := g.laterChoice(node, move.At)
		if later == nil {
			g.reportMissing(list.Place(list.Items[move.Item]), "later fork with the choice "+move.Name(useI))
			break
		}
		node = later
	}
	return node
}

func (g *Game) adviceOn(choices []*sgf.Node, useI bool) string {
	if len(choices) < 2 {
		return "the record has no fork there; gobantex list --variations shows its forks"
	}
	names := make([]string, len(choices))
	for i, n := range choices {
		names[i] = g.nameOfMove(n, useI)
	}
	return "write one of: " + strings.Join(names, ", ")
}

func (g *Game) nameOfMove(n *sgf.Node, useI bool) string {
	move := g.MoveOf(n.Move())
	return points.Entry{At: move.At, Pass: move.IsPass()}.Name(useI)
}

// A leaving is how the key reaches a node of the tree.
type leaving struct {
	// key is its items so far, and last the node that they lead to. Both are zero on the main line.
	key  string
	last *sgf.Node
	// passed are the forks since then, at which it has taken the first choice.
	passed []*sgf.Node
	// isLost says that the key cannot name the line.
	isLost bool
}

// taking returns how the key reaches a choice at a fork. move is the number of that choice.
func (g *Game) taking(l leaving, choice *sgf.Node, move int) leaving {
	isFirst := choice == choice.Parent.Child
	if l.isLost || choice.Move() == nil && !isFirst {
		return leaving{isLost: true}
	}
	if isFirst {
		if l.last != nil {
			l.passed = append(slices.Clip(l.passed), choice)
		}
		return l
	}
	at := g.MoveOf(choice.Move()).At
	if g.choiceAt(g.Continuations(choice.Parent, false), at) != choice {
		return leaving{isLost: true} // an earlier choice is on the same point
	}
	if l.last == nil {
		return leaving{key: strconv.Itoa(move) + ", " + g.nameOfMove(choice, false), last: choice}
	}
	// An earlier fork may have a choice on this point too. Then the key must name the way past that.
	for _, first := range l.passed {
		if g.choiceAt(g.Continuations(first.Parent, false), at) == nil {
			continue
		}
		if first.Move() == nil || g.laterChoice(l.last, g.MoveOf(first.Move()).At) != first {
			return leaving{isLost: true}
		}
		l.key, l.last = l.key+", "+g.nameOfMove(first, false), first
	}
	return leaving{key: l.key + ", " + g.nameOfMove(choice, false), last: choice}
}

// spell returns the value of the key for a choice that it reaches, without braces. It is empty if there is none.
func (g *Game) spell(l leaving, choice *sgf.Node, move int) string {
	if l.last == nil && !l.isLost && choice.Move() != nil {
		return strconv.Itoa(move) + ", " + g.nameOfMove(choice, false)
	}
	return l.key
}
