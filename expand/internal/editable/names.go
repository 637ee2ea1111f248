package editable

import (
	"cmp"
	"slices"
	"strconv"

	"gobantex/expand/board"
)

// This file names the boards after their moves: f51 is the figure that starts with move 51, and m57 and m57-b replace move 57.

// Names keeps those of one document apart.
type Names struct {
	// Stem starts all of them. It may be empty.
	Stem string
	// IsTaken tells those that the author has used.
	IsTaken func(string) bool
	given   map[string]bool
	// game is the number in the latest prefix.
	game int
}

func (g *goban) needsWord() bool {
	return g.isNamed && g.Name == "" || g.Problem == 0 && g.figure.Number.Kind != ""
}

func (g *goban) stemOfWord() string {
	switch {
	case g.Problem > 0:
		return "p" + strconv.Itoa(g.Problem)
	case g.IsSideLine:
		return "m" + strconv.Itoa(g.First)
	}
	return "f" + strconv.Itoa(g.First)
}

// give names the boards of one command. Those of a second game start with g2-, and so on.
func (n *Names) give(boards []*goban) {
	named := slices.DeleteFunc(slices.Clone(boards), func(g *goban) bool { return !g.needsWord() })
	uses := map[string]int{}
	for _, g := range named {
		stem := g.stemOfWord()
		uses[stem]++
		g.word = stem
		if uses[stem] > 1 {
			g.word += "-" + board.LowerAlpha.Spell(uses[stem])
		}
	}
	prefix := n.Stem
	clashes := func(g *goban) bool { return n.given[prefix] || n.IsTaken(prefix+g.word) }
	for slices.ContainsFunc(named, clashes) {
		n.game = max(2, n.game+1)
		prefix = n.Stem + "g" + strconv.Itoa(n.game) + "-"
	}
	if n.given == nil {
		n.given = map[string]bool{}
	}
	for _, g := range named {
		g.word, n.given[prefix] = prefix+g.word, true
	}
}

// name is the one by which another board resumes it.
func (g *goban) name() string { return cmp.Or(g.Name, g.word) }
