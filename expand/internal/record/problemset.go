package record

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
)

// This file carries out \sgfproblems and \sgfanswers.

// A Question is a problem that has been printed, and waits for its answer.
type Question struct {
	posed
	// Options are those that it was printed with.
	Options *style.Record
	// label is LaTeX's for the problem, and the start of that for its answer.
	label string
	// index is its place in its set, from 1.
	index     int
	hasAnswer bool
}

// maxInCell is the length in bytes of the longest comment that stands under its board. A longer one follows the row.
const maxInCell = 330

// Statements draws a set of problems. Their labels start with prefix.
func (s *Series) Statements(problems []Problem, prefix string) []Question {
	o := s.Options
	questions := make([]Question, len(problems))
	for i, p := range problems {
		needs := p.ExtentOfSteps(p.Through(p.Root)[:1])
		answers := s.answersTo(p.Game, s.solverOf(p.Game))
		for _, a := range answers {
			needs = needs.Union(p.ExtentOfSteps(a.Line))
		}
		questions[i] = Question{posed: s.pose(p.Game, needs, answers), Options: o, label: prefix + "-" + strconv.Itoa(i+1), index: i + 1}
		questions[i].hasAnswer = len(answers) > 0
	}
	if o.SameWindow {
		shareWindow(questions)
	}
	for _, q := range questions {
		if s.full {
			break
		}
		s.statement(q)
	}
	return questions
}

// shareWindow gives the problems on each size of board the smallest window that shows them all.
func shareWindow(questions []Question) {
	shared := map[board.Size]board.Window{}
	for _, q := range questions {
		size := q.turn.symmetry.Size(q.game.Size)
		shared[size] = shared[size].Union(q.turn.symmetry.Window(cmp.Or(q.crop.Window, q.game.Size.Whole()), q.game.Size))
	}
	for i, q := range questions {
		if size := q.turn.symmetry.Size(q.game.Size); q.crop.Corners == nil {
			questions[i].crop.Window = q.turn.symmetry.Inverse().Window(shared[size], size)
		}
	}
}

func (s *Series) statement(q Question) {
	k := s.statementOf(q.posed)
	k.kind, k.name = board.ProblemKind, s.boardName(strconv.Itoa(q.index))
	// A collection signs each problem with its source, which a book says once.
	source, edit := q.game.Info("SO"), k.edit
	k.edit = func(comment string) string {
		if edit != nil {
			comment = edit(comment)
		}
		if lines := strings.Split(strings.TrimSpace(comment), "\n"); strings.TrimSpace(lines[len(lines)-1]) == source {
			return strings.Join(lines[:len(lines)-1], "\n")
		}
		return comment
	}
	s.draw(q.game, k)
	figure := &s.Figures[len(s.Figures)-1]
	figure.Labels = append(figure.Labels, q.label)
	if s.Options.PageReferences && q.hasAnswer {
		figure.Closing = s.pageReference(lang.AnswerOn, q.label+"-answer")
	}
	placeComments(figure, figure.Number.Name)
}

// pageReference is printed once its label is known. So a problem whose answer is never printed refers to nothing.
func (s *Series) pageReference(word lang.Word, label string) []board.Part {
	return []board.Part{board.TeX(`\gobanIfLabel{` + label + `}{\emph{` + s.Phrase(word, `\pageref{`+label+"}") + "}}")}
}

// placeComments moves those that are too long for a cell after its row, under a name.
func placeComments(figure *board.Figure, name string) {
	if len(figure.Comments) == 0 {
		return
	}
	text, _ := figure.Comments[0].(board.TeX)
	if len(text) <= maxInCell/3 && figure.CommentStyle.Align == "left" {
		figure.CommentStyle.Align = "center" // a line or two belong with the caption
	}
	if len(text) <= maxInCell && figure.CommentStyle.Position == "below" {
		return
	}
	figure.CommentStyle.Position, figure.CommentStyle.Font = "after", cmp.Or(figure.CommentStyle.Font, figure.CaptionStyle.Font)
	figure.Comments = slices.Insert(figure.Comments, 0, board.Part(board.TeX(`\textbf{`+name+`}\hskip.6em\relax`)))
}

// withoutBareVerdict drops a comment that says no more than the caption of its figure.
func withoutBareVerdict(comment string) string {
	if game.IsBareVerdict(comment) {
		return ""
	}
	return comment
}

// Answer draws the solutions of a problem, with the series' options.
func (s *Series) Answer(q Question) {
	answers := s.answersTo(q.game, q.solver)
	q.posed = s.keepingWords(q.posed, answers) // these options may print other comments than those of the problem did
	name := s.Phrase(lang.ProblemNumber, `\gobanNumber{`+q.label+"}")
	for i, solution := range answers {
		if s.full {
			return
		}
		verdict := s.Word(solution.word)
		k := s.solutionOf(q.posed, solution.Solution)
		k.crop, k.title = q.crop, `\textbf{`+name+`}\hskip.6em\mbox{`+verdict+"}"
		if s.Options.Partial.Auto && k.crop.Window != (board.Window{}) {
			own := q.game.ExtentOfSteps(solution.Line).Union(q.needs)
			k.crop.Window = k.crop.Window.Union(s.crop(q.game, k.Stretch, own).Window)
		}
		k.name = s.boardName(fmt.Sprintf("%d-%d", q.index, i+1))
		k.edit = withoutBareVerdict
		first := len(s.Figures)
		s.drawInParts(q.game, k)
		figure := &s.Figures[first]
		if i == 0 {
			figure.Labels = []string{q.label + "-answer"}
		}
		if i == 0 && s.Options.PageReferences {
			figure.Closing = s.pageReference(lang.ProblemOn, q.label)
		}
		for part := first; part < len(s.Figures); part++ {
			placeComments(&s.Figures[part], s.joined(name, verdict))
		}
	}
}

// Use changes the options for the figures to come.
func (s *Series) Use(options *style.Record) { s.Options, s.own = options, nil }
