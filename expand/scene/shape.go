package scene

import (
	"iter"
	"math"

	"gobantex/expand/board"
)

// A Shape is a path with its paint. All backends draw the same shapes, which is
// what keeps their pictures equal.
type Shape struct {
	Path   []Segment
	Fill   board.Fill
	Stroke Stroke
	// Inside are painted in its place, cut to its path.
	Inside []Shape
	// Photo, if set, is all of the shape.
	Photo *Photo
}

// Flatten yields some shapes and all that they hold.
func Flatten(shapes []Shape) iter.Seq[Shape] {
	return func(yield func(Shape) bool) {
		for _, s := range shapes {
			if !yield(s) {
				return
			}
			for inner := range Flatten(s.Inside) {
				if !yield(inner) {
					return
				}
			}
		}
	}
}

// A Stroke is the paint of a line. Round is for its ends and corners.
type Stroke struct {
	on             bool
	Color, Opacity string
	Width          Dim
	Round          bool
	// Dash and Gap are the lengths of a broken line. A whole one has no Gap.
	Dash, Gap Dim
}

// A SegmentKind says what a Segment does.
type SegmentKind uint8

// The kinds, with the fields that each uses.
const (
	MoveTo    SegmentKind = iota // To
	LineTo                       // To
	CurveTo                      // A, B, To
	ClosePath                    //
	Circle                       // To is the centre and A.X the radius
	Parallels                    // Count lines from A to To, each B further on
)

// A Segment is one step of a path.
type Segment struct {
	Kind     SegmentKind
	A, B, To Vec
	Count    int
}

func disc(centre Vec, radius Dim) []Segment {
	return []Segment{{Kind: Circle, To: centre, A: Vec{X: radius}}}
}

func polyline(corners ...Vec) []Segment {
	path := make([]Segment, len(corners))
	for i, c := range corners {
		path[i] = Segment{Kind: LineTo, To: c}
	}
	path[0].Kind = MoveTo
	return path
}

func polygon(corners ...Vec) []Segment { return append(polyline(corners...), Segment{Kind: ClosePath}) }

func rectangle(low, high Vec) []Segment {
	return polygon(low, Vec{high.X, low.Y}, high, Vec{low.X, high.Y})
}

func square(half Dim) []Segment { return rectangle(along(half, -1, -1), along(half, 1, 1)) }

// kappa places the control points of a quarter circle.
const kappa = 0.55228

// roundedRectangle takes the radii anticlockwise from the lower left corner.
func roundedRectangle(low, high Vec, radii [4]Dim) []Segment {
	corners := [4]Vec{low, {high.X, low.Y}, high, {low.X, high.Y}}
	steps := [5][2]float64{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}} // the side into each corner
	var path []Segment
	for i, c := range corners {
		in, out := steps[i], steps[i+1]
		before := func(k float64) Vec { return c.Plus(along(radii[i], -k*in[0], -k*in[1])) }
		after := func(k float64) Vec { return c.Plus(along(radii[i], k*out[0], k*out[1])) }
		path = append(path, Segment{Kind: LineTo, To: before(1)})
		if !radii[i].IsZero() {
			path = append(path, Segment{Kind: CurveTo, A: before(1 - kappa), B: after(1 - kappa), To: after(1)})
		}
	}
	path[0].Kind = MoveTo
	return append(path, Segment{Kind: ClosePath})
}

// Simplify returns a path with only moves, lines, curves and closings.
func Simplify(path []Segment) []Segment {
	var simple []Segment
	for _, s := range path {
		switch s.Kind {
		case Circle:
			r := s.A.X
			simple = append(simple, Segment{Kind: MoveTo, To: s.To.Plus(Vec{X: r})})
			for degrees := 0.0; degrees < 360; degrees += 90 {
				at := func(x, y float64) Vec { return s.To.Plus(turned(r, x, y, degrees)) }
				simple = append(simple, Segment{Kind: CurveTo, A: at(1, kappa), B: at(kappa, 1), To: at(0, 1)})
			}
			simple = append(simple, Segment{Kind: ClosePath})
		case Parallels:
			for range s.Count {
				simple = append(simple, polyline(s.A, s.To)...)
				s.A, s.To = s.A.Plus(s.B), s.To.Plus(s.B)
			}
		default:
			simple = append(simple, s)
		}
	}
	return simple
}

// turned returns (x·r, y·r) rotated about the origin.
func turned(r Dim, x, y, degrees float64) Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return along(r, x*cos-y*sin, x*sin+y*cos)
}

// shine is a crescent of 110 degrees at 0.8r, and a small ellipse opposite.
func shine(r Dim, degrees float64) []Segment {
	at := func(x, y float64) Vec { return turned(r, x, y, degrees) }
	const tipX, tipY = 0.6553, 0.4589 // 0.8 at 55 degrees from the top
	const wide, flat, centre = 4.0 / 17, 1.0 / 17, -0.75
	return []Segment{
		{Kind: MoveTo, To: at(-tipX, tipY)},
		{Kind: CurveTo, A: at(-0.3369, 0.9137), B: at(0.3369, 0.9137), To: at(tipX, tipY)},
		{Kind: CurveTo, A: at(0.3, 0.76), B: at(-0.3, 0.76), To: at(-tipX, tipY)},
		{Kind: ClosePath},
		{Kind: MoveTo, To: at(-wide, centre)},
		{Kind: CurveTo, A: at(-wide, centre+flat*4/3), B: at(wide, centre+flat*4/3), To: at(wide, centre)},
		{Kind: CurveTo, A: at(wide, centre-flat*4/3), B: at(-wide, centre-flat*4/3), To: at(-wide, centre)},
		{Kind: ClosePath},
	}
}

func solid(color, opacity string) board.Fill {
	return board.Fill{On: true, Color: color, Opacity: opacity}
}

// Fills reports whether the inside gets a colour.
func (s Shape) Fills() bool { return s.Fill.On && s.Fill.Color != "none" }

// Strokes reports whether the outline is drawn.
func (s Shape) Strokes() bool { return s.Stroke.on && s.Stroke.Color != "none" }

// Patterned reports whether the inside gets a pattern.
func (s Shape) Patterned() bool { return s.Fill.On && s.Fill.Pattern.Name != "" }

// A Look is shapes around one intersection, to be drawn once and copied.
type Look struct {
	Shapes []Shape
	// Low and High bound them.
	Low, High Vec
	// Overlaps says that it reaches its neighbours, so that their order shows.
	Overlaps bool
	// IsUnique says that no other board will have it.
	IsUnique bool
}

func lookWithin(reach Dim, shapes ...Shape) *Look {
	reach = reach.Plus(Points(1))
	return &Look{Shapes: shapes, Low: along(reach, -1, -1), High: along(reach, 1, 1)}
}
