package chapter

import (
	"cmp"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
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
	for _, p := range list {
		q := s.ask(p.Game, true)
		needs := p.ExtentOfSteps(openingOf(p.Game).Line[:1])
		for _, a := range q.answers {
			needs = needs.Union(p.ExtentOfSteps(a.Line))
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
		figure.Labels = append(figure.Labels, e.label)
		if o.PageReferences && len(e.question.answers) > 0 {
			figure.Closing = e.pageReference(lang.AnswerOn, e.labelOfAnswer())
		}
		s.placeComments(figure, figure.Number.Name)
		sheet.questions[i].answers = nil // \sgfanswers may choose others
	}
	return sheet, s.Pages
}

// Answers draws those of some sheets, each with the options that it has by now.
func Answers(site Site, sheets []Sheet) Pages {
	if len(sheets) == 0 {
		return Pages{}
	}
	s := newProblems(site, &sheets[0].Options.Posing)
	for _, sheet := range sheets {
		o := sheet.Options
		s.posing = &o.Posing
		s.use(o.Figures, style.Drawing{Marks: o.Marks}, &o.AI)
		s.options.Ref = ""
		for i := range sheet.questions {
			sheet.entry(s, i).drawAnswers(o.PageReferences)
		}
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
		if q.crop.Corners == nil {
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
	label string
}

func (sheet Sheet) entry(s problems, i int) *entry {
	index := strconv.Itoa(i + 1)
	return &entry{problems: s, question: sheet.questions[i], index: index, label: sheet.prefix + "-" + index}
}

func (e *entry) labelOfAnswer() string { return e.label + "-answer" }

// name is such as "Problem 12".
func (e *entry) name() page.Parts {
	return nameOf(e.Language, page.Reference{Kind: page.ProblemKind, Label: e.label})
}

func (e *entry) pageReference(phrase lang.Word, label string) page.Parts {
	return page.Parts{page.PageReference{Label: label, Phrase: page.Words(e.Language.Phrase(phrase, page.Placeholder))}}
}

func (e *entry) statement(d *draft) {
	d.kind, d.name = page.ProblemKind, e.boardName(e.index)
	signature, edit := e.question.game.Info("SO"), d.edit
	d.edit = func(comment string) string {
		if edit != nil {
			comment = edit(comment)
		}
		return withoutLastLine(comment, signature)
	}
}

// withoutLastLine drops the source with which a collection signs each problem, and which a book says once.
func withoutLastLine(comment, signature string) string {
	lines := strings.Split(strings.TrimSpace(comment), "\n")
	if strings.TrimSpace(lines[len(lines)-1]) != signature {
		return comment
	}
	return strings.Join(lines[:len(lines)-1], "\n")
}

func (e *entry) solution(d *draft, i int) {
	q, a := &e.question, e.question.answers[i]
	d.name = e.boardName(e.index + "-" + strconv.Itoa(i+1))
	d.caption = page.Parts{page.Strong{Content: e.name()}, page.Verdict{Words: e.words.Words(a.word)}}
	d.edit = withoutBareVerdict
	d.crop = q.crop
	if e.options.Partial.Auto && d.crop.Window != (board.Window{}) {
		needs := q.game.ExtentOfSteps(a.Line).Union(q.needs)
		d.crop.Window = d.crop.Window.Union(e.crop(q.game, d.Stretch, needs).Window)
	}
}

// withoutBareVerdict drops a comment that says no more than the caption of its figure.
func withoutBareVerdict(comment string) string {
	if game.IsBareVerdict(comment) {
		return ""
	}
	return comment
}

// drawAnswers draws those that the series' options choose. With refersBack the first gives the problem's page.
func (e *entry) drawAnswers(refersBack bool) {
	q := &e.question
	q.answers = e.answersTo(q.game, q.solver, e.posing.Chosen)
	e.keepWords(q) // these options may print other comments than those of the problem did
	all := e.problems.drawAnswers(q, e)
	for i, figures := range all {
		for _, figure := range figures {
			e.placeComments(figure, e.joined(e.name(), e.words.Words(q.answers[i].word).AsParts()))
		}
	}
	if len(all) == 0 {
		return
	}
	first := all[0][0]
	first.Labels = []string{e.labelOfAnswer()}
	if refersBack {
		first.Closing = e.pageReference(lang.ProblemOn, e.label)
	}
}

// maxInCell is the length, in bytes of source, of the longest comment that stands under its board.
const maxInCell = 330

// placeComments moves those that are too long for a cell after its row, under a name.
func (s *series) placeComments(figure *page.Figure, name page.Parts) {
	if len(figure.Comments) == 0 {
		return
	}
	look := &figure.CommentStyle
	length := s.Document.Length(figure.Comments)
	if length <= maxInCell/3 && look.Align == page.Left {
		look.Align = page.Center // a line or two belong with the caption
	}
	if length <= maxInCell && look.Position == page.Below {
		return
	}
	look.Position = page.After
	look.Font = cmp.Or(look.Font, figure.CaptionStyle.Font)
	figure.Comments = afterName(name, figure.Comments)
}
