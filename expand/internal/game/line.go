package game

import (
	"cmp"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar/sgf"
)

// A Step is a move with the nodes that belong to it: its own and the moveless
// ones after it. Step 0 of a line has no move.
type Step struct {
	Move board.Move
	// Number is the move's number, which MN may have changed.
	Number int
	Nodes  []*sgf.Node
	// PrintMode and View are the PM and the VW in force.
	PrintMode int
	View      *sgf.Property
}

// StepOf returns one that has only a node, for the sake of its text.
func StepOf(n *sgf.Node) Step { return Step{Nodes: []*sgf.Node{n}} }

// Get returns the last property of a name in the step, or nil.
func (s Step) Get(name string) *sgf.Property {
	for _, n := range slices.Backward(s.Nodes) {
		if p := n.Get(name); p != nil {
			return p
		}
	}
	return nil
}

// Text returns the texts of a property in all the step's nodes.
func (s Step) Text(name, separator string) string {
	var texts []string
	for _, n := range s.Nodes {
		if text := n.Text(name); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, separator)
}

// A Line is one way through a game: step i holds move i.
type Line []Step

// Through returns the line that passes a node and then follows first children.
func (g *Game) Through(node *sgf.Node) Line {
	for node.Child != nil {
		node = node.Child
	}
	return g.UpTo(node)
}

// UpTo returns the line that ends with a node, whatever follows that in the record.
func (g *Game) UpTo(last *sgf.Node) Line {
	depth := 0
	for n := last; n != nil; n = n.Parent {
		depth++
	}
	nodes := make([]*sgf.Node, depth)
	for n := last; n != nil; n = n.Parent {
		depth--
		nodes[depth] = n
	}

	g.Spend(len(nodes))
	line := make(Line, 1, len(nodes)+1)
	var view *sgf.Property
	stepStart, number, printMode := 0, 1, 1
	for i, n := range nodes {
		number = Integer(n.Get("MN"), number)
		if move := n.Move(); move != nil {
			line = append(line, Step{Move: g.MoveOf(move), Number: number})
			stepStart = i
			number++
		}
		printMode = Integer(n.Get("PM"), printMode)
		view = cmp.Or(n.Get("VW"), view)
		step := &line[line.Last()]
		step.Nodes, step.PrintMode, step.View = nodes[stepStart:i+1], printMode, view
	}
	return line
}

// Kept is Through for one of many lines that stay in memory. A very long one counts as more work, which bounds that.
func (g *Game) Kept(node *sgf.Node) Line {
	const longestGame, weight = 500, 50
	line := g.Through(node)
	g.Spend(weight * max(0, len(line)-longestGame))
	return line
}

// ToPlay is the side that starts: that of PL, or else of the first move, or else Neutral.
func (l Line) ToPlay() board.Player {
	if pl := l[0].Get("PL"); pl != nil {
		return PlayerOf(pl)
	}
	if l.Last() > 0 {
		return l[1].Move.Player
	}
	return board.Neutral
}

// Last is the index of the last move.
func (l Line) Last() int { return len(l) - 1 }

// End returns the index of move to, which counts from the end if it is negative.
func (l Line) End(to int) int {
	if to < 0 {
		to += l.Last()
	}
	return min(max(to, 0), l.Last())
}

// Start returns the index of move from. A negative one counts back from the move last,
// before any passes that end the line: -1 is that move itself.
func (l Line) Start(from, last int) int {
	if from < 0 {
		return max(1, min(last, l.LastStone())+1+from)
	}
	return from
}

// LastStone is the index of the last move before the passes that end the line.
func (l Line) LastStone() int {
	i := l.Last()
	for i > 0 && l[i].Move.IsPass() {
		i--
	}
	return i
}

// InForce returns the latest property of a name up to step i, or nil.
func (l Line) InForce(name string, i int) *sgf.Property {
	for ; i >= 0; i-- {
		if p := l[i].Get(name); p != nil {
			return p
		}
	}
	return nil
}

// Leaf is the node that ends the line.
func (l Line) Leaf() *sgf.Node {
	nodes := l[l.Last()].Nodes
	return nodes[len(nodes)-1]
}

// IsMain reports whether the line takes the first choice at every fork.
func (l Line) IsMain() bool {
	for _, step := range l {
		for _, n := range step.Nodes {
			if n.Parent != nil && n.Parent.Child != n {
				return false
			}
		}
	}
	return true
}

// Fork returns the first move at which another line leaves l.
func (l Line) Fork(other Line) int {
	shared := min(len(l), len(other))
	for i := range shared {
		if i > 0 && l[i].Nodes[0] != other[i].Nodes[0] {
			return i
		}
		if !slices.Equal(l[i].Nodes, other[i].Nodes) {
			return i + 1
		}
	}
	return shared
}

// View returns the window of the VW in force at step i, or the zero Window.
func (g *Game) View(line Line, i int) board.Window {
	var view board.Window
	if p := line[min(i, line.Last())].View; p != nil {
		for _, at := range g.Points(p) {
			view = view.Union(board.Between(at, at))
		}
	}
	return view
}

// ExtentOfSteps returns the box around all that some steps place.
func (g *Game) ExtentOfSteps(steps []Step) board.Window {
	var box board.Window
	for _, step := range steps {
		box = box.Union(g.Extent(step.Nodes))
	}
	return box
}
