// Package sgf reads game records: SGF as programs really write it, in any common
// encoding; the GIB, NGF and UGF of game servers; the diagrams of Sensei's Library; and
// boards as programs and forums print them.
package sgf

import (
	"iter"
	"strings"

	"gobantex/grammar"
)

// A Game is one tree of a collection.
type Game struct {
	// Source is the whole file, decoded to UTF-8.
	Source *grammar.Source
	Root   *Node
	// Nodes is their number.
	Nodes int
}

// A Node has at most one move. Child is the main continuation.
type Node struct {
	Properties             []Property
	Parent, Child, Sibling *Node

	lastChild *Node
}

func (n *Node) adopt(child *Node) {
	if n.lastChild == nil {
		n.Child = child
	} else {
		n.lastChild.Sibling = child
	}
	child.Parent, n.lastChild = n, child
}

// A Property has its name in capitals only. Its values are as written: see Text.
type Property struct {
	Name   string
	Values []string
	// Start and End are offsets into the game's Source.
	Start, End int32
}

// Properties for what only a Sensei's diagram can say.
const (
	// Blank lists its holes.
	Blank = "_"
	// Unknown lists the points whose content does not matter.
	Unknown = "_U"
	// Edges lists those that are drawn, of "left", "right", "bottom" and "top", and "ragged" if rows differ in length.
	Edges = "_E"
	// Coordinates says that it shows them.
	Coordinates = "_C"
	// Lettered says that a node's move is told in words, and its point shows a letter.
	Lettered = "_L"
)

// add gives n a property that was written at a place, or more values of one that it has.
func (n *Node) add(at grammar.Span, name string, values ...string) {
	if p := n.Get(name); p != nil {
		p.Values = append(p.Values, values...)
		return
	}
	n.Properties = append(n.Properties, Property{name, values, int32(at.Start), int32(at.End)})
}

func (n *Node) valuesOf(name string) []string {
	if p := n.Get(name); p != nil {
		return p.Values
	}
	return nil
}

// Place returns where a property of g was written.
func (g *Game) Place(p *Property) grammar.Span {
	return grammar.Span{Source: g.Source, Start: int(p.Start), End: int(p.End)}
}

// Get returns the first property with a name, or nil.
func (n *Node) Get(name string) *Property {
	for i := range n.Properties {
		if n.Properties[i].Name == name {
			return &n.Properties[i]
		}
	}
	return nil
}

// Move returns the node's B or W, or nil.
func (n *Node) Move() *Property {
	for i := range n.Properties {
		if isMove(n.Properties[i].Name) {
			return &n.Properties[i]
		}
	}
	return nil
}

func isMove(name string) bool { return name == "B" || name == "W" }

// Text returns all values of a property without their escapes, joined by ", ".
func (n *Node) Text(name string) string {
	var values []string
	for _, p := range n.Properties {
		if p.Name == name {
			for _, v := range p.Values {
				values = append(values, Text(v))
			}
		}
	}
	return strings.Join(values, ", ")
}

// IsFork reports whether several lines go on from the node.
func (n *Node) IsFork() bool { return n.Child != nil && n.Child.Sibling != nil }

// Children yields the continuations of n.
func (n *Node) Children() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		child := n.Child
		for child != nil && yield(child) {
			child = child.Sibling
		}
	}
}

// Text removes the escapes from a value. An escaped line end is none.
func Text(value string) string {
	if strings.IndexByte(value, '\\') < 0 {
		return value
	}
	var b strings.Builder
	for i := 0; i < len(value); i++ {
		if value[i] == '\\' && i+1 < len(value) {
			i++
			if strings.HasPrefix(value[i:], "\r\n") || strings.HasPrefix(value[i:], "\n\r") {
				i++
			}
			if value[i] == '\n' || value[i] == '\r' {
				continue
			}
		}
		b.WriteByte(value[i])
	}
	return b.String()
}

// letters are the coordinates 1 to 52.
const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Point reads a value such as "dp" as a column and a row, from 1 at the top left.
func Point(value string) (column, row int, ok bool) {
	if len(value) != 2 {
		value = strings.Join(strings.Fields(value), "")
		if len(value) != 2 {
			return 0, 0, false
		}
	}
	column, row = line(value[0]), line(value[1])
	return column, row, column > 0 && row > 0
}

func line(letter byte) int {
	if 'a' <= letter && letter <= 'z' {
		return int(letter-'a') + 1
	}
	return strings.IndexByte(letters, letter) + 1
}
