package game

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/rules"
	"gobantex/grammar/sgf"
)

// This file poses a problem whose position is reached by moves.

// AsProblem returns a game that starts at the first fork, if this one leads there by moves from the empty board or a
// handicap. Any other game is returned as it is: a single move before the fork starts the answer.
func (g *Game) AsProblem() *Game {
	fork := nextFork(g.Root)
	if fork.Child == nil {
		return g
	}
	line := g.UpTo(fork)
	if line.Last() < 2 || g.StonesSetUp(line) > line.Handicap() {
		return g
	}
	start := &sgf.Node{Child: fork.Child, Properties: slices.Concat(g.stonesAfter(line), notesOf(line))}
	posed := *g
	posed.Game = cutOut(g.Game, start, inheritedBy(g.Root, map[*sgf.Node][]sgf.Property{}))
	isOfLeadIn := func(p sgf.Property) bool { return p.Name == "PL" && fork.Get("PL") == nil || p.Name == "HA" }
	posed.Root.Properties = slices.DeleteFunc(posed.Root.Properties, isOfLeadIn)
	return &posed
}

// StonesSetUp returns the number of those that a line has before its first move.
func (g *Game) StonesSetUp(line Line) int {
	count := 0
	for _, n := range line[0].Nodes {
		g.SetUp(n, func(stone board.Move, _ *sgf.Property) {
			if stone.Player != board.Neutral {
				count++
			}
		})
	}
	return count
}

// stonesAfter returns an AB or an AW for each stone that stands at the end of a line, at the place of the property that put it.
func (g *Game) stonesAfter(line Line) []sgf.Property {
	position, placedBy := rules.New(g.Size), map[board.Point]*sgf.Property{}
	for _, step := range line {
		for _, n := range step.Nodes {
			g.CheckStones(n)
			g.SetUp(n, func(stone board.Move, p *sgf.Property) {
				position.Set(stone.At, stone.Player)
				placedBy[stone.At] = p
			})
			if n.Move() != nil && !step.Move.IsPass() {
				position.Play(step.Move)
				placedBy[step.Move.At] = n.Move()
			}
		}
	}
	var stones []sgf.Property
	for i := range g.written.Columns * g.written.Rows {
		at := g.NthPoint(i)
		if position.At(at) != board.Neutral {
			stone := *placedBy[at]
			stone.Name = setupProperties[position.At(at)]
			stone.Values = []string{string([]byte{letters[i%g.written.Columns], letters[i/g.written.Columns]})}
			stones = append(stones, stone)
		}
	}
	return stones
}

// notesOf returns the comments of a line as one, and all but the stones of its last node.
func notesOf(line Line) []sgf.Property {
	isStoneOrComment := func(p sgf.Property) bool {
		return slices.Contains([]string{"B", "W", "AB", "AW", "AE", "C", "MN"}, p.Name)
	}
	notes := slices.DeleteFunc(slices.Clone(line.Leaf().Properties), isStoneOrComment)
	var comment sgf.Property
	var texts []string
	for _, step := range line {
		for _, n := range step.Nodes {
			if n.Get("C") != nil {
				comment = *n.Get("C")
				texts = append(texts, comment.Values...)
			}
		}
	}
	if texts == nil {
		return notes
	}
	comment.Values = []string{strings.Join(texts, "\n")}
	return append(notes, comment)
}
