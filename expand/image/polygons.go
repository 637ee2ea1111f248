package image

import (
	"math"
	"slices"
)

// This file turns figures into polygons in pixels, since the rasteriser can only fill.
//
// The stroker is our own because the libraries fail stroke_test.go. srwiley/rasterx overflows on sides of
// more than 724 pixels, and so cuts the corners off a board's frame. It and andybalholm/stroke both leave
// a hole in a circle that is smaller than its pen.

// A polyline is a part of a path, with its curves made straight.
type polyline struct {
	points []point
	closed bool
}

// polygonsOf returns what a figure paints, scaled and then moved.
func polygonsOf(f figure, scale float64, offset point) [][]point {
	var polygons [][]point
	for _, line := range flatten(f.path, scale, offset) {
		if f.pen == nil {
			polygons = append(polygons, line.points)
			continue
		}
		for _, piece := range line.dashed(f.pen.dash*scale, f.pen.gap*scale) {
			polygons = append(polygons, piece.stroked(f.pen.width*scale/2, f.pen.round)...)
		}
	}
	return polygons
}

func flatten(path []step, scale float64, offset point) []polyline {
	var lines []polyline
	place := func(p point) point { return p.times(scale).plus(offset) }
	for _, s := range path {
		if s.verb == moveTo {
			lines = append(lines, polyline{})
		}
		line := &lines[len(lines)-1]
		switch s.verb {
		case moveTo, lineTo:
			line.points = append(line.points, place(s.to))
		case curveTo:
			line.addCurve(place(s.a), place(s.b), place(s.to))
		case closePath:
			line.closed = true
		}
	}
	return lines
}

func (l *polyline) addCurve(a, b, to point) {
	from := l.points[len(l.points)-1]
	pieces := piecesFor(distance(from, a) + distance(a, b) + distance(b, to))
	for i := 1; i <= pieces; i++ {
		t := float64(i) / float64(pieces)
		u := 1 - t
		l.points = append(l.points, from.times(u*u*u).plus(a.times(3*u*u*t)).plus(b.times(3*u*t*t)).plus(to.times(t*t*t)))
	}
}

// piecesFor returns how many straight pieces a quarter circle of some length in pixels needs to look round.
func piecesFor(length float64) int { return min(2+int(2*math.Sqrt(length)), 200) }

func distance(p, q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

// dashed breaks a line. Dashes that are too fine to see leave it whole.
func (l polyline) dashed(dash, gap float64) []polyline {
	period := dash + gap
	if gap <= 0 || period < 1 {
		return []polyline{l}
	}
	var dashes []polyline
	travelled := 0.0
	for i := 1; i < len(l.points); i++ {
		from, to := l.points[i-1], l.points[i]
		length := distance(from, to)
		at := func(along float64) point { return from.plus(to.minus(from).times(along / length)) }
		for start := -math.Mod(travelled, period); start < length; start += period {
			if start >= 0 {
				dashes = append(dashes, polyline{points: []point{at(start)}})
			}
			if last := len(dashes) - 1; start+dash > 0 && length > 0 && last >= 0 {
				dashes[last].points = append(dashes[last].points, at(min(start+dash, length)))
			}
		}
		travelled += length
	}
	return dashes
}

// stroked returns polygons that cover a line: one for each side, corner and round end.
// All turn the same way, so that none cancels another.
func (l polyline) stroked(radius float64, round bool) [][]point {
	points := l.points
	if l.closed {
		points = append(slices.Clip(points), points[0])
	}
	points = slices.CompactFunc(slices.Clone(points), func(p, q point) bool { return distance(p, q) < 1e-3 })
	var polygons [][]point
	normals := make([]point, len(points)-1)
	for i := range normals {
		from, to := points[i], points[i+1]
		n := point{from.y - to.y, to.x - from.x}.times(radius / distance(from, to))
		normals[i] = n
		polygons = append(polygons, []point{from.plus(n), to.plus(n), to.minus(n), from.minus(n)})
	}
	for i, n := range normals {
		if i > 0 || l.closed {
			polygons = append(polygons, corner(points[i], normals[(i+len(normals)-1)%len(normals)], n, round))
		}
	}
	if round && !l.closed {
		polygons = append(polygons, disc(points[0], radius))
	}
	if round && !l.closed && len(points) > 1 {
		polygons = append(polygons, disc(points[len(points)-1], radius))
	}
	for _, polygon := range polygons {
		if signedArea(polygon) < 0 {
			slices.Reverse(polygon)
		}
	}
	return polygons
}

// corner fills the gap between two sides, given by their normals.
func corner(at, before, after point, round bool) []point {
	const slight, miterLimit = 0.95, 10.0
	radius := math.Hypot(after.x, after.y)
	cosine := (before.x*after.x + before.y*after.y) / (radius * radius)
	if round && cosine < slight {
		return disc(at, radius)
	}
	if turnsTowardsNormals := before.x*after.y-before.y*after.x > 0; turnsTowardsNormals {
		before, after = before.times(-1), after.times(-1)
	}
	if 1+cosine < 2/(miterLimit*miterLimit) {
		return []point{at, at.plus(before), at.plus(after)}
	}
	return []point{at, at.plus(before), at.plus(before.plus(after).times(1 / (1 + cosine))), at.plus(after)}
}

func disc(centre point, radius float64) []point {
	corners := make([]point, 4*piecesFor(radius))
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = centre.plus(point{cos, sin}.times(radius))
	}
	return corners
}

func signedArea(polygon []point) float64 {
	area := 0.0
	for i, p := range polygon {
		next := polygon[(i+1)%len(polygon)]
		area += p.x*next.y - next.x*p.y
	}
	return area / 2
}

// cutTo returns the part of a polygon inside a rectangle.
func cutTo(r rectangle, polygon []point) []point {
	polygon = cutBy(polygon, func(p point) float64 { return p.x - r.low.x })
	polygon = cutBy(polygon, func(p point) float64 { return p.y - r.low.y })
	polygon = cutBy(polygon, func(p point) float64 { return r.high.x - p.x })
	return cutBy(polygon, func(p point) float64 { return r.high.y - p.y })
}

// cutBy keeps the part on one side of a line. inside says how far a point is on that side.
func cutBy(polygon []point, inside func(point) float64) []point {
	if !slices.ContainsFunc(polygon, func(p point) bool { return inside(p) < 0 }) {
		return polygon
	}
	var kept []point
	for i, p := range polygon {
		next := polygon[(i+1)%len(polygon)]
		here, there := inside(p), inside(next)
		if here >= 0 {
			kept = append(kept, p)
		}
		if here*there < 0 {
			kept = append(kept, p.plus(next.minus(p).times(here/(here-there))))
		}
	}
	return kept
}
