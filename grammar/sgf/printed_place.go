package sgf

import (
	"fmt"

	"gobantex/grammar"
)

// This file finds the size of a printed board, and which part of it is shown.

// A stretch is the lines that are shown in one direction, counted from 1 as the coordinates do.
type stretch struct {
	first, last int
	// startsAtBorder and endsAtBorder say where one is drawn.
	startsAtBorder, endsAtBorder bool
}

func (b *printedBoard) stretches() (columns, rows stretch) {
	top, bottom := b.rows[0], b.rows[len(b.rows)-1]
	columns = stretch{first: 1, startsAtBorder: top.leftBar, endsAtBorder: top.rightBar}
	if len(b.letters) > 0 {
		columns.first += firstColumn(b.letters[0].letters)
	}
	columns.last = columns.first + len(top.points) - 1
	rows = stretch{first: max(1, min(top.number(), bottom.number())), startsAtBorder: b.bottomBorder, endsAtBorder: b.topBorder}
	rows.last = rows.first + len(b.rows) - 1
	if b.countsFromTop() {
		rows.startsAtBorder, rows.endsAtBorder = b.topBorder, b.bottomBorder
	}
	return columns, rows
}

func isUsualSize(lines int) bool { return lines == 9 || lines == 13 || lines == 19 }

// showsAll reports whether b is a whole board rather than the corner at its first lines.
func (b *printedBoard) showsAll(columns, rows stretch) bool {
	switch {
	case columns.first > 1 || rows.first > 1:
		return false
	case b.isWhole || columns.endsAtBorder && rows.endsAtBorder:
		return true
	}
	isDrawnAsCorner := columns.startsAtBorder && rows.startsAtBorder && !columns.endsAtBorder && !rows.endsAtBorder
	hasCoordinates := len(b.letters) > 0 || b.rows[0].number() > 0
	return columns.last == rows.last && (isUsualSize(rows.last) || hasCoordinates && !isDrawnAsCorner)
}

// sizeAround returns that of the square board that a part is from, and whether the part tells it.
func sizeAround(columns, rows stretch) (size int, isTold bool) {
	const usual = 19
	reach := max(columns.last, rows.last)
	for _, s := range []stretch{columns, rows} {
		if s.last == reach && (s.endsAtBorder || s.first > 1 && isUsualSize(reach)) {
			return reach, true
		}
	}
	return max(reach, usual), reach >= usual || columns.startsAtBorder && rows.startsAtBorder
}

// place sets the axes. It returns false after an error.
func (d *diagram) place(b *printedBoard) bool {
	columns, rows := b.stretches()
	width, height := columns.last, rows.last
	if !b.showsAll(columns, rows) {
		if len(b.letters) == 0 || b.rows[0].number() == 0 {
			return d.refuse(d.at, "this is no whole board, and a part needs both the letters of its columns and the numbers of its rows")
		}
		size, isTold := sizeAround(columns, rows)
		if !isTold {
			d.report(grammar.SGFContent.At(d.at, fmt.Sprintf("this is read as a part of a board of %d lines", size)).
				WithFix("draw the edges that it has, with | and -"))
		}
		width, height = size, size
	}
	above := height - rows.last
	if b.countsFromTop() {
		above = rows.first - 1
	}
	d.across, d.down = axisAt(columns.first-1, b.width(), width), axisAt(above, len(b.rows), height)
	return true
}

func axisAt(before, drawn, lines int) axis {
	return axis{drawn: drawn, lines: lines, before: before, lowEdge: before == 0, highEdge: before+drawn == lines}
}
