package chapter

import (
	"cmp"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
)

// This file carries out \sgfproblems and \sgfanswers, which show problems first and their answers later.

// A Sheet is problems that have been printed, and wait for their answers.
type Sheet struct {
	// Options are those that they were printed with.
	Options   *style.Problems
	questions []question
	// prefix starts their labels.
	prefix string
}

// Statements draws a set of problems. Their labels start with prefix.
func Statements(site Site, list []Problem, o *style.Problems, prefix string) (Sheet, Pages) {
	s := newProblems(site, &o.Posing)
	sheet := Sheet{Options: o, prefix: prefix}
	for i, p := range list {
		q := s.ask(p.Game, true)
		q.number = i + 1
		needs := q.game.ExtentOfSteps(openingOf(q.game).Line[:1])
		for _, a := range q.answers {
			needs = needs.Union(q.game.ExtentOfSteps(a.Line))
		}
		s.pose(&q, needs)
		sheet.questions = append(sheet.questions, q)
	}
	if o.SameWindow {
		shareWindow(sheet.questions)
	}
	for i := range sheet.questions {
		e := sheet.entry(s, i)
		figure := s.drawStatement(&e.question, e)
		if figure == nil {
			break
		}
		figure.Labels = append(figure.Labels, e.posed.Label)
		figure.Stars = page.Stars(o.Stars)
		if o.PageReferences && o.Answers != style.NoAnswers && len(e.question.answers) > 0 {
			e.posed.PointToAnswer(s.Language, figure)
		}
		sheet.questions[i].statement = figure
		sheet.questions[i].answers = nil // \sgfanswers may choose others
	}
	return sheet, s.Pages
}

// Answers draws those of a sheet, with the options that it has by now.
func Answers(site Site, sheet Sheet) Pages {
	o := sheet.Options
	s := newProblems(site, &o.Posing)
	s.options.Ref = ""
	for i := range sheet.questions {
		sheet.entry(s, i).drawAnswers(o.PageReferences)
	}
	return s.Pages
}

// shareWindow gives the problems on each size of board the smallest window that shows them all.
func shareWindow(questions []question) {
	shared := map[board.Size]board.Window{}
	for _, q := range questions {
		size := q.turn.symmetry.Size(q.game.Size)
		window := cmp.Or(q.crop.Window, q.game.Size.Whole())
		shared[size] = shared[size].Union(q.turn.symmetry.Window(window, q.game.Size))
	}
	for i, q := range questions {
		if !q.crop.IsStated() && !q.crop.Moves {
			size := q.turn.symmetry.Size(q.game.Size)
			questions[i].crop.Window = q.turn.symmetry.Inverse().Window(shared[size], size)
		}
	}
}

// An entry is one problem of a sheet. It is a captioner.
type entry struct {
	problems
	question question
	// index is its place on the sheet, from 1.
	index string
	posed Posed
}

func (sheet Sheet) entry(s problems, i int) *entry {
	index := strconv.Itoa(i + 1)
	posed := Posed{Kind: page.ProblemKind, Label: sheet.prefix + "-" + index}
	return &entry{problems: s, question: sheet.questions[i], index: index, posed: posed}
}

func (e *entry) statement(d *draft) {
	d.kind, d.name = page.ProblemKind, e.boardName(e.index)
	d.editAlso(withoutNumber(e.Language, e.index))
}

func (e *entry) solution(d *draft, i int) {
	q, a := &e.question, e.question.answers[i]
	d.name = e.boardName(e.index + "-" + strconv.Itoa(i+1))
	d.editAlso(withoutBareVerdict)
	d.crop = q.crop
	if e.options.Partial.Auto && d.crop.Window != (board.Window{}) {
		needs := q.game.ExtentOfSteps(a.Line).Union(q.needs)
		d.crop.Window = d.crop.Window.Union(e.crop(q.game, d.Stretch, needs).Window)
	}
}

// drawAnswers draws those that the series' options choose. With refersBack the first gives the problem's page.
func (e *entry) drawAnswers(refersBack bool) {
	q := &e.question
	q.answers = e.answersTo(q.game, q.solver, e.posing.Chosen)
	e.keepWords(q) // these options may print other comments than those of the problem did
	first := len(e.Figures)
	e.problems.drawAnswers(q, e)
	var answers []Answer
	for i := first; i < len(e.Figures); i++ {
		e.Figures[i].Caption = nil
		answers = append(answers, Answer{e.Figures[i], e.Boards[i].Verdict})
	}
	e.posed.Name(e.Language, answers, refersBack)
}
