package web

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"golang.org/x/net/html"

	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/grammar/tex"
)

// This file makes a problem playable, from the answers that the edition prints.

// A line is a way through a problem. One that was typed has the comments of its figures.
type line struct {
	page.Line
	// comments has those by the index of the step that ends a figure.
	comments map[int]*html.Node
}

func (w *writer) poseProblems() {
	answersTo := map[*page.Figure][]*shownFigure{}
	for _, f := range w.shown {
		if f.Answer != nil && isInside(f.node, w.body) {
			answersTo[f.Answer.Problem] = append(answersTo[f.Answer.Problem], f)
		}
	}
	w.spokenOf = [2]*drawing{}
	for _, problem := range w.shown {
		lines := linesOf(problem.Board, answersTo[problem.Figure])
		if len(lines) > 0 && isPlayable(problem.Board) {
			w.pose(problem, lines)
		}
	}
}

// linesOf returns those of a problem's record, or of its typed answers. The judged ones come first, since the first reply is played.
func linesOf(problem *board.Board, answers []*shownFigure) []line {
	var lines []line
	for _, f := range answers {
		for _, recorded := range f.Answer.Lines {
			lines = append(lines, line{Line: recorded})
		}
		if !f.Answer.IsRecorded {
			lines = withTyped(lines, problem, f)
		}
	}
	var judged, unjudged []line
	for _, l := range lines {
		if l.Outcome == page.Unjudged {
			unjudged = append(unjudged, l)
		} else {
			judged = append(judged, l)
		}
	}
	return append(judged, unjudged...)
}

// withTyped adds a typed answer to some lines. One that starts from other stones than the problem's can only go on with the last.
func withTyped(lines []line, problem *board.Board, answer *shownFigure) []line {
	history := answer.Board.History
	firstMove := slices.IndexFunc(history, func(e board.Event) bool { return !e.Setup })
	if firstMove < 0 {
		return lines
	}
	start := positionAfter(history[:firstMove])
	typed := line{Line: page.Line{Outcome: answer.Answer.Outcome}, comments: map[int]*html.Node{}}
	goesOn := answer.Answer.Continues && len(lines) > 0
	if goesOn {
		typed.Outcome = lines[len(lines)-1].Outcome
	}
	if !maps.Equal(start, positionAfter(problem.History)) {
		if !goesOn {
			return lines
		}
		typed, lines = lines[len(lines)-1], lines[:len(lines)-1]
		last := &typed.Steps[len(typed.Steps)-1]
		last.Events = slices.Concat(last.Events, changesBetween(typed.end(problem), start))
	}
	for _, e := range history[firstMove:] {
		if !e.Setup {
			e.Numeral = cmp.Or(e.Numeral, strconv.Itoa(len(typed.Steps)+1))
			typed.Steps = append(typed.Steps, page.Step{})
		}
		last := &typed.Steps[len(typed.Steps)-1]
		last.Events = append(last.Events, e)
	}
	typed.comments[len(typed.Steps)-1] = answer.comments
	typed.Steps[len(typed.Steps)-1].Signs = newSigns(problem, answer.Board)
	return append(lines, typed)
}

func signsOn(b *board.Board) []page.Sign {
	var signs []page.Sign
	for item := range board.Walk(b.Items) {
		mark, isMark := item.(*board.Mark)
		if isMark && (mark.Text != "" || mark.Style.Shape.Character() != "*") {
			signs = append(signs, page.Sign{At: mark.At, Text: cmp.Or(tex.Plain(mark.Text), mark.Style.Shape.Character())})
		}
	}
	return signs
}

// newSigns returns the letters and shapes that an answer adds to its problem, but for those that only its notes need.
func newSigns(problem, answer *board.Board) []page.Sign {
	posed := signsOn(problem)
	return slices.DeleteFunc(signsOn(answer), func(s page.Sign) bool {
		isOfNote := slices.ContainsFunc(answer.Notes, func(n board.Note) bool { return n.Letter == s.Text })
		return isOfNote || slices.Contains(posed, s)
	})
}

