package game

import (
	"iter"
	"slices"

	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// A Collection is what a file holds: games, or the problems of a book that is one tree.
type Collection struct {
	// Entries are the games in their order, damaged ones included.
	Entries []*Entry
}

// An Entry is a game, or the error that stands in its place.
type Entry struct {
	record *sgf.Game
	damage *grammar.Diagnostic
	// Start is set for a problem of a book, and is its first node in the book's own tree.
	Start *sgf.Node

	// problems are nil until they are asked for.
	problems []*Entry
}

// Collect reads a file. Warnings go to report, and errors to the entries.
func Collect(read func(report func(grammar.Diagnostic)) iter.Seq[*sgf.Game], report func(grammar.Diagnostic)) *Collection {
	c := &Collection{}
	sort := func(d grammar.Diagnostic) {
		if d.Severity == grammar.Error {
			c.Entries = append(c.Entries, &Entry{damage: &d})
		} else {
			report(d)
		}
	}
	for record := range read(sort) {
		c.Entries = append(c.Entries, &Entry{record: record})
	}
	return c
}

// Numbered returns what the key "game" chooses among: the games, or the problems of a file that is one book.
func (c *Collection) Numbered() []*Entry {
	if len(c.Entries) == 1 {
		return c.Entries[0].Problems()
	}
	return c.Entries
}

// Choose returns entry n of Numbered, or with 0 the file's first game whole. So does 1 if
// a variation is asked for, since that is how a book's problems can be reached too.
func (c *Collection) Choose(n int, asksVariation bool) *Entry {
	if n == 0 || n == 1 && asksVariation {
		return c.Entries[0]
	}
	return c.Numbered()[n-1]
}

// Open lays the game on its board. It returns nil, having said why, if it cannot.
func (e *Entry) Open(orientation Orientation, report func(grammar.Diagnostic)) *Game {
	if e.damage != nil {
		report(*e.damage)
		return nil
	}
	return Open(e.record, orientation, report)
}

// Problems returns those of a book: a tree whose branches each set up a position of their
// own on the empty board. Any other game is one problem.
func (e *Entry) Problems() []*Entry {
	if e.problems != nil {
		return e.problems
	}
	e.problems = []*Entry{e}
	if e.record == nil {
		return e.problems
	}
	if starts := problemStarts(e.record.Root); len(starts) > 1 {
		e.problems = make([]*Entry, len(starts))
		inherited := map[*sgf.Node][]sgf.Property{}
		for i, start := range starts {
			e.problems[i] = &Entry{record: cutOut(e.record, start, inheritedBy(start.Parent, inherited)), Start: start}
		}
	}
	return e.problems
}

// problemStarts returns the first node of each branch that sets up stones. It passes
// through branches that only group others, and returns nil if some branch starts with a move.
func problemStarts(root *sgf.Node) []*sgf.Node {
	var starts []*sgf.Node
	for stack := []*sgf.Node{root}; len(stack) > 0; {
		start := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		n := start
		for !setsUp(n) && n.Move() == nil && n.Child != nil && n.Child.Sibling == nil {
			n = n.Child
		}
		switch {
		case setsUp(n):
			starts = append(starts, start)
		case n.Move() != nil:
			return nil
		default:
			first := len(stack)
			stack = slices.AppendSeq(stack, n.Children())
			slices.Reverse(stack[first:])
		}
	}
	return starts
}

func setsUp(n *sgf.Node) bool { return n.Get("AB") != nil || n.Get("AW") != nil }

// inheritedBy returns the properties of a node and its ancestors that hold for the problems below it.
func inheritedBy(n *sgf.Node, known map[*sgf.Node][]sgf.Property) []sgf.Property {
	var unknown []*sgf.Node
	for ; n != nil && known[n] == nil; n = n.Parent {
		unknown = append(unknown, n)
	}
	inherited := known[n]
	for _, n := range slices.Backward(unknown) {
		own := slices.DeleteFunc(slices.Clone(n.Properties), func(p sgf.Property) bool {
			return !IsInformation(p.Name) && !slices.Contains([]string{"GM", "SZ", "ST", "AP", "PL", "PM", "VW"}, p.Name)
		})
		inherited = withDefaults(own, inherited)
		known[n] = inherited
	}
	return inherited
}

// withDefaults adds to own the defaults that it lacks. The result is never nil.
func withDefaults(own, defaults []sgf.Property) []sgf.Property {
	all := sgf.Node{Properties: append([]sgf.Property{}, own...)}
	for _, p := range defaults {
		if all.Get(p.Name) == nil {
			all.Properties = append(all.Properties, p)
		}
	}
	return all.Properties
}

// cutOut returns the branch from start as a game of its own.
func cutOut(book *sgf.Game, start *sgf.Node, inherited []sgf.Property) *sgf.Game {
	type pair struct{ original, twin *sgf.Node }
	problem := &sgf.Game{Source: book.Source, Root: &sgf.Node{Properties: withDefaults(start.Properties, inherited)}}
	for stack := []pair{{start, problem.Root}}; len(stack) > 0; problem.Nodes++ {
		parent := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		link := &parent.twin.Child
		for child := range parent.original.Children() {
			twin := &sgf.Node{Properties: child.Properties, Parent: parent.twin}
			*link, link = twin, &twin.Sibling
			stack = append(stack, pair{child, twin})
		}
	}
	return problem
}
