package scene

import (
	"image"
	"slices"
	"strconv"

	"gobantex/expand/page"
)

// This file places the numbers of a graph's dots. It measures in tenths of a point.

// tenths measures a length, with a usual value in points for one that only TeX knows.
func tenths(d Dim, usual float64) int {
	if d.Known() {
		usual = d.Points()
	}
	return int(10 * usual)
}

func (g plot) measured(s page.Sample) image.Point {
	along := float64(s.Position-g.From) / float64(max(g.To-g.From, 1))
	return image.Pt(int(along*float64(tenths(g.width, 320))), int(s.Height*float64(tenths(g.height, 85))))
}

func around(centre, half image.Point) image.Rectangle {
	return image.Rectangle{Min: centre.Sub(half), Max: centre.Add(half)}
}

// sides are where a number may stand from its dot, the best first.
var sides = []image.Point{{0, 1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}

// callouts returns the offset of each dot's number. That is above the dot, or below it in the top fifth,
// unless another side has less in the way.
func (g plot) callouts() []Vec {
	const neighbours = 20 // more could not be told apart anyway
	var dots, numbers []image.Rectangle
	for _, dot := range g.Dots {
		dots = append(dots, around(g.measured(dot.Sample), image.Pt(15, 15)))
	}
	var offsets []Vec
	for i, dot := range g.Dots {
		first := max(0, i-neighbours)
		taken := slices.Concat(dots[first:min(len(dots), i+neighbours)], numbers[first:])
		half := Vec{g.em.Times(widthOf(strconv.Itoa(dot.Number)) / 2), g.em.Times(digitHeight / 2)}
		var best Vec
		var bestBox image.Rectangle
		least := -1
		for _, side := range sides {
			if dot.Height > 0.8 {
				side.Y = -side.Y
			}
			gap := Points(3.5)
			if side.X*side.Y != 0 {
				gap = Points(2)
			}
			offset := Vec{half.X.Plus(gap).Times(float64(side.X)), half.Y.Plus(gap).Times(float64(side.Y))}
			shift := image.Pt(tenths(offset.X, 10*float64(side.X)), tenths(offset.Y, 6*float64(side.Y)))
			box := around(g.measured(dot.Sample).Add(shift), image.Pt(tenths(half.X, 6.5)+5, tenths(half.Y, 2.5)+5))
			if cost := g.clutter(box, taken); least < 0 || cost < least {
				best, bestBox, least = offset, box, cost
			}
		}
		offsets, numbers = append(offsets, best), append(numbers, bestBox)
	}
	return offsets
}

// clutter weighs what is in the way of a number: other numbers and dots, then the frame, then the curves.
func (g plot) clutter(box image.Rectangle, taken []image.Rectangle) int {
	cost := 0
	for _, other := range taken {
		if box.Overlaps(other) {
			cost += 100
		}
	}
	if !box.In(image.Rectangle{Max: g.measured(page.Sample{Position: max(g.To, g.From+1), Height: 1})}) {
		cost += 50
	}
	for _, curve := range g.Curves {
		// A long game has more samples than the eye tells apart.
		step := 1 + len(curve.Samples)/500
		for i := step; i < len(curve.Samples); i += step {
			segment := image.Rectangle{Min: g.measured(curve.Samples[i-step]), Max: g.measured(curve.Samples[i])}
			if box.Overlaps(segment.Canon().Inset(-1)) {
				cost++
			}
		}
	}
	return cost
}
