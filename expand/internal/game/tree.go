package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/internal/points"
	"gobantex/grammar"
	"gobantex/grammar/coord"
	"gobantex/grammar/sgf"
)

// Tree returns all nodes of the game, each before its children.
func (g *Game) Tree() []*sgf.Node {
	var nodes []*sgf.Node
	for n := g.Root; n != nil; {
		nodes = append(nodes, n)
		if n.Child != nil {
			n = n.Child
			continue
		}
		for n != nil && n.Sibling == nil {
			n = n.Parent
		}
		if n != nil {
			n = n.Sibling
		}
	}
	g.Spend(len(nodes))
	return nodes
}

// A Path names a line of a game. The zero value is the main line.
type Path struct {
	// Choices are those at each fork, as in "3.1", or the moves from the start, as in "D4, pass, C6".
	Choices grammar.Text
	// Branch, unless nil, has the point by which the path leaves that line at the move BranchAt, and then those that it takes at later forks.
	Branch   grammar.Text
	BranchAt int
}

// IsGiven reports whether the path may name another line than the main one.
func (p Path) IsGiven() bool { return p.Choices.Len() > 0 || p.Branch != nil }

// Variation returns the line that a path names.
func (g *Game) Variation(path Path, useI bool) Line { return g.Through(g.Reached(path, useI)) }

// Reached returns the node of a path's last choice. For the main line that is the root.
func (g *Game) Reached(path Path, useI bool) *sgf.Node {
	var node *sgf.Node
	if strings.Trim(path.Choices.Trim().String(), "0123456789. ") == "" {
		node = g.followChoices(path.Choices)
	} else {
		node = g.followMoves(path.Choices, useI)
	}
	if path.Branch == nil {
		return node
	}
	return g.followBranch(g.Through(node), path, useI)
}

func (g *Game) reportMissing(at grammar.Span, what string) {
	g.Report(grammar.SGFSelection.At(at, "the record has no "+what).WithFix("gobantex list shows its variations").AsError())
}

// nextFork returns the first one from a node on, or else the end of its line.
func nextFork(n *sgf.Node) *sgf.Node {
	for n.Child != nil && !n.IsFork() {
		n = n.Child
	}
	return n
}

// followChoices returns the last node that a path such as "3.1" reaches.
func (g *Game) followChoices(path grammar.Text) *sgf.Node {
	text := path.Trim().String()
	node := g.Root
	for choice := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '.' || r == ' ' }) {
		node = nextFork(node)
		children := slices.Collect(node.Children())
		g.Spend(len(children))
		n, _ := strconv.Atoi(choice) // one too large to read is no choice either
		if n < 1 || n > max(1, len(children)) {
			g.reportMissing(path.Place(), "variation "+text)
			break
		}
		if len(children) > 0 {
			node = children[n-1]
		}
	}
	return node
}

var blankBetweenMoves = grammar.Pattern(`(?:\d|pass)(\s)\s*[A-Zp]`)

// withCommas parts the moves of a list such as "R16 P17".
func withCommas(path grammar.Text) grammar.Text {
	var parted grammar.Text
	for {
		match := blankBetweenMoves().FindStringSubmatchIndex(path.String())
		if match == nil {
			return append(parted, path...)
		}
		parted = append(append(parted, path.Slice(0, match[2])...), grammar.Generated(",", path.Place())...)
		path = path.Slice(match[3], path.Len())
	}
}

// readMoves returns those in the value of a key.
func (g *Game) readMoves(text grammar.Text, key string, useI bool) (coord.List, []points.Entry) {
	list := new(coord.Parser).Parse(withCommas(text))
	frame := points.Frame{Size: g.Size, Window: g.Size.Whole(), UseI: useI}
	return list, frame.Resolve(points.Request{List: list, Purpose: points.Moves, Command: key}, g.Report)
}

// followMoves returns the last node that a list of moves reaches.
func (g *Game) followMoves(path grammar.Text, useI bool) *sgf.Node {
	list, moves := g.readMoves(path, "variation", useI)
	node := g.Root
	for i, move := range moves {
		if move.IsUnreadable() {
			g.reportMissing(path.Place(), fmt.Sprintf("variation whose move %d cannot be read", i+1))
			break
		}
		found := g.choiceAt(g.Continuations(node, i == 0), move.At)
		if found == nil {
			g.reportMissing(list.Place(list.Items[move.Item]), fmt.Sprintf("variation with this move %d", i+1))
			break
		}
		node = found
	}
	return node
}

// Continuations returns the nearest nodes below n, or with countSelf at n, that hold a move.
func (g *Game) Continuations(n *sgf.Node, countSelf bool) []*sgf.Node {
	var found []*sgf.Node
	stack := []*sgf.Node{n}
	passed := 0
	for ; len(stack) > 0; passed++ {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if top.Move() != nil && (top != n || countSelf) {
			found = append(found, top)
			continue
		}
		start := len(stack)
		stack = slices.AppendSeq(stack, top.Children())
		slices.Reverse(stack[start:])
	}
	g.Spend(passed)
	return found
}

// PathTo returns the choices, as in "3.1", that lead to a node. It is empty if no fork precedes it.
func PathTo(n *sgf.Node) string {
	var choices []string
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.IsFork() {
			choices = append(choices, strconv.Itoa(1+slices.Index(slices.Collect(n.Parent.Children()), n)))
		}
	}
	slices.Reverse(choices)
	return strings.Join(choices, ".")
}
