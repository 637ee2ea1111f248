// Package record turns a game record into boards and text. It draws through
// package diagram, as hand-written commands do.
package record

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/coord"
	"gobantex/grammar/sgf"
)

// A Game is a record laid on a board.
type Game struct {
	*sgf.Game
	Size   board.Size
	Report func(grammar.Diagnostic)

	written                          board.Size
	transpose, fromRight, fromBottom bool
}

// Open reads the size of a game. It returns nil, having said why, if this is no game of Go.
func Open(g *sgf.Game, source style.Source, report func(grammar.Diagnostic)) *Game {
	game := &Game{
		Game: g, Report: report, written: board.Size{Columns: 19, Rows: 19}, transpose: source.Transpose,
		fromRight: strings.HasSuffix(source.Origin, "right"), fromBottom: strings.HasPrefix(source.Origin, "bottom"),
	}
	if p := g.Root.Get("GM"); p != nil && !slices.Contains([]string{"1", "", "go"}, strings.ToLower(strings.TrimSpace(p.Values[0]))) {
		report(grammar.SGFSyntax.At(g.Place(p), "this is the record of another game than Go"))
		return nil
	}
	if p := game.header("SZ"); p != nil && strings.TrimSpace(p.Values[0]) != "" {
		var ok bool
		game.written, ok = style.ParseSize(strings.Replace(p.Values[0], ":", "x", 1))
		if !ok {
			report(grammar.SGFSyntax.At(g.Place(p), grammar.Quote(p.Values[0])+" is not the size of a board"))
			return nil
		}
	}
	game.Size = game.written
	if game.transpose {
		game.Size = board.Size{Columns: game.written.Rows, Rows: game.written.Columns}
	}
	return game
}

// header finds a property in the root, or in a node between it and the first move.
func (g *Game) header(name string) *sgf.Property {
	for n := g.Root; n != nil; n = n.Child {
		if p := n.Get(name); p != nil || n.Move() != nil {
			return p
		}
	}
	return nil
}

// Info returns the text of a property that describes the whole game.
func (g *Game) Info(name string) string {
	p := g.header(name)
	if p == nil {
		return ""
	}
	return strings.TrimSpace((&sgf.Node{Properties: []sgf.Property{*p}}).Text(name))
}

func (g *Game) point(value string) (board.Point, bool) {
	column, row, ok := sgf.Point(value)
	if g.transpose {
		column, row = row, column
	}
	p := board.Point{Column: column, Row: row}
	ok = ok && g.Size.Contains(p)
	if g.fromRight {
		p.Column = g.Size.Columns + 1 - column
	}
	if !g.fromBottom {
		p.Row = g.Size.Rows + 1 - row
	}
	return p, ok
}

func (g *Game) warnOfPoint(p *sgf.Property, value, consequence string) {
	g.Report(grammar.SGFContent.At(g.Place(p),
		fmt.Sprintf("%s is not a point of this %s board, %s", grammar.Quote(value), g.written, consequence)))
}

// Points returns those of a list, with its rectangles written out.
func (g *Game) Points(p *sgf.Property) []board.Point {
	var all []board.Point
	for _, value := range p.Values {
		first, second, compressed := strings.Cut(value, ":")
		if !compressed {
			second = first
		}
		a, aOK := g.point(first)
		b, bOK := g.point(second)
		switch {
		case aOK && bOK && len(all) < 4*g.Size.Columns*g.Size.Rows:
			all = slices.AppendSeq(all, rules.Points(board.Between(a, b)))
		case (!aOK || !bOK) && strings.TrimSpace(value) != "":
			g.warnOfPoint(p, value, "so this "+p.Name+" leaves it out")
		}
	}
	return all
}

// MoveOf returns the move that a B or W stands for.
func (g *Game) MoveOf(p *sgf.Property) board.Move {
	m := board.Move{Player: board.Black}
	if p.Name == "W" {
		m.Player = board.White
	}
	at, ok := g.point(p.Values[0])
	if len(p.Values) > 1 {
		g.Report(grammar.SGFContent.At(g.Place(p), "this move has several points; the first is played"))
	}
	if ok {
		m.At = at
	} else if value := strings.TrimSpace(p.Values[0]); value != "" && value != "tt" && !strings.EqualFold(value, "pass") {
		g.warnOfPoint(p, value, "so the move counts as a pass")
	}
	return m
}

// SetUp passes on the AB, AW and AE of a node. AE has the player Neutral.
func (g *Game) SetUp(n *sgf.Node, put func(board.Move)) {
	for i := range n.Properties {
		p := &n.Properties[i]
		if len(p.Name) != 2 || p.Name[0] != 'A' {
			continue
		}
		if player := strings.IndexByte("EBW", p.Name[1]); player >= 0 {
			for _, at := range g.Points(p) {
				put(board.Move{At: at, Player: board.Player(player)})
			}
		}
	}
}