// roomyBoards returns, for each problem whose answers are played further out than it shows, a board with room for those.
func roomyBoards(main *page.File) map[*page.Figure]*board.Board {
	roomy := map[*page.Figure]*board.Board{}
	for f := range page.Figures(main.Parts) {
		if f.Answer == nil {
			continue
		}
		posed := cmp.Or(roomy[f.Answer.Problem], f.Answer.Problem.Board)
		wider := *posed
		wider.Window = posed.Window.Union(f.Board.Window)
		isNew := func(at board.Point) bool { return wider.Window.Contains(at) && !posed.Window.Contains(at) }
		needsRoom := slices.ContainsFunc(f.Board.History, func(e board.Event) bool { return !e.Setup && isNew(e.At) })
		lacksStones := slices.ContainsFunc(posed.History, func(e board.Event) bool { return isNew(e.At) }) // the board has none outside its window
		if needsRoom && !lacksStones && posed.Size == f.Board.Size {
			wider.Hoshi = slices.Concat(posed.Hoshi, slices.DeleteFunc(slices.Clone(f.Board.Hoshi), posed.Window.Contains))
			roomy[f.Answer.Problem] = &wider
		}
	}
	return roomy
}

// A position has the stones that stand.
type position map[board.Point]board.Player

func positionAfter(events []board.Event) position {
	stones := position{}
	for _, e := range events {
		stones[e.At] = e.Player
		for _, at := range e.Captured {
			delete(stones, at)
		}
	}
	maps.DeleteFunc(stones, func(at board.Point, player board.Player) bool { return at.IsZero() || player == board.Neutral })
	return stones
}

// end returns the position after a line.
func (l line) end(problem *board.Board) position {
	events := slices.Clone(problem.History)
	for _, s := range l.Steps {
		events = append(events, s.Events...)
	}
	return positionAfter(events)
}

// changesBetween returns the setup that makes one position of another.
func changesBetween(from, to position) []board.Event {
	var events []board.Event
	for _, stones := range []position{from, to} {
		for at := range stones {
			if from[at] != to[at] {
				events = append(events, board.Event{Move: board.Move{At: at, Player: to[at]}, Setup: true})
			}
		}
	}
	return events
}

// pose joins some lines to one tree, which the problem's board then plays.
func (w *writer) pose(problem *shownFigure, lines []line) {
	p := newPlay(problem.drawing.board, problem.Board.History)
	p.IsProblem = true
	remarks := set(element("div", "remarks"), "hidden", "")
	count := 0
	for _, l := range lines {
		latest := 0
		for i, played := range l.Steps {
			latest = p.follow(latest, played)
			s := p.Steps[latest]
			if s.Remark == 0 && (len(played.Comment) > 0 || l.comments[i] != nil) {
				remarks.AppendChild(w.remark(played.Comment, l.comments[i]))
				count++
				s.Remark = count
			}
		}
		p.Steps[latest].Outcome = cmp.Or(p.Steps[latest].Outcome, l.Outcome)
	}
	p.settle(problem.Board)
	problem.drawing.play = p
	if count > 0 {
		problem.node.InsertBefore(remarks, problem.drawing.node.NextSibling)
	}
}

// follow returns the index of the step that makes a move after another. It adds that, unless an earlier line has.
func (p *play) follow(from int, played page.Step) int {
	move := played.Events[slices.IndexFunc(played.Events, func(e board.Event) bool { return !e.Setup })]
	for _, known := range p.Steps[from].next {
		if p.Steps[known].move.Move == move.Move {
			return known
		}
	}
	index := p.addStep(from, move)
	s := p.Steps[index]
	for _, e := range played.Events {
		p.apply(s.Changes, e)
	}
	for _, shown := range played.Signs {
		if p.spotOf(shown.At) != 0 {
			s.Signs = append(s.Signs, sign{p.spotOf(shown.At), shown.Text})
		}
	}
	return index
}

// remark returns what a reader is told after a move: a record's comment, or else a copy of the comments of a typed answer.
func (w *writer) remark(recorded page.Parts, typed *html.Node) *html.Node {
	if typed != nil {
		copied := copyOf(typed)
		for _, n := range all(copied) {
			if is(n, "a") && !hasClass(n, "reference") {
				unwrap(n) // a move is shown on this very board
			}
		}
		return copied
	}
	remark := element("div", "comments")
	w.flow(remark, recorded)
	return remark
}
