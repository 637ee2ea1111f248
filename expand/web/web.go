// Package web makes the edition of a document for a screen: a page of HTML, or an EPUB. All that gobantex
// has made is written from the values of package page. Only the author's own prose goes through pandoc.
package web

import (
	"slices"
	"time"

	"golang.org/x/net/html"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/image"
	"gobantex/expand/page"
	"gobantex/expand/pandoc"
	"gobantex/grammar"
)

// Options says how to make an edition.
type Options struct {
	// Pandoc reads the author's prose. Without it, that is left out between the blocks, and is plain text within them.
	Pandoc pandoc.Runner
	// ReadFile gives the author's pictures and bibliographies. It is needed with Pandoc.
	ReadFile func(name string) ([]byte, error)
	// Today is the day of \today.
	Today time.Time
	// Name is the title of a document that has none.
	Name string
	// Only, unless nil, are the boards to show, with their captions and without the text around them.
	Only []*board.Board
}

// An Edition is a document that is ready to be written. It can be written once, in one form.
type Edition struct {
	body    *html.Node
	words   page.Vocabulary
	title   string
	authors []string
	outline []heading
	// drawings are those of the boards, by the number that their place in the body has.
	drawings []*drawing
	// answers are the folded ones, in their order.
	answers []*fold
	// pictures are the author's own, and cover is the name of one of them, or empty.
	pictures []File
	cover    string
}

// A File is one of an edition, by its path with slashes.
type File struct {
	Name string
	Data []byte
}

// A writer makes an Edition.
type writer struct {
	Edition
	options     Options
	main        *page.File
	diagnostics []grammar.Diagnostic

	numbering *page.Numbering
	// counts are those at the latest figure.
	counts   page.Counts
	renderer *image.Renderer
	// isListed has the document's Boards, which are those that are not set within a line.
	isListed map[*board.Board]bool

	// manuscript is nil without pandoc. marks are what its marks stand for.
	manuscript *pandoc.Manuscript
	marks      []mark
	// isRead says that pandoc has had it, so that nothing more can be added.
	isRead bool
	// place is that of the latest figure, for complaints about words that have none.
	place grammar.Span

	figures map[*page.Figure]*shownFigure
	shown   []*shownFigure
	// roomy has the boards that are drawn in place of those of some problems.
	roomy map[*page.Figure]*board.Board
	// spokenOf are the boards whose moves a record's text may name here, the likelier first.
	spokenOf [2]*drawing
	mentions []mention
	// ranks has those of our own headings.
	ranks map[*html.Node]rank
	// ids counts those that have been made, by their kind.
	ids map[string]int
}

// Make returns the edition of a document that was expanded with the options Pictures and Play.
// It is nil if the diagnostics hold an error. The error is for a pandoc or a file that has failed.
func Make(document *expand.Result, options Options) (*Edition, []grammar.Diagnostic, error) {
	w := &writer{
		Edition: Edition{words: document.Vocabulary, body: element("main", "")}, options: options, main: document.Main,
		numbering: page.NumberFigures(document.Main), renderer: image.NewRenderer(),
		isListed: map[*board.Board]bool{}, figures: map[*page.Figure]*shownFigure{}, ranks: map[*html.Node]rank{}, ids: map[string]int{},
	}
	for _, b := range document.Boards {
		w.isListed[b] = true
	}
	w.roomy = roomyBoards(document.Main)
	for _, b := range w.roomy {
		w.isListed[b] = true
	}
	prose := &pandoc.Prose{Head: element("header", ""), TopLevel: sectionLevel}
	switch {
	case options.Only != nil:
		w.flow(w.body, w.figuresOf(options.Only))
	case options.Pandoc == nil:
		w.flow(w.body, slices.DeleteFunc(flattened(document.Main.Parts), isAuthors))
	default:
		var err error
		prose, err = w.readProse()
		if err != nil {
			return nil, nil, err
		}
	}
	if grammar.HasErrors(w.diagnostics) {
		return nil, w.diagnostics, nil
	}
	if err := w.finish(prose); err != nil {
		return nil, nil, err
	}
	return &w.Edition, w.diagnostics, nil
}

func (w *writer) report(d ...grammar.Diagnostic) { w.diagnostics = append(w.diagnostics, d...) }

// figuresOf returns one for each of some boards: the document's, or else one without words.
func (w *writer) figuresOf(boards []*board.Board) page.Parts {
	figureOf := map[*board.Board]*page.Figure{}
	for f := range page.Figures(w.main.Parts) {
		figureOf[f.Board] = f
	}
	layout := &page.Layout{}
	for _, b := range boards {
		f := figureOf[b]
		if f == nil {
			f = &page.Figure{Board: b}
		}
		layout.Figures = append(layout.Figures, f)
	}
	return page.Parts{layout}
}

// finish does all that needs the whole text in its order.
func (w *writer) finish(prose *pandoc.Prose) error {
	w.placeTitle(prose.Head)
	if err := w.placePictures(); err != nil {
		return err
	}
	w.warnOfLostBoards()
	numbered := w.number(prose.TopLevel)
	w.findTitle()
	w.listFigures()
	w.resolveReferences(numbered)
	w.poseProblems()
	w.resolveMentions()
	w.linkAnswers()
	tidy(w.body)
	settleLinks(w.body, numbered.aliases)
	return nil
}
