package tikz

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/scene"
)

// This file writes the layouts whose rows TeX fills: those of commentaries, problems and answers.
// All their boards have one scale. The commands are defined in pages.tex.

func (l *layouter) selfFilling(layout *page.Layout) {
	l.generated(`\gobanRows`)
	widthOf := func(f *page.Figure) string { return `\gobanCellFor{` + l.scaledWidth(f).String() + "}" }
	switch {
	case l.grid.Arrangement == page.Packed:
		l.fitModel(cmp.Or(layout.Model, layout.Figures[0].Board))
		widthOf = l.packedWidth
	case l.grid.PerPage > 0:
		l.planSheet(layout.Figures)
	default:
		l.planColumns(layout.Figures)
	}
	for _, f := range layout.Figures {
		l.seam(f.Board.Begin)
		l.cell(f, widthOf(f))
	}
	l.generated(`\gobanEndRows`)
}

// natural returns the size of a board that no layout has scaled.
func (l *layouter) natural(b *board.Board) (width, height scene.Dim) {
	painter := l.looks.Painter(b, "1")
	return painter.Width(), painter.Height()
}

func (l *layouter) scaledWidth(f *page.Figure) scene.Dim {
	return l.looks.Painter(f.Board, fitScale).Width()
}

// fitModel gives the boards the scale at which one has its own Width, and fits a page.
func (l *layouter) fitModel(model *board.Board) {
	width, height := l.natural(model)
	if model.Width != "" {
		l.generated(`\def` + fitScale + "{20}" + shrink(scene.Length(model.Width), width))
	}
	l.generated(shrink(scene.Length(`\linewidth`), width) + shrink(scene.Length(`\textheight`).Times(0.7), height))
}

// packedWidth leaves a narrow board room for its caption, and a figure's notes the whole line.
func (l *layouter) packedWidth(f *page.Figure) string {
	if f.Alone {
		return `\linewidth`
	}
	return scene.Max(l.scaledWidth(f), scene.Length(f.CaptionStyle.MinWidth)).String()
}

func columnsOf(f *page.Figure) int { return f.Board.Window.Max.Column - f.Board.Window.Min.Column + 1 }
func rowsOf(f *page.Figure) int    { return f.Board.Window.Max.Row - f.Board.Window.Min.Row + 1 }

// sortedBy returns figures by a measure, smallest first.
func sortedBy(measure func(*page.Figure) int, figures []*page.Figure) []*page.Figure {
	return slices.SortedStableFunc(slices.Values(figures), func(a, b *page.Figure) int { return measure(a) - measure(b) })
}

// withoutLargest leaves out the largest twentieth, if some of those are much larger than the rest.
func withoutLargest(measure func(*page.Figure) int, figures []*page.Figure) []*page.Figure {
	sorted := sortedBy(measure, figures)
	usual := measure(sorted[len(sorted)*19/20])
	if 4*measure(sorted[len(sorted)-1]) <= 5*usual {
		return figures
	}
	return slices.DeleteFunc(sorted, func(f *page.Figure) bool { return measure(f) > usual })
}

// fitLargest lowers the scale until each board fits a page.
func (l *layouter) fitLargest(figures []*page.Figure) {
	widest, tallest := sortedBy(columnsOf, figures)[len(figures)-1], sortedBy(rowsOf, figures)[len(figures)-1]
	width, _ := l.natural(widest.Board)
	_, height := l.natural(tallest.Board)
	l.generated(shrink(scene.Length(`\linewidth`), width) + shrink(scene.Length(`\textheight`).Times(0.75), height))
	if widest.Board.Width != "" {
		l.generated(shrink(scene.Length(widest.Board.Width), width))
	}
}

func (l *layouter) planSheet(figures []*page.Figure) {
	defer l.fitLargest(figures)
	if l.grid.LargeAlone {
		figures = withoutLargest(rowsOf, withoutLargest(columnsOf, figures))
	}
	var tall []string
	for _, f := range figures {
		_, height := l.natural(f.Board)
		size := l.sizeBelow(f)
		size.characters = (size.characters + 3) / 4 * 4 // so that few differ
		if entry := `\do{` + height.String() + "}" + size.arguments(); !slices.Contains(tall, entry) {
			tall = append(tall, entry)
		}
	}
	width, _ := l.natural(sortedBy(columnsOf, figures)[len(figures)-1].Board)
	l.generated(fmt.Sprintf(`\gobanSheet{%d}{%s}{%s}`, l.grid.PerPage, width, strings.Join(tall, "")))
}

// planColumns suits the columns to all boards but the widest tenth.
func (l *layouter) planColumns(figures []*page.Figure) {
	usual, _ := l.natural(sortedBy(columnsOf, figures)[len(figures)*9/10].Board)
	l.generated(`\gobanColumns{` + usual.String() + "}")
	l.fitLargest(figures)
}

func (l *layouter) cell(f *page.Figure, width string) {
	unsized := *f.Board
	unsized.Width = "" // the scale has taken it into account
	l.generated(`\gobanOpen{` + width + "}")
	l.count(f)
	l.generated(`\hbox to\hsize{\hss`)
	l.board(&unsized, fitScale)
	l.generated(`\hss}\gobanBelow` + f.CaptionStyle.Font + `\strut`)
	l.textBelow(f, frame{}, frame{"{", "}"})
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
