package paint

import (
	"math"

	"gobantex/expand/board"
)

// A shape is a path with its paint. Both backends draw the same shapes, which is
// what keeps their pictures equal.
type shape struct {
	path   []segment
	fill   board.Fill
	stroke stroke
}

type stroke struct {
	on             bool
	color, opacity string
	width          Dim
	round          bool
}

type segmentKind uint8

const (
	moveTo    segmentKind = iota // to
	lineTo                       // to
	curveTo                      // a, b, to
	closePath                    //
	circle                       // to is the centre and a.x the radius
	parallels                    // count lines from a to to, each b further on
)

type segment struct {
	kind     segmentKind
	a, b, to vec
	count    int
}

func disc(centre vec, radius Dim) []segment {
	return []segment{{kind: circle, to: centre, a: vec{x: radius}}}
}

func polyline(corners ...vec) []segment {
	path := make([]segment, len(corners))
	for i, c := range corners {
		path[i] = segment{kind: lineTo, to: c}
	}
	path[0].kind = moveTo
	return path
}

func polygon(corners ...vec) []segment { return append(polyline(corners...), segment{kind: closePath}) }

func rectangle(low, high vec) []segment {
	return polygon(low, vec{high.x, low.y}, high, vec{low.x, high.y})
}

func square(half Dim) []segment { return rectangle(along(half, -1, -1), along(half, 1, 1)) }

// kappa places the control points of a quarter circle.
const kappa = 0.55228

// roundedRectangle takes the radii anticlockwise from the lower left corner.
func roundedRectangle(low, high vec, radii [4]Dim) []segment {
	corners := [4]vec{low, {high.x, low.y}, high, {low.x, high.y}}
	steps := [5][2]float64{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}} // the side into each corner
	var path []segment
	for i, c := range corners {
		in, out := steps[i], steps[i+1]
		before := func(k float64) vec { return c.plus(along(radii[i], -k*in[0], -k*in[1])) }
		after := func(k float64) vec { return c.plus(along(radii[i], k*out[0], k*out[1])) }
		path = append(path, segment{kind: lineTo, to: before(1)})
		if !radii[i].isZero() {
			path = append(path, segment{kind: curveTo, a: before(1 - kappa), b: after(1 - kappa), to: after(1)})
		}
	}
	path[0].kind = moveTo
	return append(path, segment{kind: closePath})
}

// turned returns (x·r, y·r) rotated about the origin.
func turned(r Dim, x, y, degrees float64) vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return along(r, x*cos-y*sin, x*sin+y*cos)
}

// shine is a crescent of 110 degrees at 0.8r, and a small ellipse opposite.
func shine(r Dim, degrees float64) []segment {
	at := func(x, y float64) vec { return turned(r, x, y, degrees) }
	const tipX, tipY = 0.6553, 0.4589 // 0.8 at 55 degrees from the top
	const wide, flat, centre = 4.0 / 17, 1.0 / 17, -0.75
	return []segment{
		{kind: moveTo, to: at(-tipX, tipY)},
		{kind: curveTo, a: at(-0.3369, 0.9137), b: at(0.3369, 0.9137), to: at(tipX, tipY)},
		{kind: curveTo, a: at(0.3, 0.76), b: at(-0.3, 0.76), to: at(-tipX, tipY)},
		{kind: closePath},
		{kind: moveTo, to: at(-wide, centre)},
		{kind: curveTo, a: at(-wide, centre+flat*4/3), b: at(wide, centre+flat*4/3), to: at(wide, centre)},
		{kind: curveTo, a: at(wide, centre-flat*4/3), b: at(-wide, centre-flat*4/3), to: at(-wide, centre)},
		{kind: closePath},
	}
}

func solid(color, opacity string) board.Fill {
	return board.Fill{On: true, Color: color, Opacity: opacity}
}

func (s shape) fills() bool     { return s.fill.On && s.fill.Color != "none" }
func (s shape) strokes() bool   { return s.stroke.on && s.stroke.color != "none" }
func (s shape) patterned() bool { return s.fill.On && s.fill.Pattern.Name != "" }

// A look is shapes around one intersection, to be drawn once and copied.
type look struct {
	shapes []shape
	// low and high bound them.
	low, high vec
	// overlaps says that it reaches its neighbours, so that their order shows.
	overlaps bool
	// fast is its definition for the fast backend, once written.
	fast, id string
}

func lookWithin(reach Dim, shapes ...shape) *look {
	reach = reach.Plus(Points(1))
	return &look{shapes: shapes, low: along(reach, -1, -1), high: along(reach, 1, 1)}
}
