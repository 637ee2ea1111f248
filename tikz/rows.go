package tikz

import (
	"cmp"

	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/scene"
	"gobantex/grammar"
)

// This file writes the figures of passages and sheets, whose rows TeX fills. The commands are defined in rows.tex.

// natural returns the size of a board that nothing has scaled.
func (w *writer) natural(b *board.Board) (width, height scene.Dim) {
	painter := w.looks.Painter(b, "1")
	return painter.Width(), painter.Height()
}

func (w *writer) scaledWidth(f *page.Figure) scene.Dim {
	return w.looks.Painter(f.Board, fitScale).Width()
}

// defineFactor makes a macro the scale that gives a board its own size.
func (w *writer) defineFactor(macro string, b *board.Board) {
	factor := "1"
	if b.IsSized() {
		factor, _ = w.factorOf(b)
	}
	w.generated(`\edef` + macro + "{" + factor + "}")
}

// limitToPage lowers the scale until a board fits the line, and some share of a page's height.
func (w *writer) limitToPage(b *board.Board, share float64) {
	width, height := w.natural(b)
	frame := w.looks.Painter(b, "1").FrameWidth()
	w.generated(shrink(scene.Length(`\linewidth`).Minus(frame), width.Minus(frame)))
	w.generated(shrink(scene.Length(`\textheight`).Times(share), height))
}

// cell writes a figure at the scale that is set. Comments that do not stand below its board follow its row.
func (w *writer) cell(f *page.Figure, width string) {
	unsized := *f.Board
	unsized.Width, unsized.StoneSize = "", "" // the scale has taken those into account
	w.generated(`\gobanOpen{` + width + "}")
	w.parts(f.Before)
	w.count(f)
	w.head(f, `{\centering`)
	w.generated(`\hbox to\hsize{\hss`)
	w.board(&unsized, fitScale)
	w.generated(`\hss}\gobanBelow`)
	if hasFootnote(f) {
		w.generated(`\gobanHoldNotes`)
		defer w.generated(`\gobanNotesAfter`)
	}
	if hasTextBelow(f) {
		w.generated(f.CaptionStyle.Font + `\strut`)
		w.textBelow(f, frame{}, frame{"{", "}"})
	}
	w.generated(`\gobanClose`)
	if !hasComments(f) || hasCommentsBelow(f) {
		return
	}
	text, name := f.Comments, f.Subject
	if name == nil {
		name = f.Number.Name
	}
	if name != nil {
		text = append(page.Parts{page.Lead{Name: name}}, text...)
	}
	w.afterRow(cmp.Or(f.CommentStyle.Font, f.CaptionStyle.Font), grammar.Span{}, text)
}

// afterRow writes a text that waits for the end of the row. start is where that is typed, or no place.
func (w *writer) afterRow(font string, start grammar.Span, text page.Parts) {
	w.generated(`\gobanAfter{` + font + `\noindent`)
	w.beginProse(start)
	w.parts(text)
	w.generated("}")
}
