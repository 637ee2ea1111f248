package tikz

import (
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/scene"
)

// This file has TeX work out the scale of the boards in a layout with the key "fit".

// noteSeries finds the figures that share the scale of each first one.
func (l *layouter) noteSeries(figures []*page.Figure) {
	l.followers = map[*board.Board][]*page.Figure{}
	first := figures[0].Board
	for _, f := range figures {
		if !f.Follows {
			first = f.Board
			continue
		}
		l.followers[first] = append(l.followers[first], f)
	}
}

// fitsHeight reports whether the boards must also leave room for all rows of a page.
func (l *layouter) fitsHeight() bool {
	return l.grid.Fit && l.grid.Columns > 0 && l.grid.PerPage > 0 && l.grid.PerFrame == 0
}

// fillsLine reports whether a figure is a whole game's board, enlarged to the width of the page.
func (l *layouter) fillsLine(f *page.Figure) bool {
	return l.grid.Fit && l.grid.Columns == 1 && f.Board.Window == f.Board.Size.Whole() && !f.Board.IsSized() && !hasComments(f)
}

// planRows sets \gobanTall to the height that a board may have.
func (l *layouter) planRows(figures []*page.Figure) {
	var longest textSize
	rows := 1
	for onePage := range slices.Chunk(figures, l.grid.PerPage) {
		var sum textSize
		pageRows := l.inRows(onePage)
		for _, row := range pageRows {
			var tallest textSize
			for _, f := range row {
				size := sizeBelow(f)
				if l.fillsLine(f) {
					size = size.enlarged()
				}
				tallest = tallest.max(size)
			}
			sum = textSize{sum.lines + tallest.lines, sum.characters + tallest.characters}
		}
		longest, rows = longest.max(sum), max(rows, len(pageRows))
	}
	l.generated(fmt.Sprintf(`\gobanPlanRows{%d}{\glueexpr %s\relax}%s`, rows, glue(l.grid.RowSep), longest.arguments()))
}

// fit returns the macro that holds the scale of a board: the largest at which its whole series fits.
func (l *layouter) fit(f *page.Figure) string {
	if !l.grid.Fit {
		return ""
	}
	if f.Follows {
		l.generated(`\let` + fitScale + `\gobanSeries`)
		return fitScale
	}
	l.generated(`\def` + fitScale + "{30}")
	var limits []string
	for _, member := range append([]*page.Figure{f}, l.followers[f.Board]...) {
		limit := l.limitOf(member)
		if member.Board.StoneSize == "" && !slices.Contains(limits, limit) {
			limits = append(limits, limit)
			l.generated(limit)
		}
	}
	l.generated(`\global\let\gobanSeries` + fitScale)
	return fitScale
}

// limitOf returns the commands that lower the scale until a board fits its cell.
func (l *layouter) limitOf(f *page.Figure) string {
	painter, room := l.looks.Painter(f.Board, "1"), scene.Length(cellWidth)
	if style := f.CommentStyle; hasSideComments(f) {
		room = room.Minus(scene.Length(style.Sep))
		if style.Width == "" {
			room = room.Times(0.5)
		}
		room = room.Minus(scene.Length(style.Width))
	}
	frame := painter.FrameWidth()
	limit := shrink(room.Minus(frame), painter.Width().Minus(frame))
	if l.fitsHeight() {
		limit += shrink(scene.Length(`\gobanTall`), painter.Height())
	}
	return limit
}

func shrink(room, natural scene.Dim) string {
	return `\gobanShrink{` + room.String() + "}{" + natural.String() + "}"
}
