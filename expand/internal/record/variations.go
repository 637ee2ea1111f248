package record

import (
	"fmt"
	"slices"

	"gobantex/expand/internal/game"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// maxSideLines bounds the variations of one command: each replays its game.
const maxSideLines = 2000

// sideLines returns the variations to draw beside the moves of main up to last.
func (s *Series) sideLines(g *game.Game, main game.Line, last int) []Stretch {
	o := s.Options.Variations
	var sides []Stretch
	seen := map[*sgf.Node]bool{main.Leaf(): true}
	add := func(line game.Line, fork int) {
		if leaf := line.Leaf(); !seen[leaf] {
			seen[leaf] = true
			sides = append(sides, Stretch{line, min(fork, line.Last()+1), line.Last()})
		}
	}
	visited := 0
	var explore func(line game.Line, from, to, depth int)
	explore = func(line game.Line, from, to, depth int) {
		for _, step := range line[from : to+1] {
			for _, n := range step.Nodes {
				for _, child := range alternatives(n, line[from], depth) {
					visited++
					if visited > maxSideLines {
						g.Report(grammar.Limit.At(s.Context.At, fmt.Sprintf("the record has more than %d variations", maxSideLines)))
						return
					}
					side := g.Through(child)
					fork := line.Fork(side)
					if fork >= o.From && main.Fork(side) >= main.Start(s.Options.From, last) && (o.Which == "all" || s.isCommented(side, child, fork)) {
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
		add(side, main.Fork(side))
	}
	return sides
}

// alternatives returns the siblings of n. Those of the node that opens a side
// line belong to the line that it left.
func alternatives(n *sgf.Node, opening game.Step, depth int) []*sgf.Node {
	if n.Parent == nil || n.Parent.Child.Sibling == nil || depth > 1 && n == opening.Nodes[0] && n.Parent.Child != n {
		return nil
	}
	return slices.DeleteFunc(slices.Collect(n.Parent.Children()), func(sibling *sgf.Node) bool { return sibling == n })
}

func (s *Series) isCommented(side game.Line, first *sgf.Node, fork int) bool {
	commented := func(step game.Step) bool { return s.hasComment(step, s.Options) }
	return commented(game.Step{Nodes: []*sgf.Node{first}}) || slices.ContainsFunc(side[min(fork, len(side)):], commented)
}
