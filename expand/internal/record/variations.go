package record

import (
	"fmt"
	"slices"

	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// maxSideLines bounds the variations of one command: each replays its game.
const maxSideLines = 2000

// forkOf returns the first move at which a line leaves another.
func forkOf(main, side Line) int {
	for i := range min(len(main), len(side)) {
		if i > 0 && main[i].Nodes[0] != side[i].Nodes[0] {
			return i
		}
		if !slices.Equal(main[i].Nodes, side[i].Nodes) {
			return i + 1
		}
	}
	return min(len(main), len(side))
}

// sideLines returns the variations to draw beside the moves of main up to last.
func (s *Series) sideLines(g *Game, main Line, last int) []Stretch {
	o := s.Options.Variations
	var sides []Stretch
	seen := map[*sgf.Node]bool{leafOf(main): true}
	add := func(line Line, fork int) {
		if leaf := leafOf(line); !seen[leaf] {
			seen[leaf] = true
			sides = append(sides, Stretch{line, min(fork, line.Last()+1), line.Last()})
		}
	}
	visited := 0
	var explore func(line Line, from, to, depth int)
	explore = func(line Line, from, to, depth int) {
		for _, step := range line[from : to+1] {
			for _, n := range step.Nodes {
				for _, child := range alternatives(n, line[from], depth) {
					visited++
					if visited > maxSideLines {
						g.Report(grammar.Limit.At(s.Context.At, fmt.Sprintf("the record has more than %d variations", maxSideLines)))
						return
					}
					side := g.Through(child)
					fork := forkOf(line, side)
					if fork >= o.From && forkOf(main, side) >= s.Options.From && (o.Which == "all" || s.isCommented(side, child, fork)) {
						add(side, fork)
					}
					if depth < o.Depth && fork <= side.Last() {
						explore(side, fork, side.Last(), depth+1)
					}
				}
			}
		}
	}
	if o.Which == "all" || o.Which == "commented" {
		explore(main, 0, last, 1)
	}
	for _, path := range o.Paths {
		side := g.Variation(path, s.settings(g).Goban.UseI)
		add(side, forkOf(main, side))
	}
	return sides
}

// alternatives returns the siblings of n. Those of the node that opens a side
// line belong to the line that it left.
func alternatives(n *sgf.Node, opening Step, depth int) []*sgf.Node {
	if n.Parent == nil || n.Parent.Child.Sibling == nil || depth > 1 && n == opening.Nodes[0] && n.Parent.Child != n {
		return nil
	}
	return slices.DeleteFunc(slices.Collect(n.Parent.Children()), func(sibling *sgf.Node) bool { return sibling == n })
}

func leafOf(line Line) *sgf.Node {
	nodes := line[line.Last()].Nodes
	return nodes[len(nodes)-1]
}

func (s *Series) isCommented(side Line, first *sgf.Node, fork int) bool {
	commented := func(step Step) bool { return s.Comment(step, s.Options) != "" }
	return commented(Step{Nodes: []*sgf.Node{first}}) || slices.ContainsFunc(side[min(fork, len(side)):], commented)
}
