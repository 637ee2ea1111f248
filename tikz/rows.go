package tikz

import (
	"cmp"
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/tikz/internal/paint"
)

// This file writes the layouts whose rows TeX fills: those of commentaries, problems and answers.
// All their boards have one scale. The commands are defined in pages.tex.

func (l *layouter) selfFilling(layout *board.Layout) {
	l.generated(`\gobanRows`)
	widthOf := func(board.Figure) string { return cellWidth }
	switch {
	case l.grid.Arrangement == board.Packed:
		l.fitModel(cmp.Or(layout.Model, layout.Figures[0].Board))
		widthOf = l.packedWidth
	case l.grid.PerPage > 0:
		l.planSheet(layout.Figures)
	default:
		l.planColumns(layout.Figures)
		widthOf = func(f board.Figure) string { return `\gobanCellFor{` + l.scaledWidth(f).String() + "}" }
	}
	for _, f := range layout.Figures {
		l.seam(f.Board.Begin)
		l.cell(f, widthOf(f))
	}
	l.generated(`\gobanEndRows`)
}

// natural returns the size of a board that no layout has scaled.
func (l *layouter) natural(b *board.Board) (width, height paint.Dim) {
	painter := l.looks.Painter(b, "1")
	return painter.Width(), painter.Height()
}

func (l *layouter) scaledWidth(f board.Figure) paint.Dim {
	return l.looks.Painter(f.Board, fitScale).Width()
}

// fitModel gives the boards the scale at which one has its own Width, and fits a page.
func (l *layouter) fitModel(model *board.Board) {
	width, height := l.natural(model)
	if model.Width != "" {
		l.generated(`\def` + fitScale + "{20}" + shrink(paint.Length(model.Width), width))
	}
	l.generated(shrink(paint.Length(`\linewidth`), width) + shrink(paint.Length(`\textheight`).Times(0.7), height))
}

// packedWidth leaves a narrow board room for its caption, and a figure's notes the whole line.
func (l *layouter) packedWidth(f board.Figure) string {
	if f.Alone {
		return `\linewidth`
	}
	return paint.Max(l.scaledWidth(f), paint.Length(f.CaptionStyle.MinWidth)).String()
}

// byWidth returns the boards of some figures, narrowest first.
func byWidth(figures []board.Figure) []*board.Board {
	boards := make([]*board.Board, len(figures))
	for i, f := range figures {
		boards[i] = f.Board
	}
	slices.SortStableFunc(boards, func(a, b *board.Board) int {
		return (a.Window.Max.Column - a.Window.Min.Column) - (b.Window.Max.Column - b.Window.Min.Column)
	})
	return boards
}

func (l *layouter) planSheet(figures []board.Figure) {
	boards := byWidth(figures)
	tallest := slices.MaxFunc(boards, func(a, b *board.Board) int {
		return (a.Window.Max.Row - a.Window.Min.Row) - (b.Window.Max.Row - b.Window.Min.Row)
	})
	var longest textSize
	for _, f := range figures {
		longest = longest.max(sizeBelow(f))
	}
	widest := boards[len(boards)-1]
	width, _ := l.natural(widest)
	_, height := l.natural(tallest)
	l.generated(fmt.Sprintf(`\gobanSheet{%d}{%s}{%s}%s`, l.grid.PerPage, width, height, longest.arguments()))
	if widest.Width != "" {
		l.generated(shrink(paint.Length(widest.Width), width))
	}
}

// planColumns suits the columns to all boards but the widest tenth.
func (l *layouter) planColumns(figures []board.Figure) {
	boards := byWidth(figures)
	usual, _ := l.natural(boards[len(boards)*9/10])
	l.generated(`\gobanColumns{` + usual.String() + "}")
	l.fitModel(boards[len(boards)-1])
}

func (l *layouter) cell(f board.Figure, width string) {
	unsized := *f.Board
	unsized.Width = "" // the scale has taken it into account
	l.generated(`\gobanOpen{` + width + "}")
	l.count(f)
	l.generated(`\hbox to\hsize{\hss`)
	l.board(&unsized, fitScale)
	l.generated(`\hss}\gobanBelow` + f.CaptionStyle.Font + `\strut`)
	l.textLines(captionOf(f)...)
	if hasCommentsBelow(f) {
		l.generated("{")
		l.commentText(f)
		l.generated("}")
	}
	if len(f.Closing) > 0 {
		l.textLines(f.Closing)
	}
	l.generated(`\gobanClose`)
	if len(f.Comments) > 0 && !hasCommentsBelow(f) {
		counter := ""
		if f.Number.Kind != "" {
			counter = f.Number.Kind.Counter()
		}
		l.generated(`\gobanAfter{` + counter + "}{" + f.CommentStyle.Font + `\noindent`)
		l.parts(f.Comments)
		l.generated("}")
	}
}
