package pgfgo

import (
	"cmp"
	"slices"
	"strings"

	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/coord"
	"gobantex/grammar/tex"
)

// This file has the problems that are typed by hand.

// answer carries out \pgfgoanswer and \pgfgofailure. Both arguments are read only where they are printed.
func (p *Package) answer(c *host.Call) {
	a := style.Answer{At: c.At, AnswerOptions: style.AnswerOptions{Verdict: lang.CorrectAnswer}}
	if c.Name() == "pgfgofailure" {
		a.Verdict = lang.Failure
	}
	compile(p, c, p.reader.Answer, c.Optional()).Apply(&a.AnswerOptions)
	if !c.Required(&a.Commands, &a.Text) || !isUnconditional(c) {
		return
	}
	open, _ := c.Sink().(*book.OpenBoard)
	if open.Take != nil {
		c.Report(grammar.Syntax.At(c.At, "an answer cannot hold another").WithFix("write one after the other"))
		return
	}
	refuseBareCommands(c, a.Commands)
	a.Text, a.Meanings = tex.FromFirstToken(a.Text), p.reader.Macros.MeaningsIn(a.Commands, a.Text)
	goban := &open.Builder.Settings.Goban
	goban.Answers = append(slices.Clip(goban.Answers), a)
}

// refuseBareCommands complains of an answer whose first argument has words or points, and no command.
func refuseBareCommands(c *host.Call, commands grammar.Text) {
	written := tex.WithoutComments(commands).Trim()
	if written.Len() == 0 || strings.Contains(written.String(), `\`) {
		return
	}
	d := grammar.Syntax.At(written.Place(), "the first argument of "+c.At.String()+" holds the commands of a board")
	if len(new(coord.Parser).Parse(written).Problems) == 0 {
		moves := `\moves{` + written.String() + "}"
		c.Report(d.WithFix("write "+moves).Replacing(written.Place(), moves))
		return
	}
	c.Report(d.WithFix("write " + c.At.String() + `{\moves{B1}}{text}`))
}

// asItStood returns an answer that sees the author's macros as they were in its problem.
func (p *Package) asItStood(c *host.Call, a style.Answer) style.Answer {
	a.At, a.Commands = c.Memory().Span(a.At), c.Memory().Text(a.Commands)
	definitions, lost := p.reader.Macros.Restoring(a.Meanings)
	if lost != nil {
		c.Report(grammar.CannotEvaluate.At(a.At, `\`+lost.Name+" has another meaning where this answer is printed").
			WithFix("define it once, in the preamble").WithNote(c.At, "printed here"))
	}
	if definitions == "" {
		return a
	}
	restored := grammar.Generated(definitions, a.At)
	a.Commands = slices.Concat(restored, a.Commands)
	if a.Text.Len() > 0 {
		a.Text = slices.Concat(restored, a.Text)
	}
	return a
}

// warnOfStrayText warns of a command that gives a board some text, and has lost that board.
func warnOfStrayText(c *host.Call) {
	if !c.InMacro() {
		reportStray(c)
	}
}

// A typedProblem is one that has been printed, with the options of its goban.
type typedProblem struct {
	chapter.Posed
	board     *book.Finished
	options   style.Patch[style.Board]
	answering style.Answering
}

// poseTyped notes a figure that has answers, stars, a hint or the key "problem".
func (p *Package) poseTyped(c *host.Call, f *book.Finished, options style.Patch[style.Board]) {
	goban := &f.Builder.Settings.Goban
	if !f.HasAnswers() && !goban.IsProblem && goban.Stars+goban.Hint.Len() == 0 {
		return
	}
	c.SpoilTrace() // that of the answers, of which this is one
	answering := answeringAt(c)
	answering.Answers = cmp.Or(goban.Place, answering.Answers)
	set := problemSet{statements: []*page.Figure{f.Figure}, under: f.Builder.Under, place: answering.Answers}
	if len(goban.Answers) > 0 {
		problem := typedProblem{chapter.Posed{Kind: f.Kind(), Label: p.newLabel(c)}, f, options, answering}
		f.Figure.Labels = append(f.Figure.Labels, problem.Label)
		if p.options.Play {
			problem.Statement = f.Figure
		}
		if answering.PageReferences && answering.Answers != style.NoAnswers {
			problem.PointToAnswer(p.language(c), f.Figure)
		}
		set.draw = func(c *host.Call, keys answerKeys) [][]*page.Figure {
			return [][]*page.Figure{p.drawAnswers(c, problem, keys)}
		}
	}
	_, inLayout := c.Sink().(*book.OpenLayout)
	if inLayout {
		p.inLayout = append(p.inLayout, set)
		return
	}
	p.Book.ShareScale(f.Figure)
	p.await(set)
}

// drawAnswers reads those of a typed problem.
func (p *Package) drawAnswers(c *host.Call, problem typedProblem, keys answerKeys) []*page.Figure {
	drawn := p.recallAnswers(c, problem, keys, func() []typedAnswer {
		o := p.reader.Problems.Initial()
		o.Chosen, o.Answering = nil, problem.answering
		keys.Apply(&o)
		var drawn []typedAnswer
		for _, a := range chosen(problem.board.Builder.Settings.Goban.Answers, o.Chosen) {
			if answer := p.drawAnswer(c, problem, p.asItStood(c, a), &o); answer.Figure != nil {
				answer.refersBack = o.PageReferences
				drawn = append(drawn, answer)
			}
		}
		return drawn
	})
	var answers []chapter.Answer
	var figures []*page.Figure
	for _, a := range drawn {
		answers, figures = append(answers, a.Answer), append(figures, a.Figure)
	}
	problem.Name(p.language(c), answers, len(drawn) > 0 && drawn[0].refersBack)
	return figures
}

// chosen returns the answers that a quota allows, or without one all. Variations go with the correct ones.
func chosen(answers []style.Answer, quota *style.Quota) []style.Answer {
	if quota == nil {
		return answers
	}
	var kept []style.Answer
	correct, wrong, isKept := 0, 0, false
	for _, a := range answers {
		switch a.Verdict {
		case lang.Continued:
		case lang.Variation:
			isKept = quota.Correct > 0
		case lang.Failure:
			wrong++
			isKept = wrong <= quota.Wrong
		default:
			correct++
			isKept = correct <= quota.Correct
		}
		if isKept {
			kept = append(kept, a)
		}
	}
	return kept
}

// drawAnswer reads one, which has no figure after an error. It starts from the problem's stones, and counts from 1.
func (p *Package) drawAnswer(c *host.Call, problem typedProblem, a style.Answer, o *style.Problems) typedAnswer {
	book.RepeatFigure(c, problem.board, a.At)
	answer := typedAnswer{Answer: chapter.Answer{Verdict: a.Verdict}}
	var added *book.Finished
	checks := book.ReadBoard(c, a.At, a.Commands, p.noting("goban", func(c *host.Call) {
		open := p.openGoban(c, problem.optionsOf(a, o), start{board: problem.board})
		open.Builder.SetCount(1, open.Builder.Count.Turn)
		open.Finished = func(_ *host.Call, f *book.Finished) { added, answer.finished = f, f.Copy() }
		open.Take = func(f *page.Figure) { answer.Figure, answer.isFigure = f, f == added.Figure }
		if open.plan.export != "" {
			c.SpoilTrace()
		}
	}))
	if answer.Figure != nil {
		answer.Figure.Before = checks
	}
	return answer
}

// optionsOf returns those of an answer's board: the problem's look, then the keys of \sgfanswers, and then its own.
func (problem typedProblem) optionsOf(a style.Answer, o *style.Problems) style.Patch[style.Board] {
	posed := &problem.board.Builder.Settings.Goban
	asAnswer := func(b *style.Board) {
		*b = style.Board{Settings: b.Settings}
		goban := &b.Goban
		goban.Size, goban.UseI, goban.Partial = posed.Size, posed.UseI, posed.Partial
		goban.Turn, goban.SwapColors = posed.Turn, posed.SwapColors
		goban.Numbering, goban.Alt = style.Numbering{}, ""
		goban.Notes.Print = goban.Notes.Print && o.Notes
		captionStyle := func(s *page.CaptionStyle) { *s = o.Caption }
		commentStyle := func(s *page.CommentStyle) { *s = o.Comments.Style }
		goban.Captioning = style.Captioning{
			CaptionStyle: style.Patch[page.CaptionStyle](captionStyle).Then(posed.CaptionStyle),
			CommentStyle: style.Patch[page.CommentStyle](commentStyle).Then(posed.CommentStyle),
		}
		if o.Comments.On {
			goban.Comment = a.Text
		}
	}
	return problem.options.Then(o.Goban.Patch).Then(asAnswer).Then(a.Goban)
}
