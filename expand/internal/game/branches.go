package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// A Branch is one choice at a fork. The package expand describes its fields.
type Branch struct {
	Path, Branch string
	Depth        int
	After, Moves int
	First        board.Move
	Comment      string
}

// FirstLine returns that of a text, trimmed.
func FirstLine(text string) string {
	text = strings.TrimSpace(text)
	return text[:strings.IndexAny(text+"\n", "\r\n")]
}

// maxPathBytes bounds the paths of one game. In a deep tree they grow with the square of its size.
const maxPathBytes = 16 << 20

// Branches walks the tree. prefix is the path that leads to its root.
func (g *Game) Branches(prefix string) []Branch {
	movesLeft := map[*sgf.Node]int{} // from a node to the end of its main continuation
	for _, n := range slices.Backward(g.Tree()) {
		movesLeft[n] = movesLeft[n.Child] + countMove(n)
	}
	type visit struct {
		node *sgf.Node
		Branch
		leaving leaving
	}
	var branches []Branch
	pathBytes := 0
	for stack := []visit{{g.Root, Branch{Path: prefix}, leaving{isLost: prefix != ""}}}; len(stack) > 0; {
		v := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		fork, moves := g.describeBranch(v.node, &v.Branch)
		v.Moves = v.After + movesLeft[v.node]
		if v.node != g.Root {
			branches = append(branches, v.Branch)
		}
		first := len(stack)
		for child := range fork.Children() {
			choice := len(stack) - first + 1
			inner := Branch{Path: strings.TrimPrefix(v.Path+"."+strconv.Itoa(choice), "."), Depth: v.Depth + min(1, choice-1), After: v.After + moves}
			way := g.taking(v.leaving, child, inner.After+1)
			inner.Branch = g.spell(way, child, inner.After+1)
			stack = append(stack, visit{child, inner, way})
			pathBytes += len(inner.Path)
			if pathBytes > maxPathBytes {
				start := grammar.Span{Source: g.Source}
				g.Report(grammar.Limit.At(start, fmt.Sprintf("the paths of this game's variations take more than %d MB", maxPathBytes>>20)))
				return nil
			}
		}
		slices.Reverse(stack[first:])
	}
	return branches
}

// describeBranch goes from a node to the next fork or the end. It returns that node, and the number of moves on the way.
func (g *Game) describeBranch(n *sgf.Node, b *Branch) (last *sgf.Node, moves int) {
	for ; ; n = n.Child {
		if n.Move() != nil && moves == 0 {
			b.First = g.MoveOf(n.Move())
		}
		moves += countMove(n)
		if b.Comment == "" {
			b.Comment = FirstLine(n.Text("N") + "\n" + n.Text("C"))
		}
		if n.Child == nil || n.Child.Sibling != nil {
			return n, moves
		}
	}
}

func countMove(n *sgf.Node) int {
	if n.Move() == nil {
		return 0
	}
	return 1
}
