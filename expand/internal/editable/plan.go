package editable

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/page"
)

// This file decides which board each one resumes, and what its commands are then.

// A goban is a figure as it will be written.
type goban struct {
	chapter.Board
	figure *page.Figure
	script diagram.Script
	// resumed is nil for the empty board. to is nil for its end, and stop is then zero.
	resumed *goban
	to      *int
	stop    diagram.Stop
	// isByName says that it names the board which it resumes, and isNamed that another does so with this one.
	isByName, isNamed bool
	// word is its new name and label, and look the options that others may have too.
	word string
	look []string
}

func (g *goban) isFigure() bool { return g.figure.Number.Kind == page.FigureKind }

func (g *goban) isOfGame() bool { return g.Problem == 0 && !g.IsSideLine }

// game yields the figures that a goban can resume without a name, from the latest back.
func (w *Writer) game(yield func(*diagram.Builder) bool) {
	for g := w.latest((*goban).isFigure); g != nil && g.isFigure(); g = g.resumed {
		if !yield(g.Builder) {
			return
		}
	}
}

func (w *Writer) latest(test func(*goban) bool) *goban {
	for _, g := range slices.Backward(w.boards) {
		if test(g) {
			return g
		}
	}
	return nil
}

func (w *Writer) plan(g *goban) {
	var base *diagram.Base
	switch {
	case g.Parent.Figure != nil:
		base = w.leaveDiagram(g)
	case g.IsSideLine:
		base = w.leaveGame(g)
	case g.Problem > 0:
		g.resumed = w.latest(func(other *goban) bool { return other.Problem == g.Problem && other.Verdict == "" })
		g.isByName = true
	default:
		g.resumed = w.latest((*goban).isOfGame)
		if g.resumed != nil && g.resumed.Last+1 != g.First {
			g.resumed = nil
		}
		g.isByName = g.resumed != nil && g.resumed != w.latest((*goban).isFigure)
	}
	if g.resumed != nil && base == nil {
		base = &diagram.Base{Board: g.resumed.Builder, Next: g.resumed.script.Next}
	}
	var resumes bool
	g.script, resumes = g.Builder.Script(w.Speller, base)
	if !resumes {
		g.resumed, g.to, g.stop = nil, nil, diagram.Stop{}
	} else if g.isByName {
		g.resumed.isNamed = true
	}
}

// leaveGame finds the move of the game after which a side line starts. It returns nil if no number tells that.
func (w *Writer) leaveGame(g *goban) *diagram.Base {
	figure := w.latest(func(f *goban) bool {
		return f.isOfGame() && f.First <= min(g.First, f.Last) && g.First <= f.Last+1
	})
	if figure == nil {
		return nil
	}
	base := g.leave(figure, g.First-figure.First)
	g.isByName = base != nil && !slices.Equal(diagram.StopsIn(w.game, *g.to), []diagram.Stop{g.stop})
	return base
}

// leaveDiagram is leaveGame for one that starts from another diagram.
func (w *Writer) leaveDiagram(g *goban) *diagram.Base {
	parent := w.of[g.Parent.Figure]
	g.isByName = true
	if g.Parent.Moves == len(parent.Builder.Turns()) {
		g.resumed = parent
		return nil
	}
	return g.leave(parent, g.Parent.Moves)
}

// leave makes a board resume another after so many of that one's moves.
func (g *goban) leave(other *goban, moves int) *diagram.Base {
	if other.script.HidesMoves {
		return nil
	}
	turns := other.Builder.Turns()
	number := turns[0].Number - 1
	if moves > 0 {
		number = turns[moves-1].Number
	}
	stops := other.Builder.StopsAt(number)
	if len(stops) != 1 || number < 0 {
		return nil
	}
	g.resumed, g.to, g.stop = other, &number, stops[0]
	position := g.stop.Rewound()
	return &diagram.Base{Board: position, Next: board.Turn{Number: position.Count.Number, Player: position.Shown(position.Count.Turn)}}
}
