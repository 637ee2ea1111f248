package rules

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"gobantex/expand/board"
)

// Steps are the four directions, anticlockwise from the right.
var Steps = [4]board.Point{{Column: 1}, {Row: 1}, {Column: -1}, {Row: -1}}

// Points yields the points of a window, row after row from the bottom.
func Points(w board.Window) iter.Seq[board.Point] {
	return func(yield func(board.Point) bool) {
		for row := w.Min.Row; row <= w.Max.Row; row++ {
			for column := w.Min.Column; column <= w.Max.Column; column++ {
				if !yield(board.Point{Column: column, Row: row}) {
					return
				}
			}
		}
	}
}

// Territories returns, by Player, the empty points whose region touches only
// that colour; all others are Neutral's. Walls are stones of nobody.
func (p *Position) Territories(wall func(board.Point) bool) [3][]board.Point {
	var owned [3][]board.Point
	seen := make([]bool, len(p.cells))
	open := func(at board.Point) bool { return p.At(at) == board.Neutral && !seen[p.Cell(at)] && !wall(at) }
	for start := range Points(p.size.Whole()) {
		if !open(start) {
			continue
		}
		var touches board.Player // Black|White if both
		region := []board.Point{start}
		seen[p.Cell(start)] = true
		for k := 0; k < len(region); k++ {
			for _, step := range Steps {
				if next := region[k].Plus(step); p.size.Contains(next) {
					touches |= p.At(next)
					if open(next) {
						seen[p.Cell(next)] = true
						region = append(region, next)
					}
				}
			}
		}
		if touches == board.Black|board.White {
			touches = board.Neutral
		}
		owned[touches] = append(owned[touches], region...)
	}
	return owned
}

// Encloses reports whether p lies on a polygon or, by the even-odd rule, in it.
func Encloses(polygon []board.Point, p board.Point) bool {
	inside := false
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		side := (b.Column-a.Column)*(p.Row-a.Row) - (b.Row-a.Row)*(p.Column-a.Column)
		if side == 0 && board.Between(a, b).Contains(p) {
			return true
		}
		if (a.Row > p.Row) != (b.Row > p.Row) && (side > 0) == (b.Row > a.Row) {
			inside = !inside
		}
	}
	return inside
}

// A Region is the grid cells that have a corner in some territory.
type Region struct {
	// Contours hold corners only. Each starts at its lowest, then leftmost
	// corner, by which they are sorted. Outlines run anticlockwise, holes clockwise.
	Contours               [][]board.Point
	Holes, Area, Perimeter int
}

// An edge leaves a point in one of the Steps, with the region on its left.
type edge struct {
	from      board.Point
	direction int
}

// RegionOf traces the region around some points of a board.
func RegionOf(territory []board.Point, size board.Size) Region {
	// A cell is named by its lower left corner; around[d] is the one left of step d.
	around := [4]board.Point{{}, {Column: -1}, {Column: -1, Row: -1}, {Row: -1}}
	inner := board.Size{Columns: size.Columns - 1, Rows: size.Rows - 1}
	cells := map[board.Point]bool{}
	for _, p := range territory {
		for _, offset := range around {
			if cell := p.Plus(offset); inner.Contains(cell) {
				cells[cell] = true
			}
		}
	}
	edges := map[edge]bool{}
	for p := range Points(size.Whole()) {
		for d := range Steps {
			if cells[p.Plus(around[d])] && !cells[p.Plus(around[(d+3)%4])] {
				edges[edge{p, d}] = true
			}
		}
	}
	region := Region{Area: len(cells), Perimeter: len(edges)}
	for _, start := range slices.SortedFunc(maps.Keys(edges), func(a, b edge) int {
		return cmp.Or(a.from.Row-b.from.Row, a.from.Column-b.from.Column, a.direction-b.direction)
	}) {
		if edges[start] {
			region.Contours = append(region.Contours, follow(edges, start))
			if start.direction != 0 {
				region.Holes++
			}
		}
	}
	return region
}

// follow uses up one contour. Turning left first keeps apart cells that touch
// only at a corner.
func follow(edges map[edge]bool, start edge) []board.Point {
	corners := []board.Point{start.from}
	for e := start; ; {
		delete(edges, e)
		at := e.from.Plus(Steps[e.direction])
		for _, turn := range [...]int{1, 0, 3} {
			next := edge{at, (e.direction + turn) % 4}
			if next == start {
				return corners
			}
			if edges[next] {
				if turn != 0 {
					corners = append(corners, at)
				}
				e = next
				break
			}
		}
	}
}
