package sgf

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/grammar"
)

// A review is what PandaNet adds to a game. [ReviewNode] repeats the moves as lines of
// NODE,id,colour,x,y, with side lines between VARIATION and VARIATIONEND. [ReviewComment] has the comment of each id.
type review struct {
	nodeLines []grammar.Span
	comments  []reviewComment
}

type reviewComment struct {
	id    int
	at    grammar.Span
	lines []string
}

func (r *review) readComment(line grammar.Span) {
	if id, starts := strings.CutPrefix(line.String(), ".Comment,"); starts {
		r.comments = append(r.comments, reviewComment{id: number(fieldsOf(id, 1)[0]), at: line})
		return
	}
	if r.comments == nil {
		r.comments = []reviewComment{{id: 1, at: line}}
	}
	last := &r.comments[len(r.comments)-1]
	last.lines = append(last.lines, line.String())
}

// addTo adds the variations and comments to a game that has all its moves.
func (r *review) addTo(b *builder, u *ugf) {
	nodes := r.addNodes(b, u)
	for _, comment := range r.comments {
		b.line = comment.at
		node := nodes[comment.id]
		switch {
		case node != nil:
		case b.sideNodes == 0: // the ids then count the positions of the game
			node = b.after(comment.id - 1)
		default:
			b.warn("there is no node " + strconv.Itoa(comment.id) + ", so this comment is left out")
			continue
		}
		b.comment(node, strings.Join(comment.lines, "\n"))
	}
}

// addNodes returns the node of each id.
func (r *review) addNodes(b *builder, u *ugf) map[int]*Node {
	nodes := map[int]*Node{}
	current := b.root
	var forks []*Node
	for _, b.line = range r.nodeLines {
		switch fields := fieldsOf(b.line.String(), 5); {
		case fields[0] == "VARIATION":
			forks = append(forks, current)
		case fields[0] == "VARIATIONEND" && len(forks) > 0:
			current, forks = forks[len(forks)-1], forks[:len(forks)-1]
		case fields[0] == "NODE" && len(nodes) < maxNodes:
			point := u.point(b, number(fields[3])-1, number(fields[4])-1)
			current = b.nodeAfter(current, number(fields[2]), point, len(forks) > 0)
			nodes[number(fields[1])] = current
		case fields[0] == "NODE":
			b.refuse()
		}
	}
	return nodes
}

// nodeAfter returns that of a review's move, which is new unless the game itself goes on so. The colour is 1 for Black and 2 for White.
func (b *builder) nodeAfter(parent *Node, colour int, point string, isVariation bool) *Node {
	if colour != 1 && colour != 2 {
		return parent
	}
	name := "BW"[colour-1 : colour]
	if next := parent.Child; !isVariation && next != nil && slices.Contains(next.valuesOf(name), point) {
		return next
	}
	if !isVariation && slices.Contains(parent.valuesOf("A"+name), point) { // a handicap stone
		return parent
	}
	if parent == b.after(len(b.moves)) && parent.Child == nil {
		b.branch(parent) // the game still ends here
	}
	move := b.branch(parent)
	b.add(move, name, point)
	return move
}

// branch gives a node a new last child.
func (b *builder) branch(parent *Node) *Node {
	child := &Node{}
	parent.adopt(child)
	b.sideNodes++
	return child
}
