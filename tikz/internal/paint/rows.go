package paint

import (
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/scene"
)

// A rowWriter lists the points of drawings by rows. It keeps its memory from one to the next.
type rowWriter struct {
	// byColumn and byRow are indexes into the points of a drawing.
	byColumn, byRow []int32
}

// append writes each row's number, and in braces each point's step, with its text if there are any.
// The first row runs to the right, the next to the left, and so on.
func (w *rowWriter) append(out []byte, d scene.Drawing, origin board.Point) []byte {
	keepsOrder := d.Look != nil && d.Look.Overlaps
	order := w.order(d.Points, keepsOrder)
	out = append(out, '{')
	column, direction := origin.Column, 1
	for len(order) > 0 {
		row := d.Points[order[0]].Point().Row
		length := 1
		for length < len(order) && d.Points[order[length]].Point().Row == row {
			length++
		}
		if direction < 0 && !keepsOrder {
			slices.Reverse(order[:length])
		}
		out = append(appendNumber(out, row-origin.Row), '{')
		for _, i := range order[:length] {
			next := d.Points[i].Point().Column
			out = appendNumber(out, direction*(next-column))
			column = next
			if d.Run != nil {
				out = append(append(append(out, '{'), d.Texts[i]...), '}')
			}
		}
		out = append(out, '}')
		order, direction = order[length:], -direction
	}
	return append(out, '}')
}

// order returns the indexes of some points: as they are, or sorted by row and then column.
// Two passes of a counting sort take a third of the time of one that compares.
func (w *rowWriter) order(points []scene.Spot, asTheyAre bool) []int32 {
	w.byRow = w.byRow[:0]
	for i := range points {
		w.byRow = append(w.byRow, int32(i))
	}
	if asTheyAre || len(points) < 2 {
		return w.byRow
	}
	w.byColumn = append(w.byColumn[:0], w.byRow...)
	sortByLine(w.byColumn, w.byRow, func(i int32) int { return points[i].Point().Column })
	sortByLine(w.byRow, w.byColumn, func(i int32) int { return points[i].Point().Row })
	return w.byRow
}

// sortByLine copies indexes in the order of their lines, and keeps that of those on one line.
func sortByLine(sorted, indexes []int32, lineOf func(int32) int) {
	var starts [board.MaxLines + 2]int32
	last := 0
	for _, i := range indexes {
		line := lineOf(i)
		starts[line+1]++
		last = max(last, line)
	}
	for line := range last {
		starts[line+1] += starts[line]
	}
	for _, i := range indexes {
		line := lineOf(i)
		sorted[starts[line]] = i
		starts[line]++
	}
}

// appendNumber writes one argument for TeX.
func appendNumber(out []byte, n int) []byte {
	if 0 <= n && n <= 9 {
		return append(out, byte('0'+n))
	}
	return append(strconv.AppendInt(append(out, '{'), int64(n), 10), '}')
}
