package pgfgo

import (
	"slices"

	"gobantex/expand/internal/host"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/memory"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
)

// This file prints the answers to problems, typed or recorded: later, or overleaf.

// A problemSet is a typed problem, or those of one \sgfproblems.
type problemSet struct {
	statements []*page.Figure
	// draw returns the answers to each, with some options changed. It is nil for a problem that has none.
	draw func(*host.Call, answerKeys) [][]*page.Figure
	// under is the condition that it stands under.
	under *macro.Condition
	place style.AnswerPlace
}

// answerKeys are those that change the options of some problems, where their answers are printed.
type answerKeys struct {
	style.Patch[style.Problems]
	// stamp stands for the command that has given them. It is zero for those of the settings.
	stamp memory.Stamp
}

// await keeps problems for \sgfanswers, unless their answers are not to be printed.
func (p *Package) await(sets ...problemSet) {
	for _, set := range sets {
		if set.draw != nil && set.place != style.NoAnswers {
			p.unanswered = append(p.unanswered, set)
		}
	}
}

func (set problemSet) isOverleaf() bool { return set.place == style.Overleaf }

// sheetOf completes a sheet of problems, and sees to their answers. Without any to put overleaf, its pages have no backs.
func (p *Package) sheetOf(c *host.Call, sheet page.Sheet, sets ...problemSet) *page.Sheet {
	answers := map[*page.Figure][]*page.Figure{}
	for _, set := range sets {
		if !set.isOverleaf() || set.draw == nil {
			p.await(set)
			continue
		}
		refuseUnsure(c, set)
		for i, figures := range set.draw(c, answerKeys{Patch: settingsAt(c).Answers}) {
			if len(figures) > 0 {
				answers[set.statements[i]] = figures
			}
		}
	}
	if len(answers) > 0 {
		for _, f := range sheet.Figures {
			sheet.Overleaf = append(sheet.Overleaf, answers[f])
		}
	}
	return p.Book.NewSheet(sheet)
}

// finishLayout returns a layout that is ending, or a sheet if it holds problems and has no rule of its own for their size.
func (p *Package) finishLayout(c *host.Call, layout *page.Layout, o style.Layout) page.Part {
	sets := p.inLayout
	p.inLayout = nil
	hasOwnGrid := o.PerFrame > 0 || o.Fit && o.Columns > 0 && !slices.ContainsFunc(sets, problemSet.isOverleaf)
	if sets == nil || hasOwnGrid {
		p.await(sets...)
		return layout.AsBlock()
	}
	return p.sheetOf(c, page.Sheet{Figures: layout.Figures, PerPage: o.PerPage, Columns: o.Columns, LargeAlone: o.LargeAlone}, sets...)
}

const adviceOnFlags = `use a flag made by \newif`

func refuseUnsure(c *host.Call, set problemSet) {
	if !c.Condition().Implies(set.under) {
		c.Report(set.under.Refusal(c.At, "which problems there are to answer depends on", adviceOnFlags))
	}
}

// answers carries out \sgfanswers.
func (p *Package) answers(c *host.Call) {
	changes := settingsAt(c).Answers.Then(compile(p, c, p.reader.Answers, c.LastOptional()))
	keys := answerKeys{changes, c.Stamp()}
	if !standsInText(c) {
		return
	}
	if !c.Condition().Implies(p.answeredUnder) {
		c.Report(p.answeredUnder.Refusal(c.At, "which problems are still to be answered depends on", adviceOnFlags))
	}
	sets := p.unanswered
	if sets != nil {
		p.answeredUnder = c.Condition()
	}
	p.unanswered = nil
	sheet := page.Sheet{PerPage: changes.On(p.reader.Answers.Initial()).PerPage, IsOfAnswers: true}
	for _, set := range sets {
		refuseUnsure(c, set)
		sheet.Figures = append(sheet.Figures, slices.Concat(set.draw(c, keys)...)...)
	}
	p.Book.EmitPages(c, p.Book.NewSheet(sheet))
}
