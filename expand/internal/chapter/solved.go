package chapter

import (
	"cmp"
	"slices"
	"strconv"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar/sgf"
)

// This file carries out \sgfproblem, which shows problems together with their solutions.

// Solved draws all statements, and then all solutions. With isSeveral each problem is named by its
// index. anchor makes the names of the links unique.
func Solved(site Site, list []Problem, o *style.Problem, isSeveral bool, anchor string) Pages {
	s := newProblems(site, &o.Posing)
	all := make([]*solved, len(list))
	for i, p := range list {
		all[i] = &solved{problems: s, own: o, question: s.ask(p.Game, o.Solutions), anchor: anchor + "." + p.Index}
		all[i].question.number = i + 1
		posed := all[i].question.game
		nodes := posed.Tree()
		s.pose(&all[i].question, posed.Extent(nodes))
		all[i].tellsVerdicts = o.Verdict || slices.ContainsFunc(nodes, hasFlags)
		if isSeveral {
			all[i].index = p.Index
		}
	}
	for _, p := range all {
		if o.Statement == style.NoStatement {
			break
		}
		figure := s.drawStatement(&p.question, p)
		if figure != nil {
			figure.Alone = o.Statement == style.StatementAlone
		}
	}
	for _, p := range all {
		s.drawAnswers(&p.question, p)
	}
	return s.Pages
}

func hasFlags(n *sgf.Node) bool { return wording.HasFlags(n.Text("C")) }

// solved is one of those problems. It is a captioner.
type solved struct {
	problems
	own      *style.Problem
	question question
	// index is empty for a single problem.
	index, anchor string
	// tellsVerdicts says that the captions do. They must if the comments have those as a program's words, which are not printed.
	tellsVerdicts bool
}

// The ends of the anchors at a statement and at its first solution.
const atStatement, atSolution = ".p", ".s"

// name is such as "Problem 2", or empty.
func (p *solved) name() page.Parts {
	if p.index == "" {
		return nil
	}
	return page.Parts{p.words.Words(lang.Problem) + page.Tie + page.Words(p.index)}
}

func (p *solved) statement(d *draft) {
	d.kind, d.name = p.options.Kind, p.boardName(p.index)
	var name page.Parts
	if d.kind == "" { // or else its number names it
		name = p.name()
	}
	if p.index != "" || d.kind == page.ProblemKind {
		d.editAlso(withoutNumber(p.Language, cmp.Or(p.index, "1")))
	}
	caption := p.joined(name, page.Words(p.own.Title).AsParts(), d.caption)
	d.caption = p.linked(caption, p.anchor+atStatement, p.anchor+atSolution)
}

func (p *solved) solution(d *draft, i int) {
	number := strconv.Itoa(i + 1)
	if p.index != "" {
		number = p.index + "-" + number
	}
	d.kind, d.name = sideKind(p.options.Kind), p.boardName(number)
	if p.own.Chosen != nil || p.tellsVerdicts && p.question.answers[i].Verdict != game.Unjudged {
		d.editAlso(withoutBareVerdict)
	}

	var title page.Words
	anchor := ""
	if i == 0 {
		anchor = p.anchor + atSolution
	}
	if i == 0 && p.own.Statement == style.NoStatement {
		title = page.Words(p.own.Title)
	}
	caption := p.joined(p.name(), title.AsParts(), p.titleOfAnswer(i).AsParts())
	d.caption = p.linked(caption, anchor, p.anchor+atStatement)
}

var verdictWords = [...]lang.Word{game.Correct: lang.Correct, game.Wrong: lang.Wrong}

// titleOfAnswer is such as "Variation 2 (wrong)", or for a choice of the lines "Failure".
func (p *solved) titleOfAnswer(i int) page.Words {
	a := p.question.answers[i]
	if p.own.Chosen != nil {
		return p.words.Words(a.word)
	}
	title := p.words.Or(p.options.VariationTitle, lang.Variation) + page.Tie + digits(i+1)
	if p.tellsVerdicts && a.Verdict != game.Unjudged {
		title += page.Tie + "(" + p.words.Words(verdictWords[a.Verdict]) + ")"
	}
	return title
}

// linked makes a caption a link to the other half of the problem, if links are wanted.
func (p *solved) linked(caption page.Parts, anchor, target string) page.Parts {
	if !p.own.Links {
		return caption
	}
	return page.Parts{page.Link{Anchor: anchor, Target: target, Content: caption}}
}
