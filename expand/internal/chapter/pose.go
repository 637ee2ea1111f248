package chapter

import (
	"cmp"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
)

// This file poses a problem, and draws its statement and its answers. \sgfproblem and \sgfproblems
// both go this way, and differ in what they call the figures.

// A Problem is a game with its index in its collection.
type Problem struct {
	*game.Game
	Index string
}

// A question is a problem as a page shows it.
type question struct {
	// number counts those of its command from 1.
	number  int
	game    *game.Game
	solver  board.Player
	answers []answer
	turn    turn
	// needs is the box around its points. It and crop are unturned.
	needs board.Window
	crop  style.Partial
	// statement is its figure, once that is drawn.
	statement *page.Figure
}

// problems is a series of them.
type problems struct {
	*series
	posing *style.Posing
}

func newProblems(site Site, o *style.Posing) problems {
	return problems{newSeries(site, o.Figures, style.Drawing{Marks: o.Marks}, &o.AI), o}
}

// openingOf returns the position of a problem, without any move.
func openingOf(g *game.Game) record.Stretch { return record.Stretch{Line: g.Through(g.Root), First: 1} }

func (s problems) solverOf(g *game.Game) board.Player {
	switch s.posing.ToPlay {
	case style.BlackPlays:
		return board.Black
	case style.WhitePlays:
		return board.White
	}
	line := g.Through(g.Root)
	side := line.ToPlay()
	if side != board.Neutral {
		return side
	}
	return sideSaidIn(line[0].Text("C", "\n"))
}

// ask returns a problem that is not yet posed, with its answers if those are wanted.
func (s problems) ask(g *game.Game, withAnswers bool) question {
	g = g.AsProblem()
	q := question{game: g, solver: s.solverOf(g)}
	if withAnswers {
		q.answers = s.answersTo(g, q.solver, s.posing.Chosen)
	}
	return q
}

// pose turns and crops a problem that needs a box of points, as far as its words and those of its answers allow.
func (s problems) pose(q *question, needs board.Window) {
	q.needs = needs
	q.crop = s.crop(q.game, openingOf(q.game), needs)
	q.turn = turnOf(&s.settings(q.game).Goban)
	if s.posing.Player != board.Neutral && q.solver != board.Neutral {
		q.turn.swaps = q.solver != s.posing.Player
	}
	if s.posing.Corner != "" && needs != (board.Window{}) {
		q.turn.symmetry = intoCorner(cmp.Or(q.crop.Window, needs), needs, q.game.Size, s.posing.Corner)
	}
	s.keepWords(q)
}

// keepWords takes back the turn that the comments of a problem could not follow.
func (s problems) keepWords(q *question) {
	if q.turn == (turn{}) {
		return
	}
	steps := []game.Step{openingOf(q.game).Line[0]}
	for _, a := range q.answers {
		steps = append(steps, a.Line[1:]...)
	}
	q.turn = s.allowedTurn(q.game, q.turn, q.needs, steps)
}

// intoCorner returns the symmetry that takes a window to the top or bottom edge, then to the left
// or right one, and then makes it wider than high. What the problem needs breaks a tie.
func intoCorner(window, needs board.Window, size board.Size, corner style.Corner) points.Symmetry {
	distances := func(s points.Symmetry, w board.Window) (vertical, horizontal int) {
		w, turned := s.Window(w, size), s.Size(size)
		vertical, horizontal = w.Min.Row-1, w.Min.Column-1
		if corner.IsTop() {
			vertical = turned.Rows - w.Max.Row
		}
		if corner.IsRight() {
			horizontal = turned.Columns - w.Max.Column
		}
		return vertical, horizontal
	}
	faults := func(s points.Symmetry) []int {
		vertical, horizontal := distances(s, window)
		w := s.Window(window, size)
		tallness := max(0, (w.Max.Row-w.Min.Row)-(w.Max.Column-w.Min.Column))
		stonesVertical, stonesHorizontal := distances(s, needs)
		return []int{vertical, horizontal, tallness, max(stonesVertical, 2) + max(stonesHorizontal, 2)}
	}
	byFaults := func(a, b points.Symmetry) int { return slices.Compare(faults(a), faults(b)) }
	return slices.MinFunc(points.Symmetries(), byFaults)
}

// draftOf returns a figure of some of its moves, turned as the problem is.
func (q *question) draftOf(k record.Stretch) draft {
	d := draftOf(k)
	d.turn, d.about, d.problem = &q.turn, q.needs, q.number
	d.KeepsLabels = true
	return d
}

// statementOf returns the figure of a problem. Its caption is the side to play, unless the comment says that better.
func (s problems) statementOf(q *question) draft {
	d := q.draftOf(openingOf(q.game))
	d.crop = q.crop
	d.caption = s.sideToPlay(q).AsParts()
	d.editAlso(func(comment string) string { return withoutLastLine(comment, q.game.Info("SO")) })
	comment := d.Line[0].Text("C", "\n")
	isSaidTwice := d.caption != nil && s.options.Comments.On && sideSaidIn(comment) == q.solver
	if !isSaidTwice {
		return d
	}
	_, standsAlone := withoutSide(comment)
	if standsAlone {
		d.editAlso(withoutAnySide)
	} else {
		d.caption = nil
	}
	return d
}

func (s problems) sideToPlay(q *question) page.Words {
	solver := q.turn.laying(q.game, q.needs).Shown(q.solver)
	switch {
	case s.posing.ToPlay == style.Unsaid:
	case solver == board.Black:
		return s.words.Or(s.posing.BlackToPlay, lang.BlackToPlay)
	case solver == board.White:
		return s.words.Or(s.posing.WhiteToPlay, lang.WhiteToPlay)
	}
	return ""
}

// solutionOf returns the figure of one answer.
func (s problems) solutionOf(q *question, a answer) draft {
	d := q.draftOf(record.Stretch{Line: a.Line, First: 1, Last: a.Line.Last()})
	d.Numbers, d.verdict = record.FromOne(1), a.word
	d.crop = s.crop(q.game, d.Stretch, q.needs)
	return d
}

// A captioner is how one command names the figures of a problem.
type captioner interface {
	// statement and solution complete a figure before it is drawn. i counts the answers from 0.
	statement(d *draft)
	solution(d *draft, i int)
}

// drawStatement returns the figure of a problem, or nil if there is no room for more.
func (s problems) drawStatement(q *question, c captioner) *page.Figure {
	if s.isFull {
		return nil
	}
	d := s.statementOf(q)
	c.statement(&d)
	q.statement, _ = s.draw(q.game, d)
	return q.statement
}

// drawAnswers adds the figures of each answer.
func (s problems) drawAnswers(q *question, c captioner) {
	first := len(s.Figures)
	for i, a := range q.answers {
		if s.isFull {
			break
		}
		d := s.solutionOf(q, a)
		c.solution(&d, i)
		s.drawInParts(q.game, d)
	}
	if s.Shared != nil && s.Shared.Plays {
		s.makePlayable(q, first)
	}
}
