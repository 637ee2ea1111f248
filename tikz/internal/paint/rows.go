package paint

import (
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/scene"
)

// A rowWriter lists the points of drawings by rows. It keeps its memory from one to the next.
type rowWriter struct {
	indexes []int32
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
// It deals them out to their rows, which are short, and so takes a fraction of the time of a general sort.
func (w *rowWriter) order(points []scene.Spot, asTheyAre bool) []int32 {
	w.indexes = slices.Grow(w.indexes[:0], len(points))[:len(points)]
	if asTheyAre {
		for i := range w.indexes {
			w.indexes[i] = int32(i)
		}
		return w.indexes
	}
	var starts [board.MaxLines + 2]int32
	lastRow := 0
	for _, spot := range points {
		row := spot.Point().Row
		starts[row+1]++
		lastRow = max(lastRow, row)
	}
	for row := range lastRow {
		starts[row+1] += starts[row]
	}
	ends := starts
	for i, spot := range points {
		row := spot.Point().Row
		place := ends[row]
		for ; place > starts[row] && points[w.indexes[place-1]] > spot; place-- {
			w.indexes[place] = w.indexes[place-1]
		}
		w.indexes[place] = int32(i)
		ends[row]++
	}
	return w.indexes
}

// appendNumber writes one argument for TeX.
func appendNumber(out []byte, n int) []byte {
	if 0 <= n && n <= 9 {
		return append(out, byte('0'+n))
	}
	return append(strconv.AppendInt(append(out, '{'), int64(n), 10), '}')
}
