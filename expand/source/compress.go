package source

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
)

// Compress returns list items that name exactly some points. It covers them with
// rectangles, largest first from each corner, and then gathers what is left of a
// column in brackets where that is shorter.
func Compress(points []board.Point, useI bool) []string {
	left := map[board.Point]bool{}
	for _, p := range points {
		left[p] = true
	}
	slices.SortFunc(points, func(a, b board.Point) int { return cmp.Or(a.Column-b.Column, a.Row-b.Row) })
	var items, rows []string
	for i, p := range points {
		column := board.ColumnName(p.Column, useI)
		if left[p] {
			switch q := takeRectangle(left, p); {
			case p == q:
				rows = append(rows, strconv.Itoa(p.Row))
			case p.Column == q.Column:
				rows = append(rows, strconv.Itoa(p.Row)+":"+strconv.Itoa(q.Row))
			case p.Row == q.Row:
				items = append(items, column+":"+q.Name(useI))
			default:
				items = append(items, p.Name(useI)+":"+q.Name(useI))
			}
		}
		if i+1 < len(points) && points[i+1].Column == p.Column {
			continue
		}
		if len(rows) > 3 {
			rows = []string{"[" + strings.Join(rows, ", ") + "]"}
		}
		for _, row := range rows {
			items = append(items, column+row)
		}
		rows = nil
	}
	return items
}

// takeRectangle removes the largest rectangle with p as its lower left corner, and returns the opposite one.
func takeRectangle(left map[board.Point]bool, p board.Point) board.Point {
	best, area, top := p, 0, board.MaxLines
	for column := p.Column; left[board.Point{Column: column, Row: p.Row}]; column++ {
		row := p.Row
		for row < top && left[board.Point{Column: column, Row: row + 1}] {
			row++
		}
		top = row
		if (column-p.Column+1)*(top-p.Row+1) > area {
			best, area = board.Point{Column: column, Row: top}, (column-p.Column+1)*(top-p.Row+1)
		}
	}
	for column := p.Column; column <= best.Column; column++ {
		for row := p.Row; row <= best.Row; row++ {
			delete(left, board.Point{Column: column, Row: row})
		}
	}
	return best
}

// CompressInOrder returns list items that name some points in their order. Three or more in a straight
// run become a segment. The zero Point is a pass.
func CompressInOrder(points []board.Point, useI bool) []string {
	var items []string
	for len(points) > 0 {
		first, run := points[0], straightRun(points)
		switch last := points[run-1]; {
		case first.IsZero():
			items = append(items, "pass")
		case run == 1:
			items = append(items, first.Name(useI))
		case first.Column == last.Column:
			items = append(items, first.Name(useI)+":"+strconv.Itoa(last.Row))
		default:
			items = append(items, board.ColumnName(first.Column, useI)+":"+last.Name(useI))
		}
		points = points[run:]
	}
	return items
}

// straightRun counts the points at the start that follow one another along a line. Two count as one.
func straightRun(points []board.Point) int {
	for _, step := range []board.Point{{Column: 1}, {Column: -1}, {Row: 1}, {Row: -1}} {
		run := 1
		for run < len(points) && points[run] == points[run-1].Plus(step) {
			run++
		}
		if run > 2 {
			return run
		}
	}
	return 1
}
