package game

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/grammar/sgf"
)

// A Verdict is what a problem's record says of one of its lines.
type Verdict uint8

// The verdicts.
const (
	Unjudged Verdict = iota
	Correct
	Wrong
)

func verdictOf(correct bool) Verdict {
	if correct {
		return Correct
	}
	return Wrong
}

// signOf returns what a node says for the side that is to solve the problem. mover has made the last move.
func signOf(n *sgf.Node, solver, mover board.Player) Verdict {
	for _, text := range []string{n.Text("N"), n.Text("C")} {
		if said := verdictIn(text, solver); said != Unjudged {
			return said
		}
	}
	has := func(name string) bool { return n.Get(name) != nil }
	switch {
	case has("GB") || has("GW"):
		return verdictOf(has("GB") == (solver == board.Black))
	case mover != board.Neutral && (has("TE") || has("BM")):
		return verdictOf(has("TE") == (mover == solver))
	case has("WV"):
		return Wrong
	case has("CH"):
		return Correct
	}
	return Unjudged
}

// A Solution is one line of a problem, from the start to a leaf.
type Solution struct {
	Line    Line
	Verdict Verdict
	// StartsWell says that a line without a verdict begins with moves that are called correct.
	StartsWell bool
}

// A judge reads each node of a problem once, however many lines pass it.
type judge struct {
	solver board.Player
	signs  map[*sgf.Node]Verdict
	// stems are the nodes that have a sign somewhere below them.
	stems map[*sgf.Node]bool
}

// lastSign returns the last node of a line that has a sign, or nil. What all lines share
// before the first move states the problem, and judges none of them.
func (j judge) lastSign(line Line) *sgf.Node {
	for i, step := range slices.Backward(line) {
		nodes := step.Nodes
		if i == 0 {
			nodes = afterFork(nodes)
		}
		for _, n := range slices.Backward(nodes) {
			if _, isRead := j.signs[n]; !isRead {
				j.signs[n] = signOf(n, j.solver, step.Move.Player)
			}
			if j.signs[n] != Unjudged {
				return n
			}
		}
	}
	return nil
}

// afterFork returns the nodes from the first that has an alternative.
func afterFork(nodes []*sgf.Node) []*sgf.Node {
	first := slices.IndexFunc(nodes, func(n *sgf.Node) bool { return n.Parent != nil && n.Parent.IsFork() })
	if first < 0 {
		return nil
	}
	return nodes[first:]
}

// Solutions returns the lines that have a move, as long as more agrees. Each is judged by its last sign.
func (g *Game) Solutions(solver board.Player, more func() bool) []Solution {
	j := judge{solver: solver, signs: map[*sgf.Node]Verdict{}, stems: map[*sgf.Node]bool{}}
	var all []Solution
	var lastSigns []*sgf.Node
	for _, leaf := range g.Tree() {
		if leaf.Child != nil || !more() {
			continue
		}
		line := g.Kept(leaf)
		if line.Last() == 0 {
			continue
		}
		if j.solver == board.Neutral {
			j.solver = line[1].Move.Player
		}
		last := j.lastSign(line)
		for n := last; n != nil && !j.stems[n.Parent]; n = n.Parent {
			j.stems[n.Parent] = true
		}
		all, lastSigns = append(all, Solution{Line: line, Verdict: j.signs[last]}), append(lastSigns, last)
	}
	for i, last := range lastSigns {
		if all[i].Verdict == Correct && j.stems[last] { // "Correct so far": the branches tell the rest
			all[i].Verdict, all[i].StartsWell = Unjudged, true
		}
	}
	j.failDepartures(all)
	return all
}

// failDepartures calls those lines without a verdict wrong in which the solver leaves the correct ones.
// One in which the opponent leaves them is another defence, and may well succeed.
func (j judge) failDepartures(all []Solution) {
	onCorrectLine := map[*sgf.Node]bool{}
	for _, s := range all {
		for n := s.Line.Leaf(); s.Verdict == Correct && n != nil && !onCorrectLine[n]; n = n.Parent {
			onCorrectLine[n] = true
		}
	}
	for i, s := range all {
		if s.Verdict != Unjudged || len(onCorrectLine) == 0 {
			continue
		}
		moves := s.Line[1:]
		leaves := slices.IndexFunc(moves, func(step Step) bool { return !onCorrectLine[step.Nodes[0]] })
		if leaves <= 0 || moves[leaves].Move.Player == j.solver {
			all[i].Verdict = Wrong
		}
	}
}