// A Step is a move with the nodes that belong to it: its own and the moveless
// ones after it. Step 0 of a line has no move.
type Step struct {
	Move board.Move
	// Number is the move's number, which MN may have changed.
	Number int
	Nodes  []*sgf.Node
	// printMode and view are the PM and the VW in force.
	printMode int
	view      *sgf.Property
}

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

// Last is the index of the last move.
func (l Line) Last() int { return len(l) - 1 }

// End resolves the option to.
func (l Line) End(to int) int {
	if to < 0 {
		to += l.Last()
	}
	return min(max(to, 0), l.Last())
}

// lastStone is the index of the last move before the passes that end the line.
func (l Line) lastStone() int {
	i := l.Last()
	for i > 0 && l[i].Move.IsPass() {
		i--
	}
	return i
}

// inForce returns the latest property of a name up to step i, or nil.
func (l Line) inForce(name string, i int) *sgf.Property {
	for ; i >= 0; i-- {
		if p := l[i].Get(name); p != nil {
			return p
		}
	}
	return nil
}

func integer(p *sgf.Property, otherwise int) int {
	if p == nil {
		return otherwise
	}
	n, err := strconv.ParseInt(strings.TrimSpace(p.Values[0]), 10, 24)
	if err != nil {
		return otherwise
	}
	return int(n)
}

// Through returns the line that passes a node and then follows first children.
func (g *Game) Through(node *sgf.Node) Line {
	nodes := make([]*sgf.Node, 0, min(g.Nodes, 400))
	for n := node; n != nil; n = n.Parent {
		nodes = append(nodes, n)
	}
	slices.Reverse(nodes)
	for n := node.Child; n != nil; n = n.Child {
		nodes = append(nodes, n)
	}
	line := make(Line, 1, len(nodes)+1)
	var view *sgf.Property
	start, next, printMode := 0, 1, 1
	for i, n := range nodes {
		next = integer(n.Get("MN"), next)
		if p := n.Move(); p != nil {
			line = append(line, Step{Move: g.MoveOf(p), Number: next})
			start, next = i, next+1
		}
		step := &line[line.Last()]
		printMode, view = integer(n.Get("PM"), printMode), cmp.Or(n.Get("VW"), view)
		step.Nodes, step.printMode, step.view = nodes[start:i+1], printMode, view
	}
	return line
}

// Variation returns the line that the option variation names.
func (g *Game) Variation(spec grammar.Text, useI bool) Line {
	text, node := spec.Trim().String(), g.Root
	miss := func(at grammar.Span, what string) Line {
		g.Report(grammar.SGFSelection.At(at, "the record has no "+what+"; from there the main continuation is drawn"))
		return g.Through(node)
	}
	if strings.Trim(text, "0123456789. ") == "" {
		for choice := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '.' || r == ' ' }) {
			for node.Child != nil && node.Child.Sibling == nil {
				node = node.Child
			}
			children := slices.Collect(node.Children())
			n, _ := strconv.Atoi(choice)
			if n < 1 || n > max(1, len(children)) {
				return miss(spec.Place(), "variation "+text)
			}
			if len(children) > 0 {
				node = children[n-1]
			}
		}
		return g.Through(node)
	}
	list := new(coord.Parser).Parse(spec)
	frame := points.Frame{Size: g.Size, Window: g.Size.Whole(), UseI: useI}
	for i, e := range frame.Resolve(points.Request{List: list, Purpose: points.Moves, Command: "variation"}, g.Report) {
		next := continuations(node, i == 0)
		found := slices.IndexFunc(next, func(n *sgf.Node) bool { return g.MoveOf(n.Move()).At == e.At })
		if found < 0 {
			return miss(list.Place(list.Items[e.Item]), fmt.Sprintf("variation with this move %d", i+1))
		}
		node = next[found]
	}
	return g.Through(node)
}

// continuations returns the nearest nodes below n, or with countSelf at n, that hold a move.
func continuations(n *sgf.Node, countSelf bool) []*sgf.Node {
	var found []*sgf.Node
	for stack := []*sgf.Node{n}; len(stack) > 0; {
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
	return found
}

// View returns the window of the VW in force at step i, or the zero Window.
func (g *Game) View(line Line, i int) board.Window {
	var view board.Window
	if p := line[min(i, line.Last())].view; p != nil {
		for _, at := range g.Points(p) {
			view = view.Union(board.Between(at, at))
		}
	}
	return view
}
