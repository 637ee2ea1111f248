package paint

import (
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/scene"
)

// A rowWriter lists the points of drawings by rows. It keeps its memory from one to the next.
type rowWriter struct {
	// byRow and byColumn are indexes into the points of a drawing.
	byRow, byColumn []int32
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
// Two passes of a counting sort are quicker than a general sort, and linear however often a point repeats.
func (w *rowWriter) order(points []scene.Spot, asTheyAre bool) []int32 {
	w.byRow = w.byRow[:0]
	for i := range points {
		w.byRow = append(w.byRow, int32(i))
	}
	if asTheyAre {
		return w.byRow
	}
	w.byColumn = append(w.byColumn[:0], w.byRow...)
	const columnByte, rowByte = 0, 8 // of a Spot, in bits
	sortByLine(w.byColumn, w.byRow, points, columnByte)
	sortByLine(w.byRow, w.byColumn, points, rowByte)
	return w.byRow
}

// sortByLine copies indexes in the order of one byte of their points. Those on one line keep their order.
func sortByLine(sorted, indexes []int32, points []scene.Spot, shift uint8) {
	var starts [board.MaxLines + 2]int32
	var last uint8
	for _, spot := range points {
		line := uint8(spot >> shift)
		starts[line+1]++
		last = max(last, line)
	}
	for line := range last {
		starts[line+1] += starts[line]
	}
	for _, i := range indexes {
		line := uint8(points[i] >> shift)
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
