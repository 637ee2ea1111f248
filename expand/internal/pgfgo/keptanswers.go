package pgfgo

import (
	"slices"

	"gobantex/expand/index"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/memory"
	"gobantex/expand/page"
)

// This file takes over the answers to a typed problem, with their texts. A book has thousands.

// A typedAnswer is one that has been read.
type typedAnswer struct {
	chapter.Answer
	// finished is its board as it was before the book had it. isFigure says that it then got the Figure as its own.
	finished *book.Finished
	isFigure bool
	// refersBack says that the first answer is to give the page of its problem.
	refersBack bool
}

type keptAnswers struct {
	trace *host.Trace
	// problem is the builder that they start from.
	problem *diagram.Builder
	answers []typedAnswer
	names   []index.Name
	choices *engineChoices
}

// recallAnswers returns those of an earlier run, if they would come out the same, or else calls draw.
func (p *Package) recallAnswers(c *host.Call, problem typedProblem, keys answerKeys, draw func() []typedAnswer) []typedAnswer {
	key, mayKeep := p.keyOf(c, c.Memory().Span(problem.board.Board.Begin), keys.stamp.And(memory.Of(problem.answering)))
	if !mayKeep {
		return draw()
	}
	kept, isRecalled := p.options.Kept.answers.Recall(key, func(k *keptAnswers) bool {
		return k.problem == problem.board.Builder && c.Replay(k.trace, func() bool { return true })
	})
	if isRecalled {
		return p.answerAgain(c, problem, kept)
	}
	before := p.beginTrace(c)
	answers := draw()
	if trace := c.EndTrace(); trace != nil {
		kept := &keptAnswers{trace: trace, problem: problem.board.Builder, answers: slices.Clone(answers)}
		kept.names, kept.choices = p.effectsSince(before)
		for i, a := range answers {
			kept.answers[i].Figure = book.CopyFigure(a.Figure, a.finished.Board)
		}
		p.options.Kept.answers.Keep(key, kept, trace.Fuel)
	}
	return answers
}

// answerAgain does what the boards of some kept answers have done, when they began and ended.
func (p *Package) answerAgain(c *host.Call, problem typedProblem, kept *keptAnswers) []typedAnswer {
	p.repeatEffects(c, kept.names, kept.choices)
	p.noteEncoding(c)
	answers := slices.Clone(kept.answers)
	for i, a := range answers {
		p.Book.NotesAround = settingsAt(c).Goban.Notes
		p.noteGoban(c, a.finished.Builder)
		f := a.finished.Copy()
		answers[i].Figure = book.CopyFigure(a.Figure, f.Board)
		f.PassageFrom = settingsAt(c).PassageFrom
		if problem.Kind == page.FigureKind {
			f.Continues = problem.board
		}
		if a.isFigure {
			f.Figure, p.hasTypedHeader = answers[i].Figure, false
			p.count(c, f.Figure)
		}
		p.Book.AddRecalled(c, f)
	}
	return answers
}
