package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/page"
)

// This file writes figures, and folds the answers among them away.

// A shownFigure is one of the edition. Until it has been written it has only an id.
type shownFigure struct {
	*page.Figure
	id      string
	node    *html.Node
	drawing *drawing
	// comments is the element of those, or nil.
	comments *html.Node
}

// A fold is the answers to one problem, which a reader opens.
type fold struct {
	node    *html.Node
	problem *shownFigure
	// first is the first answer.
	first *shownFigure
	// isApart says that the author has put it among the other answers, away from its problem.
	isApart bool
}

// ownID ends the ids that are not the author's labels, so that the two cannot clash. The edition does not show it.
const ownID = "\x00"

func (w *writer) newID(kind string) string {
	w.ids[kind]++
	return kind + "-" + strconv.Itoa(w.ids[kind]) + ownID
}

// shownOf returns what the edition knows of a figure, which may come later. Its id is its first label of the author's, or else its name.
func (w *writer) shownOf(f *page.Figure) *shownFigure {
	if w.figures[f] != nil {
		return w.figures[f]
	}
	shown := &shownFigure{Figure: f}
	own := slices.IndexFunc(f.Labels, func(label string) bool { return !strings.HasPrefix(label, page.OwnLabel) })
	switch {
	case own >= 0:
		shown.id = f.Labels[own]
	case f.Number.Kind != "":
		shown.id = string(f.Number.Kind) + "-" + strconv.Itoa(w.numbering.At(f)[f.Number.Kind]) + ownID
	default:
		shown.id = w.newID("board")
	}
	w.figures[f] = shown
	return shown
}

// row sets figures side by side, as far as there is room. areApart says that they are answers, away from their problems.
func (w *writer) row(figures []*page.Figure, areApart bool) *html.Node {
	row := element("div", "figures")
	var open *fold
	for _, f := range figures {
		if f.Answer == nil {
			open = nil
			row.AppendChild(w.figure(f))
			continue
		}
		if open == nil || open.problem.Figure != f.Answer.Problem {
			open = w.newFold(f, areApart)
			row.AppendChild(open.node)
		}
		open.node.LastChild.AppendChild(w.figure(f))
	}
	return row
}

// newFold starts one with its first answer, which is not yet in it.
func (w *writer) newFold(answer *page.Figure, isApart bool) *fold {
	problem := answer.Answer.Problem
	name := w.numbering.PlainText(w.numbering.NameOf(problem), nil)
	if name == "" {
		name = w.numbering.PlainText(problem.Caption, w.numbering.At(problem))
	}
	summary := element("summary", "", text(strings.TrimPrefix(name+" · "+plain(w.words.Answer), " · ")))
	opened := &fold{
		node: element("details", "answer", summary, element("div", "figures")), isApart: isApart,
		problem: w.shownOf(problem), first: w.shownOf(answer),
	}
	w.answers = append(w.answers, opened)
	return opened
}

func (w *writer) figure(f *page.Figure) *html.Node {
	shown := w.shownOf(f)
	shown.node = set(element("figure", ""), "id", shown.id)
	w.shown = append(w.shown, shown)
	w.place = f.Board.Begin
	if w.numbering.At(f) != nil {
		w.counts = w.numbering.At(f)
	}
	if w.manuscript != nil {
		w.dictate(f.Before)
	}
	for _, line := range f.Head {
		shown.node.AppendChild(w.line("div", "head", line))
	}
	shown.drawing = w.draw(cmp.Or(w.roomy[f], f.Board), shown.id)
	shown.drawing.sizeAsFigure(f.Number.Kind == page.ProblemKind)
	shown.node.AppendChild(shown.drawing.node)
	if f.Number.Kind == page.FigureKind {
		w.spokenOf[1] = shown.drawing
	}
	outer := w.spokenOf[0]
	w.spokenOf[0] = shown.drawing
	w.addCaption(shown)
	w.spokenOf[0] = outer
	return shown.node
}

// addCaption gives a figure all the text that stands under it.
func (w *writer) addCaption(f *shownFigure) {
	caption := element("figcaption", "")
	for _, line := range f.Lines() {
		caption.AppendChild(w.line("div", "", line))
	}
	if !isBlank(f.Comments) {
		f.comments = element("div", "comments")
		w.flow(f.comments, f.Comments)
		caption.AppendChild(f.comments)
	}
	if !isBlank(f.Closing) {
		caption.AppendChild(w.line("div", "closing", f.Closing))
	}
	if caption.FirstChild != nil {
		f.node.AppendChild(caption)
	}
}

// linkAnswers sees to it that each problem leads to its answer, unless that follows it at once.
func (w *writer) linkAnswers() {
	for _, answer := range w.answers {
		if answer.node.PrevSibling != answer.problem.node {
			answer.linkFromProblem(w.words)
		}
	}
}

// linkFromProblem adds a link under the problem, if that has none.
func (f *fold) linkFromProblem(words page.Vocabulary) {
	problem := f.problem.node
	if problem == nil || first(problem, func(n *html.Node) bool { return hasClass(n, "across") }) != nil {
		return
	}
	link := counterpartLink(attribute(f.first.node, "id"), words.Answer)
	captionOf(problem).AppendChild(element("div", "closing", link))
}

// captionOf returns that of a figure's element, which gets one if it has none.
func captionOf(figure *html.Node) *html.Node {
	if !is(figure.LastChild, "figcaption") {
		figure.AppendChild(element("figcaption", ""))
	}
	return figure.LastChild
}
