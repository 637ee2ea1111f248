package editable

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/source"
)

// This file writes problems with their answers.

// Problems writes those of the writer's pages. given is the command's own key "answers", if it has one: without that,
// each edition goes on choosing for itself. With isOwn they stand in a new layout.
func (w *Writer) Problems(o *style.Problems, answers chapter.Pages, given []string, isOwn bool) {
	answersTo := map[int][]*goban{}
	for i, figure := range answers.Figures {
		g := &goban{Board: answers.Boards[i], figure: figure}
		answersTo[g.Problem] = append(answersTo[g.Problem], g)
	}
	options, shared := w.sheetOptions(o), w.shareOnSheet()
	if len(answers.Figures) == 0 && o.Stars == 0 {
		shared = append(shared, "problem")
	}
	if isOwn {
		options = append(options, given...)
	} else {
		shared = append(shared, given...)
	}
	w.inLayout(isOwn, options, shared, func(problem *goban) {
		w.goban(problem, func() {
			for _, answer := range answersTo[problem.Problem] {
				w.answer(problem, answer)
			}
		})
	})
}

func (w *Writer) sheetOptions(o *style.Problems) []string {
	usual := w.Settings.Layout
	options := w.asSheet()
	for _, option := range []struct {
		differs bool
		text    string
	}{
		{usual.PerPage != o.PerPage, fmt.Sprint("per page = ", o.PerPage)},
		{usual.Fit, "fit = false"},
		{usual.PageReferences != o.PageReferences, fmt.Sprint("page references = ", o.PageReferences)},
		{usual.LargeAlone && !o.LargeAlone, "large = fit"},
		{!usual.LargeAlone && o.LargeAlone, "large = alone"},
	} {
		if option.differs {
			options = append(options, option.text)
		}
	}
	return options
}

// verdicts are the values of that key, where the command's name does not tell it.
var verdicts = map[lang.Word]string{lang.Answer: "answer", lang.Variation: "variation", lang.Continued: "continued"}

func (w *Writer) answer(problem, g *goban) {
	next := board.Turn{Number: 1, Player: problem.script.Next.Player}
	g.script, _ = g.Builder.Script(w.Speller, &diagram.Base{Board: problem.Builder, Next: next, IsGiven: true})
	head := `\pgfgoanswer`
	if g.Verdict == lang.Failure {
		head = `\pgfgofailure`
	}
	options := w.optionsOfAnswer(problem, g)
	if options != nil {
		head += "[" + strings.Join(options, ", ") + "]"
	}
	text := "}{" + w.text(g.figure.Comments) + "}"
	lines := source.Goban{Commands: g.script.Commands}.Body()
	if len(lines) == 1 && g.script.Commands[0].Comment == "" || lines == nil {
		w.Command(head + "{" + strings.Join(lines, "") + text)
		return
	}
	w.Command(head + "{")
	w.Indented(func() { w.Commands(g.script.Commands) })
	w.Command(text)
}

func (w *Writer) optionsOfAnswer(problem, g *goban) []string {
	var options []string
	if verdicts[g.Verdict] != "" {
		options = append(options, "verdict = "+verdicts[g.Verdict])
	}
	if g.Name != "" {
		options = append(options, listKey("name", g.Name))
	}
	own, posed := g.figure.Board, problem.figure.Board
	if own.Size != posed.Size {
		options = append(options, source.Size(own.Size))
	}
	if own.Window != posed.Window {
		options = append(options, w.window(g, style.Partial{Auto: true})...)
	}
	styled := *problem.figure
	styled.CommentStyle = cmp.Or(styled.CommentStyle, w.Speller.CommentStyle.Initial())
	return slices.Concat(options, g.script.Options, w.textStyles(&styled, g.figure), w.laterLines(g.figure))
}
